"""The aligner's sound units: an initial, then a final in three parts."""

import re
from functools import cache

import numpy as np

from tutor.mandarin.text.spelling import initial_and_final, is_erhua
from tutor.speech.track import Floats

INITIALS = "b p m f d t n l g k h j q x zh ch sh r z c s".split()
# Finals are spelled out in full; `ii` and `iii` are the buzzed vowels of zi and zhi.
FINALS = (
    "a ai an ang ao e ei en eng er o ong ou i ia ian iang iao ie in ing iong iou ii iii "
    "u ua uai uan uang uei uen uo v van ve vn"
).split()
PARTS = 3
STATES = ("silence", *INITIALS, *(f"{final}.{part}" for final in FINALS for part in range(PARTS)))
SILENCE = 0
VOICED_INITIALS = ("m", "n", "l", "r")

_INDEX = {name: index for index, name in enumerate(STATES)}
# Finals that pinyin abbreviates, and those too rare to learn, which borrow their nearest neighbour.
_FULL_FORMS = {"iu": "iou", "ui": "uei", "un": "uen", "ueng": "uen", "io": "iao", "iai": "ia"}


def _units(base: str) -> tuple[str, str]:
    if not re.search("[aeiouv]", base):
        return "", "en"  # the hummed interjections m, n, ng and hm
    initial, final = initial_and_final(base)
    if not final:
        return initial, "ii" if initial in ("z", "c", "s") else "iii"
    if final == "o" and initial in ("b", "p", "m", "f"):
        return initial, "uo"
    return initial, _FULL_FORMS.get(final, final)


@cache
def states_of(base: str) -> tuple[int, ...]:
    """The states that a syllable passes through, as indices into `STATES`. The last three are its final."""
    initial, final = _units(base)
    names = [f"{final}.0", "er.1", "er.2"] if is_erhua(base) else [f"{final}.{part}" for part in range(PARTS)]
    return tuple(_INDEX[name] for name in ([initial] if initial else []) + names)


def sound_kinds(base: str) -> list[bool]:
    """What nudges pitch whatever the tone: the initial's manner, a close vowel, a nasal ending."""
    initial, final = _units(base)
    manners = ([""], VOICED_INITIALS, "b d g z zh j".split(), "p t k c ch q".split(), "f s sh x h".split())
    return [*(initial in manner for manner in manners), not re.search("[ao]", final), "n" in final]


# The rough sound of each final's start, middle and end; N is any nasal, E the neutral vowel.
_VOWELS = dict(
    zip(
        FINALS,
        "aaa aai aaN aaN aau EEE eei EEN EEN Err ooo oou ouN iii iaa ieN iaN iau iee iiN iiN ioN iou EEE rrr "
        "uuu uaa uai uaN uaN uei uEN uoo vvv veN vee vvN".split(),
        strict=True,
    )
)
# Sounds that learners and dialects put in one another's place.
_CONFUSED = (
    "b p", "d t", "g k h", "f h", "j q x zh ch sh z c s", "t q ch c", "d j zh z", "n l r", "m n N",
    "a E", "a o", "e E", "e i", "o E", "o u", "i v", "u v", "E r", "i r", "i E", "u E",
)  # fmt: skip


@cache
def likeness() -> Floats:
    """How well each heard state (row) stands in for each wanted one (column), from near 0 to 1."""
    sounds = ["", *INITIALS, *(_VOWELS[final][part] for final in FINALS for part in range(PARTS))]
    same = np.equal.outer(sounds, sounds)
    table = np.where(same, 0.25, 0.002)
    for group in _CONFUSED:
        members = np.isin(sounds, group.split())
        table[np.outer(members, members) & ~same] = 0.08
    np.fill_diagonal(table, 1)
    table[SILENCE, SILENCE] = 0.2  # it is far commoner than any one sound, so the network leans to it
    return table.astype(np.float32)
