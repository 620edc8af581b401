"""One student's files for one homework.

STUDENT.zip                  an index of their attempts, and each one's recording and full result
STUDENT.json                 the teacher's verdicts, scores and comments
STUDENT.format-N.zip, .json  a file as it was before it was first saved in a later format
STUDENT.damaged-ID.zip       a file that could not be read whole
"""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from tutor.audio.files import decode_audio
from tutor.audio.samples import Samples
from tutor.classes.files import changing, classes_folder, homework_in, removed_error
from tutor.classes.filing import Incoming, Problems, content_digest, file_takes
from tutor.classes.model import Attempt, Classroom, Homework, Mark, Marks, Student
from tutor.classes.stored import BRIEF, DETAILS, INDEX, MARKS, Index, StoredAttempt, StoredMarks
from tutor.errors import PitchlineError
from tutor.files.archive import write_archive
from tutor.files.disk import delete, opening_error, read_whole, write_atomically
from tutor.files.names import check_name
from tutor.files.records import NewerFormatError, decode, encode, recast
from tutor.files.scratch import sweep_scratch
from tutor.grading.stored import live_prompt, live_result
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.speech.result import Prompt, Result

Details = tuple[Prompt, Result]
_INDEX = "index"
_DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, ValueError, RuntimeError)


def unreadable_result() -> Message:
    return say("This take’s result could not be read. Grade this homework again.")


class _DamagedError(PitchlineError):
    """The file was read, and makes no sense."""


