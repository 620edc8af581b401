"""Classes on disk. Every change is made under one lock, and replaces one file, whole or not at all.

classes/CLASS/class.json                     its name, roster and homework
classes/CLASS/HOMEWORK/STUDENT.*             one student's work: see `work.py`
"""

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
        _delete_dropped(now, changed)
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
        if _ownerless_copies(classroom) or any((classes_folder() / classroom.id).rglob("*.part")):
            with suppress(PitchlineError), changing(classroom) as now:
                _delete_dropped(now, now)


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


def _delete_dropped(before: Classroom, after: Classroom) -> None:
    """Other unlisted work stays: the class's file may be an older copy, restored or not yet synchronised."""
    folder = classes_folder() / before.id
    sweep_scratch()
    doomed = _ownerless_copies(after)
    for key in {each.key for each in before.homework} - {each.key for each in after.homework}:
        doomed += [path for path in folder.glob("*/") if path.name == key]
    for student in {each.id for each in before.students} - {each.id for each in after.students}:
        doomed += [path for path in folder.glob("*/*") if _owner(path) == student]
    for path in doomed:
        delete(path)


def _ownerless_copies(classroom: Classroom) -> list[Path]:
    """Set-aside files of students whose own files were removed."""
    listed = {each.id for each in classroom.students}
    return [
        path
        for path in (classes_folder() / classroom.id).glob("*/*.damaged-*.zip")
        if _owner(path) not in listed and not path.with_name(f"{_owner(path)}.zip").exists()
    ]


def _owner(path: Path) -> str:
    return path.name.partition(".")[0]


def _save(classroom: Classroom) -> Classroom:
    content = CLASS.to_json(recast(classroom, StoredClass))
    write_atomically(classes_folder() / classroom.id / _CLASS_FILE, content)
    return classroom
