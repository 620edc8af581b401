"""A pack's lessons and items as one list of rows, and the edits that an author makes to it."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.packs.check import text_problem
from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item, Lesson
from tutor.speech.result import Lang

Row = Lesson | Item  # a lesson here is only its heading: its items are the rows after it
Outline = tuple[Row, ...]


def outline_of(lessons: Iterable[Lesson]) -> Outline:
    rows: list[Row] = []
    for lesson in lessons:
        rows += [replace(lesson, items=()), *lesson.items]
    return tuple(rows)


def lessons_of(rows: Outline) -> tuple[Lesson, ...]:
    """An item with nothing in it yet is left out."""
    groups: list[tuple[Lesson, list[Item]]] = []
    for row in rows:
        if isinstance(row, Lesson) or not groups:
            groups.append((row if isinstance(row, Lesson) else Lesson(), []))
        if isinstance(row, Item) and (row.text or row.meaning or row.note or row.recordings):
            groups[-1][1].append(row)
    return tuple(replace(lesson, items=tuple(items)) for lesson, items in groups)


def lesson_end(rows: Outline, place: int) -> int:
    """The place after the last row of the lesson that holds `place`."""
    return next((end for end in range(place + 1, len(rows)) if isinstance(rows[end], Lesson)), len(rows))


def lesson_start(rows: Outline, place: int) -> int:
    return next((start for start in range(place, -1, -1) if isinstance(rows[start], Lesson)), 0)


def with_their_items(rows: Outline, places: Collection[int]) -> set[int]:
    """A lesson is never moved or deleted without its items."""
    lessons = (range(place, lesson_end(rows, place)) for place in places if isinstance(rows[place], Lesson))
    return set(places).union(*lessons)


def moved(rows: Outline, places: Collection[int], before: int) -> tuple[Outline, int]:
    """The rows with those at `places` put in front of the one at `before`, and where they begin now."""
    moving = with_their_items(rows, places)
    if not isinstance(rows[min(moving)], Lesson):
        before = max(before, 1)
    elif before < len(rows):
        going_down = before > min(moving) and not isinstance(rows[before], Lesson)
        before = lesson_end(rows, before) if going_down else lesson_start(rows, before)
    front = [row for place, row in enumerate(rows[:before]) if place not in moving]
    back = [row for place, row in enumerate(rows[before:], before) if place not in moving]
    return (*front, *(rows[place] for place in sorted(moving)), *back), len(front)


def stepped(rows: Outline, places: Collection[int], *, down: bool) -> tuple[Outline, int]:
    """One item, or one lesson, up or down."""
    moving = with_their_items(rows, places)
    if not down:
        return moved(rows, places, max(0, min(moving) - 1))
    return moved(rows, places, min(len(rows), max(moving) + 2))


def with_text(item: Item, text: str, lang: Lang) -> Item:
    """A reading, tones, weights or boundaries chosen for other words must not be graded against these."""
    if lang == "en":
        same_sentences = len(split_sentences(text)) == len(split_sentences(item.text))
        item = replace(item, weights=item.weights if same_sentences else ())
    if [letter for letter in text if letter.isalnum()] == [
        letter for letter in item.text if letter.isalnum()
    ]:
        return replace(item, text=text)
    recordings = tuple(replace(each, boundaries=()) for each in item.recordings)
    return replace(item, text=text, reading="", tones=(), recordings=recordings)


def with_reading(item: Item, place: int, pinyin: str) -> Item:
    """One syllable is read another way. Tones accepted for its old reading go with that."""
    reading = [each.pinyin for each in syllables_of(item)]
    changed = reading[place] != pinyin
    reading[place] = pinyin
    item = replace(item, reading=" ".join(reading))
    return with_tones(item, place, ()) if changed else item


def with_tones(item: Item, place: int, accepted: Iterable[int]) -> Item:
    """With none, the syllable goes back to the tones that the rules give."""
    tones = list(item.tones or [()] * len(syllables_of(item)))
    tones[place] = tuple(accepted)
    return replace(item, tones=tuple(tones) if any(tones) else ())


@lru_cache(maxsize=8192)
def syllables_if_any(item: Item) -> tuple[Syllable, ...]:
    with suppress(PitchlineError):
        return syllables_of(item)
    return ()


def needs_attention(item: Item, lang: Lang) -> tuple[bool, Message] | None:
    """Whether the item can't be graded at all, and what its author should look at."""
    syllables = syllables_if_any(item) if lang == "zh" else ()
    if not syllables and (problem := text_problem(item, lang)):
        return True, problem
    if doubtful := [
        each.hanzi or each.marked for each in syllables if each.alternatives and not item.reading
    ]:
        return False, say(
            "{characters} can be read in more than one way. Choose the reading.",
            characters="、".join(doubtful),
        )
    return None
