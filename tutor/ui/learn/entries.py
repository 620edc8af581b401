"""Finding the items of a learner's history in the packs that are installed now."""

from collections.abc import Iterable

from tutor.learners.progress import Standing
from tutor.packs.library import available_packs
from tutor.packs.model import Item, Lesson, Pack
from tutor.speech.result import Lang
from tutor.ui.context import Entry
from tutor.ui.kit.translation import tr


def own_entries(items: Iterable[Item], lang: Lang) -> list[Entry]:
    """For text that belongs to no pack."""
    lesson = Lesson(tr("Your own text"), items=tuple(items))
    pack = Pack(tr("Practise anything"), lang, lessons=(lesson,))
    return [(pack, lesson, item) for item in lesson.items]


def entries_for(standings: Iterable[Standing]) -> list[Entry]:
    """Each item as its pack has it now, or as it was practised if no pack has it.

    Two packs may share a text and accept different tones; the one that was practised is preferred.
    """
    found: dict[object, Entry] = {}
    for pack in available_packs():
        for lesson, item in pack.entries():
            found[pack.lang, item.key] = found[pack.lang, item.key, item.tones] = pack, lesson, item
    return [
        found.get((each.lang, each.item.key, each.item.tones))
        or found.get((each.lang, each.item.key))
        or own_entries([each.item], each.lang)[0]
        for each in standings
    ]
