"""One homework of one class: students by items, and what stands out in it."""

import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from statistics import fmean

from tutor.classes.cells import Cell
from tutor.classes.files import change_homework, homework_in, load_class, removed_error
from tutor.classes.model import Attempt, Classroom, Homework, Judgement, Mark, Marks, Student, Task
from tutor.classes.work import StudentWork
from tutor.errors import PitchlineError
from tutor.messages import Message, say
from tutor.packs.editions import meant_pack
from tutor.packs.library import available_packs
from tutor.packs.model import Pack

Place = tuple[Student, Task]
Verdicts = Mapping[int, Judgement | None]  # by the syllable's place; None hands one back to Pitchline


@dataclass(frozen=True)
class CommonError:
    fault: Message
    places: tuple[Place, ...]  # one for each time that it was made
    examples: tuple[str, ...]  # the syllables or words, the commonest first

    @property
    def students(self) -> int:
        return len({student for student, _ in self.places})


@dataclass(frozen=True)
class Standing:
    """One student's homework in all."""

    handed_in: int
    missing: int
    passed: int
    doubtful: int  # takes, for their tones or their score
    result: float | None  # the percentage of decided tones that are right, or the mean score
    sounds_checked: int  # takes
    sounds_doubtful: int
    sounds_result: float | None  # the percentage of syllables with decided sounds in which they are right

    @property
    def sounds_unchecked(self) -> bool:
        return self.handed_in > 0 and not self.sounds_checked


