"""Grading matched files afresh, on all cores, and filing the results in the class."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.classes.files import GradedTake, StudentWork, change_class
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.matching import Match
from tutor.classes.intake.splitting import Piece, WholeList, split_lists
from tutor.classes.model import Classroom, Homework, Student, Task
from tutor.errors import PitchlineError
from tutor.files.scratch import scratch_folder
from tutor.grading.batch import Job, Progress, grade_files
from tutor.grading.take import prompt_for
from tutor.messages import Message, say
from tutor.packs.model import Item, Pack
from tutor.speech.result import Prompt

Problems = list[tuple[str, Message]]  # by file


@dataclass(frozen=True)
class Marked:
    classroom: Classroom
    homework: Homework
    takes: int
    problems: Problems  # all else was graded


@dataclass(frozen=True, eq=False)
class _Take:
    student: Student
    item: Item
    source: str
    audio: Path
    misplaceable: bool = False


def mark_homework(
    classroom: Classroom,
    pack: Pack,
    intake: Intake,
    matches: Sequence[Match],
    *,
    progress: Progress = lambda done, total: None,
) -> Marked:
    """Call it from a thread. `progress` cancels by raising, which leaves the class as it was."""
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
    pieces: dict[Match, list[Piece | None] | Message] = {}
    for match, outcome in zip(lists, split_lists(wholes), strict=True):
        pieces[match] = outcome
        progress(done := done + len(match.items) // 2, total)
    found = (take for match in usable for take in _takes(match, prompts, pieces.get(match), problems))
    takes = list({(take.student, take.item.key): take for take in found}.values())
    return _grade(
        classroom,
        pack,
        takes,
        prompts,
        problems,
        lambda graded, count: progress(total - count + graded, total),
    )


def mark_again(book: Gradebook, pack: Pack, *, progress: Progress = lambda done, total: None) -> Marked:
    """Grade the stored recordings against the pack as it is now. The teacher's marks stay."""
    problems: Problems = []
    keys = _filing_keys(book.classroom, pack)
    items = {keys[item.key]: item for item in pack.items}
    prompts = _prompts(pack, (items[task.key] for _, task, _ in book.cells() if task.key in items), problems)
    with scratch_folder() as scratch:
        takes = []
        for student in book.students:
            own = [
                (items[task.key], cell.submission)
                for task, cell in book.cells_of(student)
                if items.get(task.key) in prompts
            ]
            files = book.work(student).extract([each for _, each in own], scratch) if own else []
            takes += [
                _Take(student, item, each.source, file, each.misplaceable)
                for (item, each), file in zip(own, files, strict=True)
            ]
            progress(0, 1)
        return _grade(book.classroom, pack, takes, prompts, problems, progress)


def _grade(
    classroom: Classroom,
    pack: Pack,
    takes: list[_Take],
    prompts: dict[Item, Prompt],
    problems: Problems,
    progress: Progress,
) -> Marked:
    jobs = [Job(take.audio, prompts[take.item], take.student.id) for take in takes]
    results = grade_files(jobs, progress=progress, commands=True)
    progress(len(jobs), len(jobs))
    keys = _filing_keys(classroom, pack)
    graded: dict[Student, dict[str, GradedTake]] = {take.student: {} for take in takes}
    for take, result in zip(takes, results, strict=True):
        if result.status == "error" and result.message:
            problems.append((take.source, result.message))
        else:
            # What sounds like a wrong tone may be the next item, said well.
            result = result.excused() if take.misplaceable else result
            graded[take.student][keys[take.item.key]] = GradedTake(
                take.source, take.audio, prompts[take.item], result, take.misplaceable
            )
    classroom = change_class(classroom, lambda now: _with_homework(now, pack, keys, graded))
    homework = classroom.homework[-1]
    count = sum(
        _file(StudentWork(classroom, homework, student), own, problems) for student, own in graded.items()
    )
    return Marked(classroom, homework, count, problems)


def _filing_keys(classroom: Classroom, pack: Pack) -> dict[str, str]:
    """By item key. An item whose reading was corrected keeps its column, and the marks in it."""
    keys = {item.key: item.key for item in pack.items}
    earlier = [task for each in classroom.homework if each.key == pack.key for task in each.tasks]
    known = {task.key for task in earlier}
    orphans = {task.text: task.key for task in earlier if task.key not in keys}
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
    match: Match, prompts: dict[Item, Prompt], pieces: list[Piece | None] | Message | None, problems: Problems
) -> Iterator[_Take]:
    assert match.student is not None
    source = str(match.arrival.name)
    if isinstance(pieces, Message):
        problems.append((source, pieces))
    elif pieces:
        for item, piece in zip((item for item in match.items if item in prompts), pieces, strict=True):
            if piece:
                yield _Take(match.student, item, source, piece.path, piece.misplaceable)
    else:
        for item, audio in zip(match.items, match.files or (match.arrival.path,), strict=True):
            if item in prompts:
                yield _Take(match.student, item, source, audio)


def _with_homework(
    classroom: Classroom, pack: Pack, keys: dict[str, str], students: Iterable[Student]
) -> Classroom:
    """The pack as it is now, and any item that it has lost since but that somebody handed in."""
    tasks = {keys[item.key]: Task(keys[item.key], item.text, lesson.title) for lesson, item in pack.entries()}
    homework = Homework(pack.key, pack.title, pack.lang, pack.strictness, ())
    for earlier in classroom.homework:
        if earlier.key == pack.key:
            handed = _handed_in(classroom, earlier) - tasks.keys()
            tasks |= {task.key: task for task in earlier.tasks if task.key in handed}
            homework = earlier
    known = {student.id for student in classroom.students}
    return replace(
        classroom,
        students=(*classroom.students, *(each for each in students if each.id not in known)),
        homework=(
            *(each for each in classroom.homework if each.key != pack.key),
            replace(homework, title=pack.title, tasks=tuple(tasks.values())),
        ),
    )


def _handed_in(classroom: Classroom, homework: Homework) -> set[str]:
    try:
        return {
            key for each in classroom.students for key in StudentWork(classroom, homework, each).submissions()
        }
    except PitchlineError:
        return {task.key for task in homework.tasks}


def _file(work: StudentWork, takes: dict[str, GradedTake], problems: Problems) -> int:
    try:
        earlier = work.submissions()
    except PitchlineError:
        work.set_aside()
        earlier = {}
    for key, take in list(takes.items()):
        if take.result.message and key in earlier and earlier[key].result.status == "ok":
            kept = say(
                "{problem} The earlier take of “{text}” was kept.",
                problem=take.result.message,
                text=take.result.text[:40],
            )
            problems.append((takes.pop(key).source, kept))
    work.add(takes)
    return len(takes)