class StudentWork:
    def __init__(self, classroom: Classroom, homework: Homework, student: Student) -> None:
        self._classroom, self._homework, self._student = classroom, homework, student
        check_name(name := f"{homework.key}/{student.id}.zip", classroom.name)
        self.takes_file = classes_folder() / classroom.id / name
        self.marks_file = self.takes_file.with_suffix(".json")

    def index(self) -> Index:
        if not self.takes_file.exists():
            return {}
        with self._opened() as stored:
            content = stored.read(_INDEX)
        try:
            return INDEX.unpack(content, self.takes_file)
        except NewerFormatError:
            raise
        except PitchlineError as error:
            raise self._damaged() from error

    def attempts(self) -> dict[str, list[Attempt]]:
        """By item key, the oldest first."""
        return {key: [self._live(each) for each in own] for key, own in self.index().items()}

    def details(self, attempts: Sequence[Attempt]) -> list[Details | None]:
        """What each was graded against and its full result, if they can be read."""
        found: list[Details | None] = [None] * len(attempts)
        with self._opened() as stored:
            for place, attempt in enumerate(attempts):
                with suppress(PitchlineError, *_DAMAGE):
                    prompt, result = DETAILS.unpack(stored.read(attempt.details))
                    if result.status == attempt.result.status:
                        found[place] = live_prompt(prompt), live_result(result)
        return found

    def sound(self, attempt: Attempt) -> Samples:
        with self._opened() as stored:
            return decode_audio(stored.read(attempt.recording), attempt.source)

    def extract(self, attempts: Sequence[Attempt], folder: Path) -> list[Path | Message]:
        with self._opened() as stored:
            found: list[Path | Message] = [self._damaged().message] * len(attempts)
            for place, attempt in enumerate(attempts):
                with suppress(*_DAMAGE):
                    found[place] = Path(stored.extract(attempt.recording, folder))
        return found

    def add(self, graded: Sequence[tuple[Incoming, Result]]) -> Problems:
        with self._changing():
            index, files = self._contents()
            problems = file_takes(index, files, graded, self._marks_if_readable())
            self._write(index, files)
        return problems

    def remove(self, key: str, attempt: Attempt) -> None:
        """With its marks. Its copies go first, so that after a kill it is still there to be removed."""
        with self._changing():
            if not self.holds(key, attempt):
                return
            index, files = self._contents()
            index[key] = [each for each in index[key] if each.recording != attempt.recording]
            sweep_scratch()
            for copy in list(self.takes_file.parent.glob(f"{self._student.id}.*.zip")):
                _delete_from_copy(copy, attempt.recording)
            self._write(index, files)
            if (marks := self._marks_if_readable()).has(key, attempt.recording):
                self.change_marks(lambda _: marks.with_mark(key, Mark(attempt.recording)))

    def holds(self, key: str, attempt: Attempt) -> bool:
        return any(each.recording == attempt.recording for each in self.index().get(key, ()))

    def marks(self) -> Marks:
        if not self.marks_file.exists():
            return Marks()
        stored = MARKS.from_json(read_whole(self.marks_file), self.marks_file)
        return recast(stored, Marks, source=self.marks_file)

    def change_marks(self, change: Callable[[Marks], Marks]) -> Marks:
        with self._changing():
            changed = change(self.marks())
            if self.marks_file.exists():
                _back_up(self.marks_file, msgspec.json.decode(read_whole(self.marks_file)), MARKS.number)
            write_atomically(self.marks_file, MARKS.to_json(recast(changed, StoredMarks)))
        return changed

    def _marks_if_readable(self) -> Marks:
        with suppress(PitchlineError):
            return self.marks()
        return Marks()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with changing(self._classroom) as now:
            homework_in(now, self._homework.key)
            if all(each.id != self._student.id for each in now.students):
                raise removed_error()
            yield

    def _live(self, stored: StoredAttempt) -> Attempt:
        try:
            brief = BRIEF.unpack(stored.brief, stored.source)
            result, sound_check = live_result(brief.result), brief.sound_check
        except PitchlineError as error:
            message = error.message if isinstance(error, NewerFormatError) else unreadable_result()
            result = Result(lang=self._homework.lang, text="", status="error", message=message)
            sound_check = "off"
        return Attempt(
            *(stored.source, stored.recording, stored.details, stored.misplaceable, stored.graded),
            *(_syllables(encode(stored.syllables)), result, sound_check),
        )

    def _contents(self) -> tuple[Index, dict[str, bytes]]:
        """All that can be read, to be saved again. A file that has more, or an earlier format, is copied."""
        index: Index = {}
        files: dict[str, bytes] = {}
        if not self.takes_file.exists():
            return index, files
        with suppress(_DamagedError):
            index = self.index()
            with self._opened() as stored:
                for name in stored.namelist():
                    with suppress(*_DAMAGE):
                        files[name] = stored.read(name)
                whole = len(files) == len(stored.namelist())
            _back_up(self.takes_file, msgspec.msgpack.decode(files[_INDEX]), INDEX.number)
            if whole:
                return index, files
        content = read_whole(self.takes_file)
        write_atomically(self.takes_file.with_suffix(f".damaged-{content_digest(content)}.zip"), content)
        return index, files

    def _write(self, index: Index, files: dict[str, bytes]) -> None:
        index = {key: own for key, own in index.items() if own}
        needed = {name for own in index.values() for each in own for name in (each.recording, each.details)}
        kept = {name: content for name, content in files.items() if name in needed}
        write_archive(self.takes_file, {_INDEX: INDEX.pack(index), **kept})

    def _damaged(self) -> _DamagedError:
        return _DamagedError(
            say("{path} is damaged. Add this student’s recordings again.", path=self.takes_file)
        )

    @contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self.takes_file) as stored:
                yield stored
        except _DAMAGE as error:
            raise self._damaged() from error
        except OSError as error:
            raise opening_error(self.takes_file, error) from error


@lru_cache(maxsize=1024)
def _syllables(encoded: bytes) -> tuple[Syllable, ...]:
    """Every student has the same."""
    return decode(encoded, tuple[Syllable, ...])


def _back_up(path: Path, plain: dict[str, Any], current: int) -> None:
    number = plain.get("format", 1)
    backup = path.with_suffix(f".format-{number}{path.suffix}")
    if number < current and not backup.exists():
        write_atomically(backup, read_whole(path))


def _delete_from_copy(copy: Path, recording: str) -> None:
    """A backup keeps its other takes. What a damaged file holds can't be known, so all of it goes."""
    if copy.match("*.format-1.zip"):
        with suppress(*_DAMAGE):
            with zipfile.ZipFile(io.BytesIO(read_whole(copy))) as stored:
                files = {name: stored.read(name) for name in stored.namelist()}
            index = msgspec.msgpack.decode(files[_INDEX])
            kept = {key: each for key, each in index.items() if each["recording"] != recording}
            gone = {recording, *(f"{key}.result" for key in index.keys() - kept.keys())}
            write_archive(copy, {name: files[name] for name in files.keys() - gone} | {_INDEX: encode(kept)})
            return
    delete(copy)
