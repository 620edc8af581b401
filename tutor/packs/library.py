"""The packs on this computer: bundled, installed from a file, or written here."""

import dataclasses
import logging
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.files.archive import unpack, write_archive
from tutor.files.disk import saving_error, write_atomically
from tutor.files.paths import LESSONS, data_home
from tutor.files.scratch import scratch_folder
from tutor.messages import Message, say
from tutor.packs.bank import stored_templates
from tutor.packs.contents import pack_files
from tutor.packs.folder import blank_pack, read_pack, write_pack
from tutor.packs.manifest import manifest_bytes
from tutor.packs.measuring import measure_recording
from tutor.packs.model import MANIFEST, Pack
from tutor.speech.result import Lang

_ABANDONED_AFTER_SECONDS = 3600


def installed_folder() -> Path:
    return data_home() / "packs"


def authored_folder() -> Path:
    """The user's own packs. They are kept apart, so that installing an old export can't undo later work."""
    return data_home() / "my-packs"


def available_packs() -> tuple[Pack, ...]:
    """Bundled packs first. Of two editions, the user's own hides an installed one, and a newer an older."""
    packs = (_load(folder) for folder in _pack_folders())
    return tuple({pack.key: pack for pack in packs if isinstance(pack, Pack)}.values())


def unreadable_packs() -> tuple[Message, ...]:
    """Why each pack that `available_packs` leaves out could not be read."""
    return tuple(pack for folder in _pack_folders() if isinstance(pack := _load(folder), Message))


def is_editable(pack: Pack) -> bool:
    return pack.folder is not None and pack.folder.parent not in (LESSONS, installed_folder())


def is_bundled(pack: Pack) -> bool:
    return pack.folder is not None and pack.folder.parent == LESSONS


def create_pack(title: str, lang: Lang) -> Pack:
    return write_pack(blank_pack(authored_folder() / uuid.uuid4().hex[:12], title, lang))


def copy_pack(pack: Pack, title: str | None = None) -> Pack:
    """An editable copy with an identity of its own."""
    folder = authored_folder() / uuid.uuid4().hex[:12]
    _copy_files(pack, folder)
    return write_pack(dataclasses.replace(pack, id=str(uuid.uuid4()), title=title or pack.title), folder)


def remove_pack(pack: Pack) -> None:
    """Delete an installed or authored pack. Learners' progress stays."""
    if pack.folder is None or pack.folder.parent not in (installed_folder(), authored_folder()):
        raise PitchlineError(say("“{title}” was not installed or made here, so it stays.", title=pack.title))
    editions = _editions(pack) if pack.folder.parent == installed_folder() else [pack.folder]
    for folder in editions:
        _delete(folder)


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


def install_pack(path: Path) -> Pack:
    """Copy a pack into the library, in place of any earlier edition. A refusal changes nothing."""
    with opened_pack(path) as pack:
        for item in pack.items if pack.lang == "en" else ():
            for sentence in split_sentences(item.text):
                stored_templates(pack, sentence.text)  # refuses damaged ones now, not in a lesson
        earlier = _editions(pack)
        number = max((int(folder.suffix[1:]) for folder in earlier), default=0) + 1
        folder = installed_folder() / f"{pack.key}.{max(number, time.time_ns()):020}"
        try:
            # The manifest comes last: until it is there, the folder is not a pack.
            _copy_files(pack, folder)
            installed = write_pack(pack, folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    for folder in [*earlier, *_abandoned()]:
        _delete(folder)
    return installed


def export_pack(pack: Pack, path: Path) -> None:
    """One file with the pack's audio and all its templates, measured, so that students download nothing."""
    for item in pack.items if pack.lang == "en" else ():
        for recording in item.recordings:
            measure_recording(pack, item, recording, keep=not is_bundled(pack))
    write_archive(path, {MANIFEST: manifest_bytes(pack), **pack_files(pack)})


def _pack_folders() -> list[Path]:
    roots = (LESSONS, installed_folder(), authored_folder())
    return [manifest.parent for root in roots for manifest in sorted(root.glob(f"*/{MANIFEST}"))]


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


def _editions(pack: Pack) -> list[Path]:
    return [manifest.parent for manifest in sorted(installed_folder().glob(f"{pack.key}.[0-9]*/{MANIFEST}"))]


def _abandoned() -> list[Path]:
    """What an install that was killed left behind."""
    before = time.time() - _ABANDONED_AFTER_SECONDS
    folders = installed_folder().glob(f"*.{'[0-9]' * 20}")
    return [
        folder for folder in folders if not (folder / MANIFEST).exists() and folder.stat().st_mtime < before
    ]


def _copy_files(pack: Pack, folder: Path) -> None:
    for name, source in pack_files(pack).items():
        write_atomically(folder / name, source.read_bytes())


def _delete(folder: Path) -> None:
    try:
        (folder / MANIFEST).unlink(missing_ok=True)
    except OSError as error:
        raise saving_error(folder, error) from error
    shutil.rmtree(folder, ignore_errors=True)
