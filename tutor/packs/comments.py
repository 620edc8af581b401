"""The comments of a `pack.toml`: which pack, lesson or item each was written on, and writing them back."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, count

from tutor.packs.model import Comment, Item, Lesson, Pack, Side

HEADING = ""
END_OF_FILE = "end"
_LISTS = ("lessons", "items", "recordings")
_TOKEN = re.compile(
    r"""
    (?P<comment> \#[^\r\n]* )
    | (?P<heading> \[\[ [ \t]* [l"'] [^]]* ]] )
    | (?P<key> [\w-]+ | "[^"\\\n]+" | '[^'\n]+' ) [ \t]* =
    | (?P<opening> [\[{] ) | (?P<closing> []}] )
    | "{3} (?: \\. | [^\\] )*? "{3,5} | '{3} .*? '{3,5} | " (?: \\. | [^"\\] )* " | '[^']*' | [\w.+-]+
    """,
    re.VERBOSE | re.DOTALL,
)

KeyPath = tuple[str | int, ...]  # such as ("lessons", 0, "items", 2, "reading")


def with_comments(pack: Pack, toml: str) -> Pack:
    """The pack that `toml` was found to hold, with each comment on the part that it stands by."""
    found: dict[KeyPath, list[tuple[KeyPath, Side, str]]] = defaultdict(list)
    for place, side, text in _comments(toml):
        depth = 4 if place[2:3] == ("items",) and place[3:] else 2 if place[1:] else 0
        found[place[:depth]].append((place[depth:], side, text))

    def comments(owner: Pack | Lesson | Item, *where: str | int) -> tuple[Comment, ...]:
        return tuple(_comment(owner, *each) for each in found.get(where, ()))

    lessons = []
    for number, lesson in enumerate(pack.lessons):
        items = (
            replace(item, comments=own)
            if (own := comments(item, "lessons", number, "items", index))
            else item
            for index, item in enumerate(lesson.items)
        )
        lessons.append(replace(lesson, items=tuple(items), comments=comments(lesson, "lessons", number)))
    return replace(pack, lessons=tuple(lessons), comments=comments(pack))


def commented(lines: Mapping[str, str], comments: list[Comment]) -> str:
    """A table from its lines by key. A comment on a key that is no longer written goes to the table's end."""

    def at(key: str, side: Side) -> list[str]:
        return [each.text for each in comments if (each.key, each.side) == (key, side)]

    written: list[str] = []
    for key, line in lines.items():
        written += (
            [*at(key, "above"), "  ".join([line, *at(key, "beside")]), *at(key, "below")]
            if comments
            else [line]
        )
    written += [each.text for each in comments if each.key not in lines]
    return "\n".join(filter(None, written)) + "\n"


def _comment(owner: Pack | Lesson | Item, place: KeyPath, side: Side, text: str) -> Comment:
    match owner, place:
        case Item(recordings=recordings), ("recordings", int(index), *rest):
            return Comment(text, str(rest[0]) if rest else HEADING, side, recordings[index].file)
    return Comment(text, str(place[0]) if place else HEADING, side)


def _comments(toml: str) -> Iterator[tuple[KeyPath, Side, str]]:
    """A comment belongs to what follows it, unless it touches what precedes it and an empty line follows."""
    previous: KeyPath | None = None
    waiting: list[str] = []
    end, touches = 0, False
    for token, place in _tokens(toml):
        breaks, end = toml.count("\n", end, token.start()), token.end()
        if breaks > 1:
            if touches and previous is not None:
                yield from ((previous, "below", text) for text in waiting)
                waiting = []
            touches = False
        if not token["comment"]:
            yield from ((() if previous is None else place, "above", text) for text in waiting)
            previous, waiting, touches = place, [], True
        elif previous is not None and not breaks:
            yield previous, "beside", token[0]
        else:
            waiting.append(token[0])
    yield from ((previous if touches and previous else (END_OF_FILE,), "below", text) for text in waiting)


def _tokens(toml: str) -> Iterator[tuple[re.Match[str], KeyPath]]:
    """Each token of a manifest that is known to be valid, and the place in the pack that it is part of."""
    table: KeyPath = ()
    place: KeyPath = ()
    numbers: list[int] = []
    brackets: list[tuple[KeyPath, Iterator[int] | None]] = []  # those still open; an array counts its values
    for token in _TOKEN.finditer(toml):
        if token["heading"]:
            depth = token[0].count(".")
            numbers = [*numbers[:depth], numbers[depth] + 1 if numbers[depth:] else 0]
            place = table = tuple(chain(*zip(_LISTS, numbers, strict=False)))
        elif token["key"]:
            place = (*(brackets[-1][0] if brackets else table), token["key"].strip("\"'"))
        elif token["closing"]:
            place = brackets.pop()[0]
        elif not token["comment"]:
            if brackets and (values := brackets[-1][1]):
                place = (*brackets[-1][0], next(values))
            if token["opening"]:
                brackets.append((place, count() if token[0] == "[" else None))
        yield token, place
