"""Grading matched files afresh, on all cores, and filing the results in the class."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from tutor.classes.cells import Cell
from tutor.classes.files import change_class, change_homework, changing, homework_in
from tutor.classes.filing import Incoming, Problems, content_digest
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.arrivals import Arrival, Intake
from tutor.classes.intake.file_names import same_name
from tutor.classes.intake.matching import Filed, Match, match_files
from tutor.classes.intake.splitting import Pieces, WholeList, split_lists
from tutor.classes.model import Classroom, Homework, Student, Task
from tutor.classes.work import StudentWork
from tutor.errors import PitchlineError
from tutor.files.disk import read_whole
from tutor.files.scratch import scratch_folder
from tutor.grading.batch import TakeFile, grade_files
from tutor.grading.take import prompt_for
from tutor.mandarin.result import TonePrompt
from tutor.messages import Message
from tutor.packs.model import Item, Pack
from tutor.processes.progress import Progress, unwatched
from tutor.speech.result import Prompt, Result
from tutor.speech.verdicts import Strictness

_Graded = dict[Student, list[tuple[Incoming, Result]]]


@dataclass(frozen=True)
class Marked:
    classroom: Classroom
    homework: Homework
    takes: int
    problems: Problems  # all else was graded


def match_in_class(arrivals: Sequence[Arrival], classroom: Classroom | None, pack: Pack) -> list[Match]:
    """Against its roster, and against what its students have handed in before."""
    if not classroom:
        return match_files(arrivals, (), pack)
    book = Gradebook(classroom, _homework_for(classroom, pack))
    filed: Filed = {
        (student, task.text): {each.attempt.source for each in book.attempts(student, task)}
        for student, task, _ in book.cells()
    }
    return match_files(arrivals, classroom.students, pack, filed)


def mark_homework(
    classroom: Classroom,
    pack: Pack,
    intake: Intake,
    matches: Sequence[Match],
    *,
    progress: Progress = unwatched,
) -> Marked:
    """Call it from a thread. `progress` cancels by raising, which leaves the class as it was.

    `classroom` has the roster that the files were matched against.
    """
    problems: Problems = []
    prompts = _prompts(pack, (item for match in matches if match.usable for item in match.items), problems)
    usable = [match for match in matches if match.usable and any(item in prompts for item in match.items)]
    # Splitting a list costs about half as much as grading its items.
    lists = [match for match in usable if not match.files and len(match.items) > 1]
    total = sum(len(match.items) for match in usable) + sum(len(match.items) // 2 for match in lists)
    progress(done := 0, total)
    wholes = [
        WholeList(
            match.arrival.path,
            tuple(prompts[item] for item in match.items if item in prompts),
            intake.new_folder(),
        )
        for match in lists
    ]
    pieces: dict[Match, Pieces] = {}
    for match, outcome in zip(lists, split_lists(wholes), strict=True):
        pieces[match] = outcome
        progress(done := done + len(match.items) // 2, total)
    takes = [take for match in usable for take in _takes(match, prompts, pieces.get(match), problems)]
    graded = _grade(takes, problems, lambda done, jobs: progress(total - jobs + done, total))
    with changing(classroom) as now:
        homework = _homework_for(now, pack)
        keys = _filing_keys(homework, pack)
        filed: _Graded = defaultdict(list)
        for student, own in graded.items():
            filed[_enrolled(student, classroom, now)] += [
                (replace(take, key=keys[take.key]), result) for take, result in own
            ]
        known = {each.id for each in (*classroom.students, *now.students)}
        roster = (*now.students, *(each for each in filed if each.id not in known))
        now = change_class(now, lambda now: _with_homework(replace(now, students=roster), homework, pack))
        return _file(now, now.homework[-1], filed, problems)


def mark_again(book: Gradebook, pack: Pack, *, progress: Progress = unwatched) -> Marked:
    """Grade every stored attempt against the pack as it is now. The teacher's marks stay."""
    book, problems = book.reopened(), Problems()
    keys = _filing_keys(book.homework, pack)
    items = {keys[item.key]: item for item in pack.items}
    prompts = _prompts(pack, (items[task.key] for _, task, _ in book.cells() if task.key in items), problems)
    by_key = {key: prompts.get(item) for key, item in items.items()}
    with scratch_folder() as scratch:
        takes = _stored_takes(book, lambda task, _: by_key.get(task.key), scratch, problems, progress)
        graded = _grade(takes, problems, progress)
        with changing(book.classroom) as now:
            homework = homework_in(now, book.homework.key)
            now = change_class(now, lambda now: _with_homework(now, homework, pack))
            return _file(now, now.homework[-1], graded, problems)


def switch_strictness(book: Gradebook, strictness: Strictness, *, progress: Progress = unwatched) -> Marked:
    """Every tone is decided again from its evidence. Attempts of earlier models are graded again.

    Sounds are checked only as they were before: strictness has no say in them.
    """

    def prompt(task: Task, cell: Cell) -> Prompt | None:
        if not cell.outdated:
            return None
        attempt = cell.attempt
        return TonePrompt(
            task.text, attempt.syllables, sound_check=attempt.sound_check, strictness=strictness
        )

    book, problems = book.reopened(), Problems()
    with scratch_folder() as scratch:
        graded = _grade(_stored_takes(book, prompt, scratch, problems, progress), problems, progress)
        with changing(book.classroom):
            key = book.homework.key
            now = change_homework(book.classroom, key, lambda now: replace(now, strictness=strictness))
            return _file(now, homework_in(now, key), graded, problems)


