"""Choosing among a word's readings by what stands around it. The rules are in assets/text/context.txt."""

import re
from collections import defaultdict
from functools import cache

from tutor.mandarin.text.lexicon import LEXICON, Reading, Word, parse_readings

_CONTEXT_WORDS = 6
_RULE = re.compile(r"(?P<left>[^<]*)(?:<(?P<tag_before>.*)>)?_(?:<(?P<tag_after>.*)>)?(?P<right>.*)")


@cache
def rules() -> dict[str, list[tuple[str, str]]]:
    """For each simplified word, its (readings, context) in the order in which they are tried."""
    table: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for line in LEXICON.with_name("context.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            word, readings, *contexts = line.split()
            table[word] += [(readings, context) for context in contexts or ["_"]]
    return dict(table)


def _fits(context: str, before: list[Word], after: list[Word]) -> bool:
    rule = _RULE.fullmatch(context)
    assert rule, context
    for tags, neighbours in ((rule["tag_before"], before[-1:]), (rule["tag_after"], after[:1])):
        if tags and not (neighbours and re.match(tags, neighbours[0].tag)):
            return False
    left, right = ("".join(word.simplified for word in side) for side in (before, after))
    return bool(re.search(f"(?:{rule['left']})$", left) and re.match(rule["right"], right))


def readings_in_context(words: list[Word], index: int) -> tuple[Reading, ...]:
    """The readings that are possible for one word of a phrase, the likeliest first."""
    word = words[index]
    before, after = words[max(0, index - _CONTEXT_WORDS) : index], words[index + 1 :][:_CONTEXT_WORDS]
    for written, context in rules().get(word.simplified, ()):
        readings = parse_readings(written)
        if len(word.text) == 1 and word.text != word.simplified:
            # Traditional characters keep apart what simplified ones merge: 乾 and 幹, 隻 and 只.
            readings = tuple(r for r in readings if r in word.usual + word.rare)
        if readings and _fits(context, before, after):
            return readings
    return word.usual