class Gradebook:
    """Every change is on disk before it shows here."""

    def __init__(self, classroom: Classroom, homework: Homework) -> None:
        self.classroom, self.homework = classroom, homework
        self.students = classroom.students
        self.problems: list[Message] = []
        self._attempts: dict[Student, dict[str, list[Attempt]]] = {each: {} for each in self.students}
        self._marks = dict.fromkeys(self.students, Marks())
        self._cells: dict[Student, dict[str, Cell]] = {}
        with _collector_paused():
            for student in self.students:
                self._read(student)
        self._find_tasks()

    def reopened(self) -> Gradebook:
        """With what other copies of the program have changed since."""
        classroom = load_class(self.classroom.id)
        return Gradebook(classroom, homework_in(classroom, self.homework.key))

    def pack(self) -> Pack:
        """As it is now, which may be a later edition than the one that was graded."""
        texts = (task.text for task in self.homework.tasks)
        editions = list(filter(self.homework.is_set_from, available_packs()))
        if pack := meant_pack(editions, self.homework.pack_key, self.homework.title, texts):
            return pack
        raise PitchlineError(say("This homework’s pack is no longer on this computer."))

    def work(self, student: Student) -> StudentWork:
        return StudentWork(self.classroom, self.homework, student)

    def cell(self, student: Student, task: Task) -> Cell | None:
        return self._cells[student].get(task.key)

    def attempts(self, student: Student, task: Task) -> list[Cell]:
        """The oldest first. `cell` is among them."""
        standing, marks = self._cells[student][task.key], self._marks[student]
        return [
            standing
            if each is standing.attempt
            else Cell(each, marks.on(task.key, each.recording), standing.strictness)
            for each in self._attempts[student][task.key]
        ]

    def cells(self) -> Iterator[tuple[Student, Task, Cell]]:
        for student in self.students:
            for task, cell in self.cells_of(student):
                yield student, task, cell

    def cells_of(self, student: Student) -> list[tuple[Task, Cell]]:
        own = self._cells[student]
        return [(task, own[task.key]) for task in self.tasks if task.key in own]

    def missing(self, student: Student) -> list[Task]:
        return [task for task in self.tasks if task.key not in self._cells[student]]

    def comment(self, student: Student) -> str:
        return self._marks[student].comment

    def standing(self, student: Student) -> Standing:
        cells = [cell for _, cell in self.cells_of(student)]
        if decided := sum(cell.tones_decided for cell in cells):
            result: float | None = 100 * sum(cell.tones_right for cell in cells) / decided
        else:
            scores = [cell.score for cell in cells if cell.score is not None]
            result = fmean(scores) if scores else None
        sounds_decided = sum(cell.sounds_decided for cell in cells)
        sounds_right = sum(cell.sounds_right for cell in cells)
        return Standing(
            handed_in=len(cells),
            missing=len(self.tasks) - len(cells),
            passed=sum(cell.outcome == "right" for cell in cells),
            doubtful=sum(cell.doubt is not None for cell in cells),
            result=result,
            sounds_checked=sum(cell.sounds_outcome is not None for cell in cells),
            sounds_doubtful=sum(cell.sounds_doubt is not None for cell in cells),
            sounds_result=100 * sounds_right / sounds_decided if sounds_decided else None,
        )

    @property
    def has_sounds(self) -> bool:
        """Whether they were checked in any take that counts."""
        return any(cell.sounds_outcome for _, _, cell in self.cells())

    def doubtful(self) -> list[Place]:
        """Takes with no grade at all come first."""
        found = [(cell.refusal is None, student, task) for student, task, cell in self.cells() if cell.doubt]
        return [(student, task) for _, student, task in sorted(found, key=lambda each: each[0])]

    def doubtful_sounds(self) -> list[Place]:
        return [(student, task) for student, task, cell in self.cells() if cell.sounds_doubt]

    def commonest_errors(self, student: Student | None = None, *, sounds: bool = False) -> list[CommonError]:
        """Of tone or prosody, or else of `sounds`."""
        faults: dict[str, Message] = {}
        places: dict[str, list[Place]] = defaultdict(list)
        examples: dict[str, Counter[str]] = defaultdict(Counter)
        for each in [student] if student else self.students:
            for task, cell in self.cells_of(each):
                for fault, where in cell.sound_faults() if sounds else cell.faults():
                    faults[kind := str(fault)] = fault
                    places[kind].append((each, task))
                    examples[kind][where] += 1
        errors = (
            CommonError(
                fault, tuple(places[kind]), tuple(where for where, _ in examples[kind].most_common(3))
            )
            for kind, fault in faults.items()
        )
        return sorted(errors, key=lambda error: -len(error.places))

    def read_marks(self, student: Student) -> None:
        """Before showing them for editing: another copy of the program may have changed them."""
        try:
            self._marks[student] = self.work(student).marks()
        except PitchlineError as error:
            self.problems.append(error.message)
        self._place(student)

    def set_verdicts(
        self, student: Student, task: Task, verdicts: Verdicts, cell: Cell | None = None
    ) -> None:
        """On tones. Here and below, `cell` chooses among the attempts; by default, the one that stands."""
        self._change_mark(
            student, task, cell, lambda mark: replace(mark, verdicts=_merged(mark.verdicts, verdicts))
        )

    def set_sounds(self, student: Student, task: Task, verdicts: Verdicts, cell: Cell | None = None) -> None:
        self._change_mark(
            student, task, cell, lambda mark: replace(mark, sounds=_merged(mark.sounds, verdicts))
        )

    def set_score(self, student: Student, task: Task, score: float | None, cell: Cell | None = None) -> None:
        self._change_mark(student, task, cell, lambda mark: replace(mark, score=score))

    def confirm(self, student: Student, task: Task, cell: Cell | None = None) -> None:
        """The teacher listened, and agrees with whatever Pitchline decided and they have not overridden.

        It fixes no sounds, so that they follow the pack if the teacher comes to accept other accents.
        """
        heard = cell or self._cells[student][task.key]

        def change(mark: Mark) -> Mark:
            now = replace(heard, mark=mark)
            decided = {place: tone.final for place, tone in enumerate(now.tones) if tone.final != "unsure"}
            return replace(mark, verdicts=decided, score=now.score)

        self._change_mark(student, task, heard, change)

    def set_comment(
        self, student: Student, task: Task | None, comment: str, cell: Cell | None = None
    ) -> None:
        """On one take, or with no task on the whole homework."""
        if task:
            self._change_mark(student, task, cell, lambda mark: replace(mark, comment=comment))
        else:
            self._change_marks(student, lambda marks: replace(marks, comment=comment))

    def remove_take(self, student: Student, task: Task, cell: Cell | None = None) -> None:
        self.work(student).remove(task.key, (cell or self._cells[student][task.key]).attempt)
        self._read(student)

    def set_whole_lessons(self, whole: bool) -> None:
        change_homework(self.classroom, self.homework.key, lambda now: replace(now, whole_lessons=whole))
        self.homework = replace(self.homework, whole_lessons=whole)
        self._find_tasks()

    def _find_tasks(self) -> None:
        """A pack may hold a whole term. What was set is at most the lessons that anybody handed in."""
        handed = {key for cells in self._cells.values() for key in cells}
        lessons = {task.lesson for task in self.homework.tasks if task.key in handed}
        begun = [task for task in self.homework.tasks if task.lesson in lessons or not handed]
        self.untouched = sum(task.key not in handed for task in begun)
        self.tasks = tuple(task for task in begun if self.homework.whole_lessons or task.key in handed)

    def _change_mark(
        self, student: Student, task: Task, cell: Cell | None, change: Callable[[Mark], Mark]
    ) -> None:
        attempt = (cell or self._cells[student][task.key]).attempt

        def change_one(marks: Marks) -> Marks:
            if not self.work(student).holds(task.key, attempt):
                raise removed_error()
            return marks.with_mark(task.key, change(marks.on(task.key, attempt.recording)))

        self._change_marks(student, change_one)

    def _change_marks(self, student: Student, change: Callable[[Marks], Marks]) -> None:
        self._marks[student] = self.work(student).change_marks(change)
        self._place(student)

    def _read(self, student: Student) -> None:
        try:
            self._attempts[student] = self.work(student).attempts()
        except PitchlineError as error:
            self.problems.append(error.message)
        self.read_marks(student)

    def _place(self, student: Student) -> None:
        self._cells[student] = {
            key: self._standing_cell(key, own, self._marks[student])
            for key, own in self._attempts[student].items()
        }

    def _standing_cell(self, key: str, attempts: list[Attempt], marks: Marks) -> Cell:
        """The latest attempt that could be graded stands, or else the latest."""
        place = max(range(len(attempts)), key=lambda place: (attempts[place].graded, place))
        own = [marks.on(key, each.recording) for each in attempts]
        gone = [each for each in marks.items.get(key, ()) if each not in own]
        comments = [each.comment for each in (*gone, *own[:place]) if each.comment is not None]
        stays = comments[-1] if comments and own[place].comment is None else ""
        return Cell(attempts[place], own[place], self.homework.strictness, stays)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A class is many small objects that all stay: one search for cycles after reading them is enough."""
    if running := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _merged(old: Verdicts, new: Verdicts) -> dict[int, Judgement]:
    return {place: verdict for place, verdict in {**old, **new}.items() if verdict}