def _stored_takes(
    book: Gradebook,
    prompt_of: Callable[[Task, Cell], Prompt | None],
    scratch: Path,
    problems: Problems,
    progress: Progress,
) -> list[Incoming]:
    takes = []
    for student in book.students:
        wanted = [
            (task, cell.attempt, prompt, 0 if cell is standing else generation)
            for task, standing in book.cells_of(student)
            for generation, cell in enumerate(book.attempts(student, task), 1)
            if (prompt := prompt_of(task, cell))
        ]
        files = book.work(student).extract([each[1] for each in wanted], scratch) if wanted else []
        for (task, attempt, prompt, generation), file in zip(wanted, files, strict=True):
            if isinstance(file, Message):
                problems.append((attempt.source, file))
            else:
                take = Incoming(student, task.key, attempt.source, file, prompt, attempt.misplaceable)
                takes.append(replace(take, again_of=attempt.recording, generation=generation))
        progress(0, 1)
    return takes


def _grade(takes: list[Incoming], problems: Problems, progress: Progress) -> _Graded:
    # An earlier attempt may be somebody else's, so it teaches nothing about the voice in those that stand.
    jobs = [TakeFile(take.audio, take.prompt, f"{take.student.id} {take.generation}") for take in takes]
    results = grade_files(jobs, progress=progress, commands=True)
    progress(len(jobs), len(jobs))
    graded: _Graded = {take.student: [] for take in takes}
    for take, result in zip(takes, results, strict=True):
        if result.status == "error" and result.message:
            problems.append((take.source, result.message))
        else:
            # What sounds like a wrong tone may be the next item, said well.
            graded[take.student].append((take, result.excused() if take.misplaceable else result))
    return graded


def _file(classroom: Classroom, homework: Homework, graded: _Graded, problems: Problems) -> Marked:
    takes = 0
    for student, own in graded.items():
        try:
            refused = StudentWork(classroom, homework, student).add(own) if own else []
        except PitchlineError as error:
            refused = [(take.source, error.message) for take, _ in own]
        takes += len(own) - len(refused)
        problems += refused
    distinct = {(source, str(why)): (source, why) for source, why in problems}
    return Marked(classroom, homework, takes, list(distinct.values()))


def _enrolled(student: Student, before: Classroom, now: Classroom) -> Student:
    """A newcomer may have been added by another copy of the program, while we were grading."""
    known = {each.id for each in before.students}
    same = [
        each
        for each in now.students
        if each.id not in known and same_name(each.name, student.name) and each.number == student.number
    ]
    return same[0] if len(same) == 1 and student.id not in known else student


def _homework_for(classroom: Classroom, pack: Pack) -> Homework:
    """The one that was set from an edition of the pack, or a new one."""
    if earlier := [each for each in classroom.homework if each.is_set_from(pack)]:
        return max(
            reversed(earlier), key=lambda each: len({task.text for task in each.tasks} & set(pack.texts))
        )
    key = _unused(pack.key, "{}-{}", {each.key for each in classroom.homework})
    return Homework(key, pack.title, pack.lang, pack.strictness, ())


def _unused(name: str, numbered: str, taken: set[str]) -> str:
    names = (numbered.format(name, number) if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _filing_keys(homework: Homework, pack: Pack) -> dict[str, str]:
    """By item key. An item whose reading was corrected keeps its column, and the marks in it."""
    keys = {item.key: item.key for item in pack.items}
    known = {task.key for task in homework.tasks}
    orphans = {task.text: task.key for task in homework.tasks if task.key not in keys}
    return keys | {
        item.key: orphans.pop(item.text)
        for item in pack.items
        if item.key not in known and item.text in orphans
    }


def _prompts(pack: Pack, items: Iterable[Item], problems: Problems) -> dict[Item, Prompt]:
    prompts = {}
    for item in dict.fromkeys(items):
        try:
            prompts[item] = prompt_for(pack, item)
        except PitchlineError as error:
            problems.append((item.text, error.message))
    return prompts


def _takes(
    match: Match, prompts: dict[Item, Prompt], pieces: Pieces | None, problems: Problems
) -> Iterator[Incoming]:
    assert match.student is not None
    source = str(match.arrival.name)
    if isinstance(pieces, Message):
        problems.append((source, pieces))
    elif pieces:
        whole = content_digest(read_whole(match.arrival.path))
        for item, piece in zip((item for item in match.items if item in prompts), pieces, strict=True):
            if piece:
                yield Incoming(
                    match.student, item.key, source, piece.path, prompts[item], piece.misplaceable, whole
                )
    else:
        for item, audio in zip(match.items, match.files or (match.arrival.path,), strict=True):
            if item in prompts:
                yield Incoming(match.student, item.key, source, audio, prompts[item])


def _with_homework(classroom: Classroom, homework: Homework, pack: Pack) -> Classroom:
    """As the latest, with the pack's items, and any that it has lost but that somebody handed in."""
    keys = _filing_keys(homework, pack)
    tasks = {keys[item.key]: Task(keys[item.key], item.text, lesson.title) for lesson, item in pack.entries()}
    if lost := [task for task in homework.tasks if task.key not in tasks]:
        handed = _handed_in(classroom, homework)
        tasks |= {task.key: task for task in lost if task.key in handed}
    others = [each for each in classroom.homework if each.key != homework.key]
    title = _unused(pack.title, "{} ({})", {each.title.casefold() for each in others})
    return replace(classroom, homework=(*others, replace(homework, title=title, tasks=tuple(tasks.values()))))


def _handed_in(classroom: Classroom, homework: Homework) -> set[str]:
    try:
        return {key for each in classroom.students for key in StudentWork(classroom, homework, each).index()}
    except PitchlineError:
        return {task.key for task in homework.tasks}
