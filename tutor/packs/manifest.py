"""`pack.toml`: text to a `Pack` and back, with errors that name the place and the remedy."""

import dataclasses
import difflib
import math
import re
import tomllib
from typing import Any

import msgspec
import tomli_w

from tutor.errors import PitchlineError
from tutor.files.names import check_name
from tutor.messages import Message, say
from tutor.packs.comments import END_OF_FILE, HEADING, commented, with_comments
from tutor.packs.model import FORMAT, Comment, Item, Lesson, Pack, Recording

MAX_ITEMS = 20_000
_KEYS = {
    kind: tuple(field.name for field in dataclasses.fields(kind) if field.name not in ("folder", "comments"))
    for kind in (Pack, Lesson, Item, Recording)
}


def item_place(source: object, lesson: int, item: int, text: object) -> Message:
    """Where an item is, from its indices counted from 0."""
    shown = " ".join(str(text).split())
    return say(
        "{source}, lesson {lesson}, item {item} (“{text}”)",
        source=source,
        lesson=lesson + 1,
        item=item + 1,
        text=shown if len(shown) <= 30 else shown[:29] + "…",
    )


def parse_manifest(content: bytes, source: object) -> Pack:
    try:
        toml = content.decode("utf-8-sig")
        table = tomllib.loads(toml)
    except UnicodeDecodeError as error:
        raise PitchlineError(say("{source} is not UTF-8. Save it again as UTF-8.", source=source)) from error
    except (ValueError, RecursionError) as error:
        raise PitchlineError(
            say(
                "{source} is not valid TOML: {reason}. Check the quote marks and brackets there.",
                source=source,
                reason=error,
            )
        ) from error
    _check_format(table.pop("format", FORMAT), source)
    lesson_tables = _take_list(table, "lessons", source)
    pack = _convert(table, Pack, source)
    lessons = tuple(_parse_lesson(entry, source, index) for index, entry in enumerate(lesson_tables))
    pack = dataclasses.replace(pack, lessons=lessons)
    return with_comments(pack, toml) if "#" in toml else pack


def manifest_bytes(pack: Pack, *, comments: bool = False) -> bytes:
    """Each lesson and item gets a table of its own, which is the form that people can edit.

    Comments may be private, so they are only for the author's own folder.
    """

    def kept(owner: Pack | Lesson | Item) -> list[Comment]:
        return list(owner.comments) if comments else []

    head = {"format": pack.format, **_changed(pack), "strictness": pack.strictness}
    blocks = [_table("", head, [each for each in kept(pack) if each.key != END_OF_FILE])]
    for lesson in pack.lessons:
        blocks.append(_table("[[lessons]]", _changed(lesson), kept(lesson)))
        for item in lesson.items:
            blocks += _item_tables(item, kept(item))
    if last := [each for each in kept(pack) if each.key == END_OF_FILE]:
        blocks.append(commented({}, last))
    return "\n".join(blocks).encode(errors="replace")


def check_item_count(count: int, source: object) -> None:
    if count > MAX_ITEMS:
        raise PitchlineError(
            say(
                "{source} has more than {limit} items, the most that a pack holds. Split it into parts.",
                source=source,
                limit=MAX_ITEMS,
            )
        )


def _item_tables(item: Item, comments: list[Comment]) -> list[str]:
    """What was written on a recording that is gone stays with the item."""
    tables = []
    for recording in item.recordings:
        own = [each for each in comments if each.recording == recording.file]
        comments = [each for each in comments if each not in own]
        tables.append(_table("[[lessons.items.recordings]]", _changed(recording), own))
    comments = [dataclasses.replace(each, key="recordings") if each.recording else each for each in comments]
    return [_table("[[lessons.items]]", _changed(item), comments), *tables]


def _table(heading: str, values: dict[str, Any], comments: list[Comment]) -> str:
    lines = _compact(tomli_w.dumps(values)).split("\n")
    return commented({HEADING: heading, **dict(zip(values, lines, strict=False))}, comments)


