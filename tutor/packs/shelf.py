"""The folders of installed packs: one for each edition, named SLOT.NUMBER. The highest number is in use.

A folder is a pack only once it has its manifest, which is written last. So every change takes effect in one
step, whenever the program is killed. Hold `shelf_lock` for each.
"""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.files.disk import saving_error
from tutor.files.locks import locked
from tutor.files.paths import data_home
from tutor.files.scratch import sweep_scratch
from tutor.packs.model import EDITION_NUMBER, MANIFEST

EARLIER_EDITIONS_KEPT = 3


def installed_folder() -> Path:
    return data_home() / "packs"


@contextmanager
def shelf_lock() -> Iterator[None]:
    """Also clears away what a killed install or removal left."""
    with locked(data_home() / "packs.lock"):
        sweep_scratch()
        for folder in installed_folder().glob("*/"):
            if EDITION_NUMBER.search(folder.name) and not (folder / MANIFEST).exists():
                shutil.rmtree(folder, ignore_errors=True)
        yield


def pack_folders(root: Path) -> list[Path]:
    """A name that starts with a dot is a pack being deleted."""
    return [manifest.parent for manifest in sorted(root.glob(f"[!.]*/{MANIFEST}"))]


def slots() -> dict[str, list[Path]]:
    """Each pack's editions, from the one in use backwards. Packs come in the order of their first install."""
    found: dict[str, list[Path]] = {}
    for folder in reversed(pack_folders(installed_folder())):
        found.setdefault(slot_of(folder), []).append(folder)
    return dict(sorted(found.items(), key=lambda each: (_arrival(each[0]), each[0])))


def slot_of(folder: Path) -> str:
    return EDITION_NUMBER.sub("", folder.name)


def new_slot(key: str) -> str:
    return f"{key}-{max(map(_arrival, slots()), default=0) + 1}"


def next_folder(slot: str) -> Path:
    """Its number is above all others of the slot, even if the clock was put back."""
    numbers = (EDITION_NUMBER.search(folder.name) for folder in slots().get(slot, ()))
    highest = max((int(number[1]) for number in numbers if number), default=0)
    return installed_folder() / f"{slot}.{max(highest + 1, time.time_ns()):020}"


def bring_to_front(folder: Path) -> Path:
    try:
        return folder.rename(next_folder(slot_of(folder)))
    except OSError as error:
        raise saving_error(folder, error) from error


def _arrival(slot: str) -> int:
    number = re.fullmatch(r"[0-9a-f]{16}-(\d+)", slot)
    return int(number[1]) if number else 0
