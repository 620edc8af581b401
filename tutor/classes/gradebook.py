"""One homework of one class: students by items, and what stands out in it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from tutor.classes.cells import Cell
from tutor.classes.files import StudentWork, change_class
from tutor.classes.model import (
    Classroom,
    Homework,
    Judgement,
    Mark,
    Marks,
    Student,
    Submission,
    Task,
)
from tutor.errors import PitchlineError
from tutor.messages import Message, say
from tutor.packs.library import available_packs
from tutor.packs.model import Pack
from tutor.speech.verdicts import Strictness

Place = tuple[Student, Task]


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
    doubtful: int
    result: float | None  # the percentage of decided tones that are right, or the mean score


class Gradebook:
    """Every change is on disk before it shows here."""

    def __init__(self, classroom: Classroom, homework: Homework) -> None:
        self.classroom, self.homework = classroom, homework
        self.students = classroom.students
        self.problems: list[Message] = []
        self._cells: dict[Student, dict[str, Cell]] = {}
        self._comments: dict[Student, str] = {}
        for student in self.students:
            submissions: dict[str, Submission] = {}
            marks = Marks()
            try:
                submissions = self.work(student).submissions()
                marks = self.work(student).marks()
            except PitchlineError as error:
                self.problems.append(error.message)
            self._place(student, submissions, marks)
        self._find_tasks()

    def pack(self) -> Pack:
        """As it is now, which may be a later edition than the one that was graded."""
        for pack in available_packs():
            if pack.key == self.homework.key:
                return pack
        raise PitchlineError(say("This homework’s pack is no longer on this computer."))

    def work(self, student: Student) -> StudentWork:
        return StudentWork(self.classroom, self.homework, student)

    def cell(self, student: Student, task: Task) -> Cell | None:
        return self._cells[student].get(task.key)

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
        return self._comments[student]

    def standing(self, student: Student) -> Standing:
        cells = [cell for _, cell in self.cells_of(student)]
        if self.homework.lang == "zh":
            decided = sum(cell.tones_decided for cell in cells)
            result = 100 * sum(cell.tones_right for cell in cells) / decided if decided else None
        else:
            scores = [cell.score for cell in cells if cell.score is not None]
            result = fmean(scores) if scores else None
        doubtful = sum(cell.doubt is not None for cell in cells)
        return Standing(len(cells), len(self.tasks) - len(cells), doubtful, result)

    def doubtful(self) -> list[Place]:
        """Takes with no grade at all come first."""
        found = [(cell.refusal is None, student, task) for student, task, cell in self.cells() if cell.doubt]
        return [(student, task) for _, student, task in sorted(found, key=lambda each: each[0])]

    def commonest_errors(self, student: Student | None = None) -> list[CommonError]:
        faults: dict[str, Message] = {}
        places: dict[str, list[Place]] = defaultdict(list)
        examples: dict[str, Counter[str]] = defaultdict(Counter)
        for each in [student] if student else self.students:
            for task, cell in self.cells_of(each):
                for fault, where in cell.faults():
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

    def set_verdicts(self, student: Student, task: Task, verdicts: dict[int, Judgement | None]) -> None:
        """By the syllable's place. None hands one back to Pitchline."""

        def change(mark: Mark) -> Mark:
            merged = {**mark.verdicts, **verdicts}
            return replace(mark, verdicts={place: verdict for place, verdict in merged.items() if verdict})

        self._change_mark(student, task, change)

    def set_score(self, student: Student, task: Task, score: float | None) -> None:
        self._change_mark(student, task, lambda mark: replace(mark, score=score))

    def confirm(self, student: Student, task: Task) -> None:
        """The teacher listened, and agrees with whatever Pitchline decided and they have not overridden."""
        cell = self._cells[student][task.key]
        if cell.tones:
            tones = enumerate(tone.final for tone in cell.tones)
            self.set_verdicts(student, task, {place: final for place, final in tones if final != "unsure"})
        else:
            self.set_score(student, task, cell.score)

    def set_comment(self, student: Student, task: Task | None, comment: str) -> None:
        """On one take, or with no task on the whole homework."""
        if task:
            self._change_mark(student, task, lambda mark: replace(mark, comment=comment))
        else:
            self._change_marks(student, lambda marks: replace(marks, comment=comment))

    def remove_take(self, student: Student, task: Task) -> None:
        self.work(student).remove(task.key)
        del self._cells[student][task.key]

    def set_strictness(self, strictness: Strictness) -> None:
        """Decides every tone again from its stored evidence. The teacher's verdicts stay."""
        self._change_homework(lambda now: replace(now, strictness=strictness))
        for cells in self._cells.values():
            cells.update({key: replace(cell, strictness=strictness) for key, cell in cells.items()})

    def set_whole_lessons(self, whole: bool) -> None:
        self._change_homework(lambda now: replace(now, whole_lessons=whole))
        self._find_tasks()

    def _find_tasks(self) -> None:
        """A pack may hold a whole term. What was set is at most the lessons that anybody handed in."""
        handed = {key for cells in self._cells.values() for key in cells}
        lessons = {task.lesson for task in self.homework.tasks if task.key in handed}
        begun = [task for task in self.homework.tasks if task.lesson in lessons or not handed]
        self.untouched = sum(task.key not in handed for task in begun)
        self.tasks = tuple(task for task in begun if self.homework.whole_lessons or task.key in handed)

    def _change_homework(self, change: Callable[[Homework], Homework]) -> None:
        def change_ours(now: Classroom) -> Classroom:
            changed = (change(each) if each.key == self.homework.key else each for each in now.homework)
            return replace(now, homework=tuple(changed))

        self.classroom = change_class(self.classroom, change_ours)
        self.homework = change(self.homework)

    def _change_mark(self, student: Student, task: Task, change: Callable[[Mark], Mark]) -> None:
        cell = self._cells[student][task.key]

        def change_one(marks: Marks) -> Marks:
            current = replace(cell, saved_mark=marks.items.get(task.key, Mark())).mark
            return replace(marks, items={**marks.items, task.key: change(current)})

        self._change_marks(student, change_one)

    def _change_marks(self, student: Student, change: Callable[[Marks], Marks]) -> None:
        submissions = {key: cell.submission for key, cell in self._cells[student].items()}
        self._place(student, submissions, self.work(student).change_marks(change))

    def _place(self, student: Student, submissions: dict[str, Submission], marks: Marks) -> None:
        self._comments[student] = marks.comment
        self._cells[student] = {
            key: Cell(submission, marks.items.get(key, Mark()), self.homework.strictness)
            for key, submission in submissions.items()
        }
