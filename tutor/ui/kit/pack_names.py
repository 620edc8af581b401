"""What packs are called on screen."""

from collections.abc import Iterable

from tutor.packs.editions import told_apart
from tutor.packs.library import available_packs
from tutor.packs.model import Pack
from tutor.ui.kit.translation import in_interface_language


def pack_names(packs: Iterable[Pack]) -> list[str]:
    """Packs that share a title are numbered, alike in every list."""
    library = available_packs()
    names = dict(zip((pack.slot for pack in library), told_apart(map(_title, library)), strict=True))
    return [names.get(pack.slot) or _title(pack) for pack in packs]


def _title(pack: Pack) -> str:
    return in_interface_language(pack.title, pack.title_zh)
