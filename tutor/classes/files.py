"""Classes on disk. Every change replaces one file, whole or not at all.

classes/CLASS/class.json                     its name, roster and homework
classes/CLASS/HOMEWORK/STUDENT.zip           one student's recordings and results
classes/CLASS/HOMEWORK/STUDENT.json          the teacher's verdicts, scores and comments on them
"""

import hashlib
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from tutor.audio.files import decode_audio
from tutor.audio.samples import Samples
from tutor.classes.model import Classroom, Homework, Marks, Student, Submission, new_id
from tutor.classes.stored import details_bytes, details_from, index_bytes, index_from
from tutor.errors import PitchlineError
from tutor.files.archive import write_archive
from tutor.files.disk import delete, opening_error, read_limited, write_atomically
from tutor.files.names import check_name
from tutor.files.paths import data_home
from tutor.files.records import Format
from tutor.mandarin.result import TonePrompt
from tutor.messages import Message, say
from tutor.speech.result import Prompt, Result

T = TypeVar("T")
_CLASS_FILE = "class.json"
_INDEX = "index"
_MAX_JSON_BYTES = 100_000_000


def classes_folder() -> Path:
    return data_home() / "classes"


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
    return replace(_read(classes_folder() / class_id / _CLASS_FILE, Classroom), id=class_id)


def create_class(name: str) -> Classroom:
    return _save(Classroom(name))


def change_class(classroom: Classroom, change: Callable[[Classroom], Classroom]) -> Classroom:
    """Change the class as it is on disk now, which another copy of the program may have added to."""
    return _save(change(load_class(classroom.id)))


def delete_class(classroom: Classroom) -> None:
    delete(classes_folder() / classroom.id)


def delete_homework(classroom: Classroom, homework: Homework) -> Classroom:
    changed = change_class(
        classroom,
        lambda now: replace(now, homework=tuple(each for each in now.homework if each.key != homework.key)),
    )
    delete(_inside(classroom, homework.key))
    return changed


def delete_student(classroom: Classroom, student: Student) -> Classroom:
    """Their recordings and marks go too."""
    changed = change_class(
        classroom,
        lambda now: replace(now, students=tuple(each for each in now.students if each.id != student.id)),
    )
    for homework in changed.homework:
        work = StudentWork(classroom, homework, student)
        delete(work.takes_file)
        delete(work.marks_file)
    return changed


@dataclass(frozen=True, eq=False)
class GradedTake:
    source: str
    audio: Path
    prompt: Prompt
    result: Result
    misplaceable: bool = False


class StudentWork:
    """One student's files for one homework."""

    def __init__(self, classroom: Classroom, homework: Homework, student: Student) -> None:
        self.takes_file = _inside(classroom, f"{homework.key}/{student.id}.zip")
        self.marks_file = self.takes_file.with_suffix(".json")

    def submissions(self) -> dict[str, Submission]:
        """By item key."""
        if not self.takes_file.exists():
            return {}
        with self._opened() as stored:
            return index_from(stored.read(_INDEX), self.takes_file)

    def details(self, keys: list[str]) -> list[tuple[Prompt, Result]]:
        """What each take was graded against, and its full result."""
        with self._opened() as stored:
            return [details_from(stored.read(f"{key}.result"), self.takes_file) for key in keys]

    def sound(self, submission: Submission) -> Samples:
        with self._opened() as stored:
            return decode_audio(stored.read(submission.recording), submission.source)

    def extract(self, submissions: list[Submission], folder: Path) -> list[Path]:
        with self._opened() as stored:
            return [Path(stored.extract(each.recording, folder)) for each in submissions]

    def add(self, takes: Mapping[str, GradedTake]) -> None:
        """Store takes by item key, in place of earlier ones of the same items."""
        index = self.submissions()
        files: dict[str, bytes] = {}
        for key, take in takes.items():
            try:
                sound = take.audio.read_bytes()
            except OSError as error:
                raise opening_error(take.audio, error) from error
            name = hashlib.sha256(sound).hexdigest()[:16] + take.audio.suffix.lower()
            files |= {name: sound, f"{key}.result": details_bytes(take.prompt, take.result)}
            brief = replace(take.result, pitch=None, commands=None)
            syllables = take.prompt.syllables if isinstance(take.prompt, TonePrompt) else ()
            index[key] = Submission(take.source, name, syllables, brief, take.misplaceable)
        self._rewrite(index, files)

    def remove(self, key: str) -> None:
        self._rewrite({other: kept for other, kept in self.submissions().items() if other != key}, {})

    def set_aside(self) -> None:
        """Make way for new takes, and keep the damaged file."""
        self.takes_file.rename(self.takes_file.with_suffix(f".damaged-{new_id()}.zip"))

    def marks(self) -> Marks:
        return _read(self.marks_file, Marks) if self.marks_file.exists() else Marks()

    def change_marks(self, change: Callable[[Marks], Marks]) -> Marks:
        changed = change(self.marks())
        write_atomically(self.marks_file, Format[Marks](Marks).to_json(changed))
        return changed

    def _rewrite(self, index: dict[str, Submission], files: dict[str, bytes]) -> None:
        needed = {name for key, each in index.items() for name in (each.recording, f"{key}.result")}
        if earlier := needed - files.keys():
            with self._opened() as stored:
                files = {name: stored.read(name) for name in earlier} | files
        write_archive(self.takes_file, {_INDEX: index_bytes(index), **files})

    @contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self.takes_file) as stored:
                yield stored
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError) as error:
            raise PitchlineError(
                say("{path} is damaged. Add this student’s recordings again.", path=self.takes_file)
            ) from error
        except OSError as error:
            raise opening_error(self.takes_file, error) from error


def _inside(classroom: Classroom, name: str) -> Path:
    check_name(name, classroom.name)
    return classes_folder() / classroom.id / name


def _read(path: Path, kind: type[T]) -> T:
    return Format(kind).from_json(read_limited(path, _MAX_JSON_BYTES), path)


def _save(classroom: Classroom) -> Classroom:
    write_atomically(
        classes_folder() / classroom.id / _CLASS_FILE, Format[Classroom](Classroom).to_json(classroom)
    )
    return classroom