def _compact(toml: str) -> str:
    """Arrays of numbers on one line. Strings hold no raw line break, so they are not touched."""
    return re.sub(r",?\n *(?=\])|(?<=\[)\n +", "", toml).replace(",\n        ", ", ").replace(",\n    ", ", ")


def _changed(value: Pack | Lesson | Item | Recording) -> dict[str, Any]:
    return {
        field.name: _plain(getattr(value, field.name))
        for field in dataclasses.fields(value)
        if field.name not in ("folder", "comments", "lessons", "items", "recordings")
        and getattr(value, field.name) != field.default
    }


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_plain(part) for part in value]
    return value if isinstance(value, str | int) else float(value)


def _check_format(version: object, source: object) -> None:
    if type(version) is not int or version < 1:
        raise PitchlineError(say("{source}: write format = {format}.", source=source, format=1))
    if version > FORMAT:
        raise PitchlineError(
            say(
                "{source} was made by a newer Pitchline (format {version}). Update Pitchline to open it.",
                source=source,
                version=str(version),
            )
        )


def _parse_lesson(table: Any, source: object, index: int) -> Lesson:
    place = say("{source}, lesson {lesson}", source=source, lesson=index + 1)
    item_tables = _take_list(table, "items", place)
    items = tuple(_parse_item(entry, source, index, number) for number, entry in enumerate(item_tables))
    return dataclasses.replace(_convert(table, Lesson, place), items=items)


def _parse_item(table: Any, source: object, lesson: int, index: int) -> Item:
    if isinstance(table, str):
        table = {"text": table}
    place = item_place(source, lesson, index, table.get("text", "") if isinstance(table, dict) else table)
    recordings = tuple(_parse_recording(entry, place) for entry in _take_list(table, "recordings", place))
    if isinstance(table, dict) and isinstance(table.get("tones"), list):
        table["tones"] = [tones if isinstance(tones, list) else [tones] for tones in table["tones"]]
    item = _convert(table, Item, place)
    if any(not 1 <= tone <= 5 for tones in item.tones for tone in tones):
        raise PitchlineError(say("{place}: tones are 1 to 4, and 5 for the neutral tone.", place=place))
    if item.weights and not (
        all(weight >= 0 for weight in item.weights) and 0 < sum(item.weights) < math.inf
    ):
        raise PitchlineError(say("{place}: weights are numbers from 0 up, and not all 0.", place=place))
    return dataclasses.replace(item, recordings=recordings) if recordings else item


def _parse_recording(table: Any, place: Message) -> Recording:
    recording = _convert({"file": table} if isinstance(table, str) else table, Recording, place)
    check_name(recording.file, place)
    times = [0.0, *(time for span in recording.boundaries for time in span)]
    if not all(map(math.isfinite, times)) or times != sorted(times):
        raise PitchlineError(
            say("{place}: boundaries are [start, end] pairs in seconds, in rising order.", place=place)
        )
    return recording


def _take_list(table: Any, key: str, place: object) -> list[Any]:
    entries = table.pop(key, []) if isinstance(table, dict) else []
    if not isinstance(entries, list):
        raise PitchlineError(
            say("{place}: “{key}” must be a list. Give its heading double brackets.", place=place, key=key)
        )
    return entries


def _convert(table: Any, kind: type[Any], place: object) -> Any:
    # A misspelt key that was passed over would silently change how a learner is graded.
    for key in table if isinstance(table, dict) else ():
        if key not in _KEYS[kind]:
            raise PitchlineError(
                say(
                    "{place}: “{key}” is not a setting here. Use one of: {known}.",
                    place=place,
                    key=key,
                    known=", ".join(difflib.get_close_matches(key, _KEYS[kind], 1) or _KEYS[kind]),
                )
            )
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise PitchlineError(
            say(
                "{place}: {reason}. Correct that setting; the pack format page has an example of each.",
                place=place,
                reason=str(error).replace("`$.", "`"),
            )
        ) from error
