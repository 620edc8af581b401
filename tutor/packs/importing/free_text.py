"""Items from text that is not a table: prose, or a list typed with spaces."""

import re
from itertools import groupby, pairwise

from tutor.errors import PitchlineError
from tutor.mandarin.text.reader import is_mandarin, read_text
from tutor.packs.importing.headers import Row
from tutor.speech.hanzi import HANZI

_NUMBERING = re.compile(rf"^(\d{{1,4}}([.)](?!\d)\s+|[.)、．]\s*(?=[{HANZI}]))|[-•*]\s+)")
_GAP = r"[\s,，;；:：=–—()（）\[\]-]"
_WORD_THEN_GLOSS = re.compile(rf"([^A-Za-z]*[{HANZI}][。？！?!]?){_GAP}+([^{HANZI}]+)")
_LONGEST_MANDARIN_ITEM = 30


def english_rows(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """One row for each line, except that a paragraph wrapped over several lines is one passage."""
    items = []
    for _, group in groupby(enumerate(rows), lambda pair: pair[1].line - pair[0]):
        block = [row for _, row in group]
        lines = [_NUMBERING.sub("", row.cell(0)) for row in block]
        if _is_wrapped(lines):
            items.append(Row(block[0].line, (" ".join(lines),)))
        else:
            items += [Row(row.line, (line,)) for row, line in zip(block, lines, strict=True)]
    return tuple(items)


def mandarin_rows(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Rows of text, reading and meaning from lines such as "老师 lǎoshī teacher"; a paragraph by sentence."""
    items = []
    for row in rows:
        line = _NUMBERING.sub("", row.cell(0))
        if len(line) < 300 and (found := _WORD_THEN_GLOSS.fullmatch(line)) and re.search(r"\w", found[2]):
            items.append(Row(row.line, (found[1], *_reading_and_meaning(found[1], found[2]))))
        elif len(re.findall(f"[{HANZI}]", line)) > _LONGEST_MANDARIN_ITEM:
            sentences = re.findall(r"[^。！？!?]+[。！？!?”」’]*", line)
            items += [Row(row.line, (sentence.strip(),)) for sentence in sentences if sentence.strip()]
        else:
            items.append(Row(row.line, (line,)))
    return tuple(items)


def _is_wrapped(lines: list[str]) -> bool:
    return any(
        len(line) >= 40 and not re.search("[.?!]\\W*$", line) and following[:1].islower()
        for line, following in pairwise(lines)
    )


def _reading_and_meaning(text: str, gloss: str) -> tuple[str, str]:
    gaps = [*re.finditer(f"{_GAP}+|$", gloss)]
    for gap in gaps[: len(text)]:
        reading = gloss[: gap.start()]
        try:
            if is_mandarin(reading) and read_text(text, reading=reading):
                return reading, gloss[gap.end() :]
        except PitchlineError:
            continue
    return "", gloss
