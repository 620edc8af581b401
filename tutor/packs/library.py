"""The packs on this computer: bundled, installed from a file, or written here."""

import dataclasses
import logging
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.files.archive import unpack, write_archive
from tutor.files.disk import write_atomically
from tutor.files.paths import LESSONS, data_home
from tutor.files.scratch import discard, scratch_folder
from tutor.messages import Message, say
from tutor.packs import shelf
from tutor.packs.contents import pack_files
from tutor.packs.editions import is_edition_of
from tutor.packs.folder import blank_pack, read_pack, write_pack
from tutor.packs.manifest import manifest_bytes
from tutor.packs.measuring import measure_recording
from tutor.packs.model import MANIFEST, Pack
from tutor.speech.result import Lang


def authored_folder() -> Path:
    """The user's own packs. They are kept apart, so that installing an old export can't undo later work."""
    return data_home() / "my-packs"


def available_packs() -> tuple[Pack, ...]:
    """Bundled packs, installed ones in the order that they came, and then the user's own."""
    own = readable_packs(shelf.pack_folders(authored_folder()))
    installed = [pack for folders in shelf.slots().values() for pack in _in_use(folders)]
    shown = [pack for pack in installed if not any(_is_old_export(pack, each) for each in own)]
    return (*readable_packs(shelf.pack_folders(LESSONS)), *shown, *own)


def earlier_editions(pack: Pack) -> list[Pack]:
    """Those kept of an installed pack, the one last in use first."""
    return [each for each in readable_packs(_edition_folders(pack)) if each.folder != pack.folder]


def readable_packs(folders: Iterable[Path]) -> list[Pack]:
    return [pack for folder in folders if isinstance(pack := _load(folder), Pack)]


def unreadable_packs() -> tuple[Message, ...]:
    """Why each pack that `available_packs` leaves out could not be read."""
    installed = (folders[0] for folders in shelf.slots().values())
    folders = (*shelf.pack_folders(LESSONS), *installed, *shelf.pack_folders(authored_folder()))
    return tuple(pack for folder in folders if isinstance(pack := _load(folder), Message))


def is_installed(pack: Pack) -> bool:
    return pack.folder is not None and pack.folder.parent == shelf.installed_folder()


def is_editable(pack: Pack) -> bool:
    return pack.folder is not None and not is_bundled(pack) and not is_installed(pack)


def is_bundled(pack: Pack) -> bool:
    return pack.folder is not None and pack.folder.parent == LESSONS


def create_pack(title: str, lang: Lang) -> Pack:
    return write_pack(blank_pack(authored_folder() / uuid.uuid4().hex[:12], title, lang))


def copy_pack(pack: Pack, title: str | None = None) -> Pack:
    """An editable copy with an identity of its own."""
    own = dataclasses.replace(pack, id=str(uuid.uuid4()), title=title or pack.title)
    return copy_to(own, authored_folder() / uuid.uuid4().hex[:12])


def remove_pack(pack: Pack) -> None:
    """Delete an authored pack, or an installed one with all its editions. Learners' progress stays."""
    if pack.folder is None or pack.folder.parent not in (shelf.installed_folder(), authored_folder()):
        raise PitchlineError(say("“{title}” was not installed or made here, so it stays.", title=pack.title))
    with shelf.shelf_lock():
        # The edition in use goes last, so that a kill brings back no earlier one.
        for folder in reversed(_edition_folders(pack) or [pack.folder]):
            discard(folder)


@contextmanager
def opened_pack(path: Path) -> Iterator[Pack]:
    """The pack in a folder, a `pack.toml` or a `.pitchpack` file. An archive's files last for the block."""
    if path.is_dir() or path.name == MANIFEST:
        yield read_pack(path if path.is_dir() else path.parent)
        return
    with scratch_folder() as scratch:
        unpack(path, scratch)
        # Zipping a folder by hand puts the folder itself in the archive.
        manifests = [*scratch.glob(MANIFEST)] or [*scratch.glob(f"*/{MANIFEST}")]
        if len(manifests) != 1:
            raise PitchlineError(
                say("{path} holds no pack.toml. Ask for the pack to be exported.", path=path)
            )
        yield read_pack(manifests[0].parent, source=path)


def export_pack(pack: Pack, path: Path) -> None:
    """One file with the pack's audio and all its templates, measured, so that students download nothing."""
    for item in pack.items if pack.lang == "en" else ():
        for recording in item.recordings:
            measure_recording(pack, item, recording, keep=not is_bundled(pack))
    write_archive(path, {MANIFEST: manifest_bytes(pack), **pack_files(pack)})


def copy_to(pack: Pack, folder: Path) -> Pack:
    """Into a new folder, the manifest last. A failure leaves none of its recordings there."""
    try:
        for name, source in pack_files(pack).items():
            write_atomically(folder / name, source.read_bytes())
        return write_pack(pack, folder)
    except BaseException:
        with suppress(PitchlineError):
            discard(folder)
        raise


def _edition_folders(pack: Pack) -> list[Path]:
    return shelf.slots().get(shelf.slot_of(pack.path("")), []) if is_installed(pack) else []


def _in_use(editions: list[Path]) -> list[Pack]:
    """The first that can be read, if any can."""
    return next(filter(None, (readable_packs([folder]) for folder in editions)), [])


def _is_old_export(installed: Pack, own: Pack) -> bool:
    """A slot with no number may hold an export of the user's own pack that was never meant to show."""
    return shelf.slot_of(installed.path("")) == own.key and is_edition_of(installed, own)


def _load(folder: Path) -> Pack | Message | None:
    try:
        stamp = (folder / MANIFEST).stat()
    except OSError:
        return None
    return _load_edition(folder, stamp.st_mtime_ns, stamp.st_size, stamp.st_ino)


@lru_cache(maxsize=64)
def _load_edition(folder: Path, *_stamp: int) -> Pack | Message:
    try:
        return read_pack(folder)
    except PitchlineError as error:
        logging.getLogger(__name__).warning("%s", error)
        return error.message
