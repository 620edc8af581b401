"""Grading matched files afresh, on all cores, and filing the results in the class."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.messages import Message, say
from tutor.packs.model import Item, Pack
from tutor.practice.batch import Job, Progress, grade_files
from tutor.practice.classroom.files import GradedTake, StudentWork, change_class
from tutor.practice.classroom.intake import Intake
from tutor.practice.classroom.matching import Match
from tutor.practice.classroom.model import Classroom, Homework, Student, Task
from tutor.practice.classroom.splitting import WholeList, split_lists
from tutor.practice.grading import prompt_for
from tutor.practice.result import Prompt


@dataclass(frozen=True)
class Marked:
    classroom: Classroom
    homework: Homework
    takes: int
    problems: tuple[tuple[str, Message], ...]  # by file; all the others were graded


@dataclass(frozen=True, eq=False)
class _Take:
    student: Student
    item: Item
    source: str
    audio: Path


def mark_homework(
    classroom: Classroom,
    pack: Pack,
    intake: Intake,
    matches: Sequence[Match],
    *,
    progress: Progress = lambda done, total: None,
) -> Marked:
    """Call it from a thread. `progress` cancels by raising, which leaves the class as it was."""
    problems: list[tuple[str, Message]] = []

    @cache
    def prompt(item: Item) -> Prompt | None:
        try:
            return prompt_for(pack, item)
        except PitchlineError as error:
            problems.append((item.text, error.message))
            return None

    usable = [match for match in matches if match.usable]
    lists = {
        match: WholeList(match.arrival.path, prompts, intake.new_folder())
        for match in usable
        if not match.files
        and len(match.items) > 1
        and (prompts := tuple(filter(None, map(prompt, match.items))))
    }
    total = sum(len(match.items) for match in usable) + len(lists)
    progress(0, total)
    pieces = {}
    for done, (match, outcome) in enumerate(zip(lists, split_lists(list(lists.values())), strict=True), 1):
        if isinstance(outcome, Message):
            problems.append((str(match.arrival.name), outcome))
        else:
            pieces[match] = list(zip(filter(prompt, match.items), outcome, strict=True))
        progress(done, total)
    latest = {(take.student, take.item.key): take for match in usable for take in _takes(match, pieces)}
    jobs = {
        take: Job(take.audio, found, take.student.id)
        for take in latest.values()
        if (found := prompt(take.item))
    }
    results = grade_files(
        list(jobs.values()), progress=lambda done, left: progress(total - left + done, total), commands=True
    )
    graded: dict[Student, dict[str, GradedTake]] = {}
    for (take, job), result in zip(jobs.items(), results, strict=True):
        if result.status == "error" and result.message:
            problems.append((take.source, result.message))
        else:
            graded.setdefault(take.student, {})[take.item.key] = GradedTake(
                take.source, take.audio, job.prompt, result
            )
    progress(total, total)
    classroom = change_class(
        classroom, lambda now: _with_homework(now, pack, [take.student for take in latest.values()])
    )
    homework = classroom.homework[-1]
    count = sum(
        _file(StudentWork(classroom, homework, student), takes, problems) for student, takes in graded.items()
    )
    return Marked(classroom, homework, count, tuple(problems))


def _takes(match: Match, pieces: dict[Match, list[tuple[Item, Path | None]]]) -> Iterator[_Take]:
    if match.files or len(match.items) == 1:
        found = list(zip(match.items, match.files or (match.arrival.path,), strict=True))
    else:
        found = [(item, audio) for item, audio in pieces.get(match, ()) if audio]
    for item, audio in found:
        if match.student:
            yield _Take(match.student, item, str(match.arrival.name), audio)


def _with_homework(classroom: Classroom, pack: Pack, students: Sequence[Student]) -> Classroom:
    """The pack as it is now, and any item that it has lost since but that somebody handed in."""
    tasks = {item.key: Task(item.key, item.text, lesson.title) for lesson, item in pack.entries()}
    homework = Homework(pack.key, pack.title, pack.lang, pack.strictness, ())
    for earlier in classroom.homework:
        if earlier.key == pack.key:
            handed = _handed_in(classroom, earlier)
            tasks |= {
                task.key: task for task in earlier.tasks if task.key in handed and task.key not in tasks
            }
            homework = replace(homework, strictness=earlier.strictness)
    known = {student.id for student in classroom.students}
    return replace(
        classroom,
        students=(*classroom.students, *(each for each in dict.fromkeys(students) if each.id not in known)),
        homework=(
            *(each for each in classroom.homework if each.key != pack.key),
            replace(homework, tasks=tuple(tasks.values())),
        ),
    )


def _handed_in(classroom: Classroom, homework: Homework) -> set[str]:
    try:
        return {
            key for each in classroom.students for key in StudentWork(classroom, homework, each).submissions()
        }
    except PitchlineError:
        return {task.key for task in homework.tasks}


def _file(work: StudentWork, takes: dict[str, GradedTake], problems: list[tuple[str, Message]]) -> int:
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
