"""Telling a new edition from another pack that has the same key, and what an edition changes."""

import filecmp
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tutor.messages import Message, say
from tutor.packs.contents import CREDIT_FILES, template_sentences, templates_name
from tutor.packs.model import Item, Pack, digest

_STRAY_ITEMS = 2  # as many as two different packs may share by chance, such as greetings
_EXAMPLES = 5
_EXAMPLE_LENGTH = 40
_SETTINGS = {
    "title": say("the title"),
    "strictness": say("the strictness"),
    "sounds": say("how sounds are judged"),
    "lessons": say("the lessons’ titles, explanations or order"),
    "credits": say("the author, licence or credits"),
}


def are_editions(earlier: Iterable[str], later: Iterable[str]) -> bool:
    """Whether two packs with one key and language are editions of one, from the texts of their items.

    They are if they share half of the smaller one. An item or two count only as half of the larger one,
    or as all of the earlier.
    """
    old, new = set(map(digest, earlier)), set(map(digest, later))
    shared = len(old & new)
    if shared > _STRAY_ITEMS:
        return 2 * shared >= min(len(old), len(new))
    return shared > 0 and (shared == len(old) or 2 * shared >= max(len(old), len(new)))


def is_edition_of(earlier: Pack, later: Pack) -> bool:
    return (earlier.key, earlier.lang) == (later.key, later.lang) and are_editions(earlier.texts, later.texts)


def meant_pack(packs: Sequence[Pack], key: str, title: str, texts: Iterable[str]) -> Pack | None:
    """The pack that a hand-in or a homework means: of those with its key, the one with most of its items.

    Of equals it is the one with its title, and then the last, which in the library is the user's own.
    """
    wanted = set(map(digest, texts))
    return max(
        (pack for pack in reversed(packs) if pack.key == key),
        key=lambda pack: (len(wanted.intersection(map(digest, pack.texts))), pack.title == title),
        default=None,
    )


def told_apart(titles: Iterable[str]) -> list[str]:
    """The titles, with a number after each that occurs more than once."""
    titles = list(titles)
    counts = Counter(map(str.casefold, titles))
    names: list[str] = []
    for title in titles:
        name, number = title, 0
        while counts[name.casefold()] > (number == 0):
            number += 1
            name = f"{title} ({number})"
        counts[name.casefold()] += number > 0
        names.append(name)
    return names


@dataclass(frozen=True)
class Changes:
    """Items are paired by their text, so one with a corrected reading has changed and is not new."""

    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]
    unchanged: int
    settings: tuple[str, ...]  # what else differs, of `_SETTINGS`

    @property
    def shared(self) -> int:
        return len(self.changed) + self.unchanged

    @property
    def none(self) -> bool:
        return not (self.added or self.removed or self.changed or self.settings)

    def lines(self) -> list[Message]:
        lines = [
            say("Items added ({count}): {examples}", **_counted(self.added)),
            say("Items removed ({count}): {examples}", **_counted(self.removed)),
            say("Items changed ({count}): {examples}", **_counted(self.changed)),
            say("Items unchanged: {count}.", count=self.unchanged),
        ]
        also = [say("Also changed: {what}.", what=_SETTINGS[name]) for name in self.settings]
        return [line for line in lines if line.values["count"]] + also


def changes_between(old: Pack, new: Pack) -> Changes:
    before, after = _by_text(old), _by_text(new)
    shared = [text for text in after if text in before]
    changed = [
        text
        for text in shared
        if before[text] != after[text] or not _same_files(old, new, _item_files(new, after[text]))
    ]
    differs = {
        "title": (old.title, old.title_zh) != (new.title, new.title_zh),
        "strictness": old.strictness != new.strictness,
        "sounds": old.sounds != new.sounds,
        "lessons": _outline(old, set(shared)) != _outline(new, set(shared)),
        "credits": (old.author, old.licence) != (new.author, new.licence)
        or not _same_files(old, new, CREDIT_FILES),
    }
    return Changes(
        added=tuple(items[0].text for text, items in after.items() if text not in before),
        removed=tuple(items[0].text for text, items in before.items() if text not in after),
        changed=tuple(after[text][0].text for text in changed),
        unchanged=len(shared) - len(changed),
        settings=tuple(name for name, differing in differs.items() if differing),
    )


def _counted(texts: Sequence[str]) -> dict[str, object]:
    shown = [" ".join(text.split()) for text in texts[:_EXAMPLES]]
    shown = [text if len(text) <= _EXAMPLE_LENGTH else text[: _EXAMPLE_LENGTH - 1] + "…" for text in shown]
    return {"count": len(texts), "examples": " · ".join(shown + ["…"] * (len(texts) > _EXAMPLES))}


def _by_text(pack: Pack) -> dict[str, list[Item]]:
    found: dict[str, list[Item]] = {}
    for item in pack.items:
        found.setdefault(digest(item.text), []).append(item)
    return found


def _outline(pack: Pack, shared: set[str]) -> list[object]:
    return [
        (replace(lesson, items=()), [text for item in lesson.items if (text := digest(item.text)) in shared])
        for lesson in pack.lessons
    ]


def _item_files(pack: Pack, items: Sequence[Item]) -> list[str]:
    """Without the measurements, which follow from the recordings and are made whenever they are missing."""
    sentences = template_sentences(pack, items[0])
    recordings = [recording.file for item in items for recording in item.recordings]
    return recordings + [templates_name(sentence.text) for sentence in sentences]


def _same_files(old: Pack, new: Pack, names: Iterable[str]) -> bool:
    present = [name for name in names if old.path(name).is_file() or new.path(name).is_file()]
    return filecmp.cmpfiles(old.path(""), new.path(""), present, shallow=False)[0] == present
