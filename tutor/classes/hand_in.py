"""The one file that a learner sends to the teacher. It holds recordings, and no grades to forge."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from tutor.audio.files import encode_audio
from tutor.errors import PitchlineError
from tutor.files.archive import unpack, write_archive
from tutor.files.disk import read_limited
from tutor.files.names import check_name
from tutor.files.records import Format
from tutor.learners.store import Store, Take
from tutor.messages import say
from tutor.packs.model import Item, Pack

HAND_IN_SUFFIX = ".pitchwork"
MAX_BYTES = 300_000_000
MAX_TAKES = 5_000
LONGEST_NAME = 100
_MANIFEST = "hand-in.json"
_MAX_MANIFEST_BYTES = 5_000_000


@dataclass(frozen=True)
class HandedTake:
    item: str  # its key
    text: str
    file: str


@dataclass(frozen=True)
class HandIn:
    student: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
    pack: str  # its key
    title: str
    takes: Annotated[tuple[HandedTake, ...], msgspec.Meta(max_length=MAX_TAKES)]


_FORMAT: Format[HandIn] = Format(HandIn)


def best_take(takes: Sequence[Take]) -> Take:
    """The one to offer first: a passed one if there is any, then the best, and of equals the latest."""
    offered = [take for take in takes if take.outcome == "right" and not take.disputed] or takes
    # Different models' scores are not on one scale, and the teacher is likeliest to have the latest.
    models = max(offered, key=lambda take: take.id).models
    return max((take for take in offered if take.models == models), key=_merit)


def _merit(take: Take) -> tuple[float, ...]:
    return (
        take.score or 0,
        take.tones_right,
        -take.tones_wrong,
        -take.sounds_wrong,
        take.sounds_right,
        take.id,
    )


def kept_takes(store: Store, learner: int, pack: Pack) -> dict[Item, list[Take]]:
    """The takes whose recordings are still there, for each item that has any."""
    items = {item.key: item for item in pack.items}.values()
    takes = (
        (item, [take for take in store.takes(learner, item.key) if take.has_recording]) for item in items
    )
    return {item: own for item, own in takes if own}


def hand_in_takes(
    path: Path, student: str, pack: Pack, store_file: Path | None, chosen: Mapping[Item, Take]
) -> None:
    """It opens the store for itself, so any thread may call it."""
    with closing(Store(store_file)) as store:
        takes = [(item, encode_audio(store.sound(take.id))) for item, take in chosen.items()]
    write_hand_in(path, student, pack, takes)


def write_hand_in(path: Path, student: str, pack: Pack, takes: Sequence[tuple[Item, bytes]]) -> None:
    """`takes` has a FLAC file for each item."""
    if len(takes) > MAX_TAKES or sum(len(flac) for _, flac in takes) > MAX_BYTES - _MAX_MANIFEST_BYTES:
        raise PitchlineError(say("These takes are too many for one file. Hand in a few lessons at a time."))
    files = {f"takes/{item.key}.flac": flac for item, flac in takes}
    listed = tuple(HandedTake(item.key, item.text, f"takes/{item.key}.flac") for item, _ in takes)
    manifest = HandIn(student[:LONGEST_NAME], pack.key, pack.title, listed)
    write_archive(path, {_MANIFEST: _FORMAT.to_json(manifest), **files})


def open_hand_in(path: Path, folder: Path) -> HandIn:
    """Unpack into a scratch folder, to which each take's `file` is relative."""
    unpack(path, folder, max_bytes=MAX_BYTES, max_files=MAX_TAKES + 1)
    damaged = PitchlineError(
        say("{path} is damaged, or is not a Pitchline file. Ask for it to be sent again.", path=path.name)
    )
    if not (folder / _MANIFEST).is_file():
        raise damaged
    hand_in = _FORMAT.from_json(read_limited(folder / _MANIFEST, _MAX_MANIFEST_BYTES), path.name)
    for take in hand_in.takes:
        check_name(take.file, path.name)
    files = {take.file for take in hand_in.takes if (folder / take.file).is_file()}
    if len(files) != len(hand_in.takes):
        raise damaged
    return hand_in
