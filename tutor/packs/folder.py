"""Reading and writing a pack that is a folder."""

import dataclasses
import hashlib
import uuid
from pathlib import Path

from tutor.audio.files import write_audio
from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.files.disk import read_limited, write_atomically
from tutor.files.names import file_inside
from tutor.messages import say
from tutor.packs.manifest import check_item_count, manifest_bytes, parse_manifest
from tutor.packs.model import MANIFEST, Pack, Recording
from tutor.speech.result import Lang

MAX_MANIFEST_BYTES = 10_000_000


def read_pack(folder: Path, *, source: object = None) -> Pack:
    """The pack in a folder. Errors call its manifest `source`, where its path would mean nothing."""
    manifest = file_inside(folder, MANIFEST)
    if not manifest.is_file():
        raise PitchlineError(
            say("{path} is not a pack. Choose a .pitchpack file, or a folder with a pack.toml.", path=folder)
        )
    pack = parse_manifest(read_limited(manifest, MAX_MANIFEST_BYTES), source or manifest)
    check_item_count(len(pack.items), source or manifest)
    for item in pack.items:
        for recording in item.recordings:
            file_inside(folder, recording.file)
    return dataclasses.replace(pack, folder=folder)


def write_pack(pack: Pack, folder: Path | None = None) -> Pack:
    """Save `pack.toml` with its comments, whole or not at all, in `folder` or else the pack's own."""
    saved = dataclasses.replace(pack, folder=folder or pack.folder)
    check_item_count(len(pack.items), pack.title)
    write_atomically(saved.path(MANIFEST), manifest_bytes(saved, comments=True))
    return saved


def blank_pack(folder: Path, title: str, lang: Lang) -> Pack:
    """A pack with an identity of its own, not yet written. It never takes another pack's folder."""
    if (folder / MANIFEST).exists():
        raise PitchlineError(say("{path} already holds a pack. Choose another folder.", path=folder))
    return Pack(title, lang, id=str(uuid.uuid4()), folder=folder)


def store_recording(
    pack: Pack,
    samples: Samples,
    *,
    voice: str = "",
    synthetic: bool = False,
    accent: str = "",
    suffix: str = ".flac",
) -> Recording:
    """Put a sound in the pack's folder, for the caller to add to an item.

    It is named by its content, so nothing is overwritten and undo can bring a removed recording back.
    """
    name = f"audio/{hashlib.sha256(samples.tobytes()).hexdigest()[:16]}{suffix}"
    write_audio(pack.path(name), samples)
    return Recording(name, voice, synthetic, accent)
