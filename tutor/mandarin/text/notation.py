"""Reading pinyin, with tone marks or tone numbers, and zhuyin."""

import re
import unicodedata
from functools import cache

from tutor.errors import PitchlineError
from tutor.mandarin.text.spelling import BASES, PINYIN_MARKS, ZHUYIN_MARKS, is_erhua, to_zhuyin, without_erhua
from tutor.messages import say

ZHUYIN = "ㄅ-ㄩˉˊˇˋ˙"
LATIN = "A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u036f"
NO_TONE = "0"  # in place of a tone number, where none was written

_LOOK_ALIKES = {"ɑ": "a", "ɡ": "g", "ı": "i", "’": "'", "ʼ": "'", "˙": "˙", "´": "ˊ", "`": "ˋ"}
_BREVE = (3, "\u0306")  # often typed for the third tone's caron
_TONE_OF_MARK = {mark: str(tone) for tone, mark in (*PINYIN_MARKS.items(), *ZHUYIN_MARKS.items(), _BREVE)}
_MARKS = "\u0304\u0301\u030c\u0300\u0306"
_LONGEST_SYLLABLE = 7
_PARTICLES = ("de", "le", "me", "men", "zi", "zhe", "ge")


def tidied(text: str) -> str:
    """`text` without full-width forms, look-alike letters and invisible characters."""
    visible = (c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    text = "".join(_LOOK_ALIKES.get(c) or unicodedata.normalize("NFKC", c) for c in visible)
    return unicodedata.normalize("NFC", text)


def _base(letters: str) -> str | None:
    base = re.sub("^([jqxy])v", r"\1u", re.sub("^([nl])ue", r"\1ve", letters))
    return base if without_erhua(base) in BASES and base != "err" else None


def _split_marked(run: str) -> list[str] | None:
    """Divide letters by pinyin's own rule: with no apostrophe, a syllable starts with a consonant."""
    letters = re.findall(f"([a-z])([{_MARKS}]*)", run)
    best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for end in range(1, len(letters) + 1):
        for start in range(max(0, end - _LONGEST_SYLLABLE), end):
            base = _base("".join(letter for letter, _ in letters[start:end]))
            marks = "".join(mark for _, mark in letters[start:end])
            if base and len(marks) <= 1 and start in best:
                cost = best[start][0] + 2 + 3 * (start > 0 and base[0] in "aoe") + is_erhua(base)
                if end not in best or cost < best[end][0]:
                    best[end] = cost, [*best[start][1], base + _TONE_OF_MARK.get(marks, NO_TONE)]
    return best[len(letters)][1] if len(letters) in best else None


def read_pinyin(word: str) -> list[str]:
    """One written word as numbered pinyin. A lone "r" comes back as "r5"."""
    text = unicodedata.normalize("NFD", word).lower()
    text = re.sub(f"u([{_MARKS}]?)[\u0308:]", r"v\1", text)
    text = re.sub(f"([1-5])r(?![a-z{_MARKS}])(?![1-4])5?", r"\1r5", text)
    text = re.sub(
        f"^(?=n[{_MARKS}]g?$|ng?[0-5]$)n([{_MARKS}]?)g?", r"e\1n", text
    )  # 嗯 is also spelled ń or ńg
    runs = re.findall(f"((?:[a-z][{_MARKS}]*)+)([0-5]?)['-]*", text)
    syllables: list[str] = []
    readable = "".join(map("".join, runs)) == re.sub("['-]", "", text)
    for run, digit in runs:
        found = ["r5"] if run == "r" and digit in ("", "0", "5") else _split_marked(run)
        if found and digit and run != "r":
            tone = "5" if digit == "0" else digit
            found = [found[0][:-1] + tone] if len(found) == 1 and found[0][-1] in (NO_TONE, tone) else None
        readable &= found is not None
        syllables += found or []
    if not readable or not syllables:
        raise PitchlineError(
            say(
                "“{word}” is not pinyin. Write characters, pinyin with tone marks or the numbers 1 to 5 "
                "(nǐ hǎo, ni3 hao3), or zhuyin.",
                word=word,
            )
        )
    return syllables


@cache
def _base_of_zhuyin() -> dict[str, str]:
    return {to_zhuyin(base): base for base in BASES}


def read_zhuyin(word: str) -> list[str]:
    """A run of zhuyin as numbered pinyin. The neutral tone's dot may stand before or after its syllable."""
    pieces = re.findall("(˙?)(ㄦ|(?=[ㄅ-ㄩ])[ㄅ-ㄙ]?[ㄧㄨㄩ]?[ㄚ-ㄥ]?)([ˉˊˇˋ˙1-5]?)", word)
    if "".join(map("".join, pieces)) != word or any(p[1] not in _base_of_zhuyin() for p in pieces):
        raise PitchlineError(say("“{word}” is not zhuyin. Check its letters and tone marks.", word=word))
    bases = [_base_of_zhuyin()[spelled] for _, spelled, _ in pieces]
    tones = [_TONE_OF_MARK.get(dot or mark, mark) for dot, _, mark in pieces]
    for index in range(len(pieces) - 1):
        # A dot between two unmarked syllables may belong to either: ㄇㄚ˙ㄇㄚ, but ㄨㄛˇㄉㄜ˙ㄕㄨ.
        if (
            pieces[index][2] == "˙"
            and not tones[index + 1]
            and (index == 0 or bases[index] not in _PARTICLES)
        ):
            tones[index : index + 2] = "", "5"
    # ㄦ has no first tone, so without a mark it is erhua.
    return [
        base + (tone or "1") if tone or base != "er" else "r5"
        for base, tone in zip(bases, tones, strict=True)
    ]
