"""Classes on disk. Every change is made under one lock, and replaces one file, whole or not at all.

classes/CLASS/class.json                     its name, roster and homework
classes/CLASS/HOMEWORK/STUDENT.*             one student's work: see `work.py`
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path

from tutor.classes.model import Classroom, Homework, Student
from tutor.classes.stored import CLASS, StoredClass
from tutor.errors import PitchlineError
from tutor.files.disk import delete, read_whole, write_atomically
from tutor.files.locks import locked
from tutor.files.paths import data_home
from tutor.files.records import recast
from tutor.files.scratch import sweep_scratch
from tutor.messages import Message, say

_CLASS_FILE = "class.json"
_HOMEWORK_FOLDER = re.compile(r"[0-9a-f]{16}(-\d+)?")
_STUDENT_FILE = re.compile(r"([0-9a-f]{12})\b")
_holding_lock = ContextVar("holding_lock", default=False)


def classes_folder() -> Path:
    return data_home() / "classes"


def removed_error() -> PitchlineError:
    return PitchlineError(say("That class, homework, student or take was removed in the meantime."))


def list_classes() -> tuple[list[Classroom], list[Message]]:
    """The classes by name, and why any others could not be read."""
    classes, problems = [], []
    for path in classes_folder().glob(f"*/{_CLASS_FILE}"):
        try:
            classes.append(load_class(path.parent.name))
        except PitchlineError as error:
            problems.append(error.message)
    return sorted(classes, key=lambda each: each.name.casefold()), problems


def load_class(class_id: str) -> Classroom:
    if not (path := classes_folder() / class_id / _CLASS_FILE).exists():
        raise removed_error()
    stored = CLASS.from_json(read_whole(path), path)
    return replace(recast(stored, Classroom, source=path), id=class_id)


@contextmanager
def changing(classroom: Classroom) -> Iterator[Classroom]:
    """The class as it is on disk now, which nobody else changes during the block. Blocks may nest."""
    with _turn(classroom):
        yield load_class(classroom.id)


def create_class(name: str, *, exist_ok: bool = False) -> Classroom:
    with _turn(new := Classroom(name)):
        if namesake := _namesake(new, allowed=exist_ok):
            return namesake
        return _save(new)


def change_class(classroom: Classroom, change: Callable[[Classroom], Classroom]) -> Classroom:
    """The files of any student or homework that `change` drops are deleted."""
    with changing(classroom) as now:
        changed = change(now)
        if changed.name != now.name:
            _namesake(changed, allowed=False)
        # The files go first, so that what a kill leaves is still listed, and can be deleted again.
        _delete_unlisted(now)
        _delete_unlisted(changed)
        return _save(changed)


def change_homework(classroom: Classroom, key: str, change: Callable[[Homework], Homework]) -> Classroom:
    def change_one(now: Classroom) -> Classroom:
        return replace(
            now, homework=tuple(change(each) if each.key == key else each for each in now.homework)
        )

    return change_class(classroom, change_one)


def homework_in(classroom: Classroom, key: str) -> Homework:
    if found := [each for each in classroom.homework if each.key == key]:
        return found[0]
    raise removed_error()


def delete_class(classroom: Classroom) -> None:
    with _turn(classroom):
        folder = classes_folder() / classroom.id
        sweep_scratch()
        for path in [*(each for each in folder.glob("*") if each.name != _CLASS_FILE), folder]:
            delete(path)


def delete_homework(classroom: Classroom, homework: Homework) -> Classroom:
    return change_class(
        classroom,
        lambda now: replace(now, homework=tuple(each for each in now.homework if each.key != homework.key)),
    )


def delete_student(classroom: Classroom, student: Student) -> Classroom:
    return change_class(
        classroom,
        lambda now: replace(now, students=tuple(each for each in now.students if each.id != student.id)),
    )


def sweep_classes() -> None:
    """Format 1's removals left drafts and set-aside files, maybe in a class that never changes again."""
    for classroom in list_classes()[0]:
        folder, listed = classes_folder() / classroom.id, {each.id for each in classroom.students}
        owners = {path.name.partition(".")[0] for path in folder.glob("*/*.damaged-*.zip")}
        if owners - listed or any(folder.rglob("*.part")):
            with suppress(PitchlineError), changing(classroom) as now:
                _delete_unlisted(now)


@contextmanager
def _turn(classroom: Classroom) -> Iterator[None]:
    if _holding_lock.get():
        yield
        return
    with locked(data_home() / "classes.lock"):
        # Nobody else is writing, so any draft is one that a kill left.
        for draft in list((classes_folder() / classroom.id).rglob("*.part")):
            delete(draft)
        _holding_lock.set(True)
        try:
            yield
        finally:
            _holding_lock.set(False)


def _namesake(classroom: Classroom, *, allowed: bool) -> Classroom | None:
    for other in list_classes()[0]:
        if other.id != classroom.id and other.name.casefold() == classroom.name.casefold():
            if not allowed:
                raise PitchlineError(
                    say("There is a class “{name}” already. Choose another name.", name=other.name)
                )
            return other
    return None


def _delete_unlisted(classroom: Classroom) -> None:
    homework, students = {each.key for each in classroom.homework}, {each.id for each in classroom.students}
    sweep_scratch()
    for folder in list((classes_folder() / classroom.id).glob("*/")):
        if _HOMEWORK_FOLDER.fullmatch(folder.name) and folder.name not in homework:
            delete(folder)
        for path in list(folder.glob("*")):
            if (owner := _STUDENT_FILE.match(path.name)) and owner[1] not in students:
                delete(path)


def _save(classroom: Classroom) -> Classroom:
    content = CLASS.to_json(recast(classroom, StoredClass))
    write_atomically(classes_folder() / classroom.id / _CLASS_FILE, content)
    return classroom
