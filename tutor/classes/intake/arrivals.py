"""Gathering the hand-ins and recordings among whatever a teacher drops in."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.classes.hand_in import HAND_IN_SUFFIX, HandIn, open_hand_in
from tutor.errors import PitchlineError
from tutor.files.archive import unpack
from tutor.files.names import link_error
from tutor.files.scratch import scratch_folder
from tutor.messages import Message, say
from tutor.processes.progress import Progress

MAX_FILES = 20_000
_SOUND_SUFFIXES = (*AUDIO_SUFFIXES, ".mp4", ".3gp", ".caf", ".wma")
_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}


@dataclass(frozen=True, eq=False)
class Arrival:
    """A recording, a hand-in, or a file that is neither."""

    name: PurePosixPath  # from the dropped folder down, with that folder
    path: Path  # a recording, or the folder that a hand-in was unpacked into
    hand_in: HandIn | None = None
    problem: Message | None = None


class Intake:
    """The files as they were found. Unpacked ones last until `close`."""

    def __init__(self, paths: Sequence[Path], progress: Progress | None = None) -> None:
        self._held = ExitStack()
        self._scratch = self._held.enter_context(scratch_folder())
        self.arrivals: list[Arrival] = []
        try:
            files = _within_limit(
                found for path in paths for found in _walk(path, PurePosixPath(path.resolve().name))
            )
            for done, (name, path) in enumerate(files):
                self.arrivals += self._open(name, path, zips=True)
                if progress:
                    progress(done + 1, len(files))
            if not self.arrivals:
                raise PitchlineError(
                    say("There are no files here. Choose a folder of hand-ins or of recordings.")
                )
        except BaseException:
            self.close()
            raise

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch))

    def close(self) -> None:
        self._held.close()

    def _open(self, name: PurePosixPath, path: Path, *, zips: bool) -> list[Arrival]:
        suffix = path.suffix.lower()
        try:
            if path.is_symlink() or (path.exists() and not path.is_file()):
                raise link_error(name.name, name.parent)
            if suffix in _SOUND_SUFFIXES:
                return [Arrival(name, path)]
            # Mail programs and chat apps may add to the name of a file that they do not know.
            if HAND_IN_SUFFIX in name.name.lower():
                folder = self.new_folder()
                return [Arrival(name, folder, open_hand_in(path, folder))]
            if suffix == ".zip" and zips:
                unpack(path, folder := self.new_folder())
                inside = _within_limit(_walk(folder, name.with_suffix("")))
                return [arrival for each in inside for arrival in self._open(*each, zips=False)]
        except PitchlineError as error:
            return [Arrival(name, path, problem=error.message)]
        return [Arrival(name, path, problem=say("This is neither a hand-in nor a recording."))]


def _walk(path: Path, name: PurePosixPath) -> Iterator[tuple[PurePosixPath, Path]]:
    if not path.is_dir():
        yield name, path.resolve()
        return
    for inner in path.rglob("*"):
        parts = inner.relative_to(path).parts
        hidden = any(part.startswith(".") or part.casefold() in _CLUTTER for part in parts)
        if not hidden and (inner.is_symlink() or not inner.is_dir()):
            # A name that is not valid Unicode could be neither shown nor saved.
            yield name.joinpath(*(part.encode(errors="replace").decode() for part in parts)), inner


def _within_limit(files: Iterator[tuple[PurePosixPath, Path]]) -> list[tuple[PurePosixPath, Path]]:
    """In the order that people expect: "take 9", "take 10", and "take 10 (2)" after that."""
    found = list(islice(files, MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise PitchlineError(
            say("There are more than {limit} files here. Choose the homework’s own folder.", limit=MAX_FILES)
        )
    return sorted(
        found,
        key=lambda each: re.sub(
            r"\d+", lambda digits: digits[0].zfill(20), str(each[0].parent / each[0].stem).casefold()
        ),
    )
