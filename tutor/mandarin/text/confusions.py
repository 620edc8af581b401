"""Syllables that learners say in one another's place, and those that regional accents merge."""

from functools import cache

from tutor.mandarin.text.spelling import BASES, initial_and_final, without_erhua

# Sounds are named as `initial_and_final` names them: the final of zi and zhi is empty.
_CONFUSED_INITIALS = (
    "b p", "d t", "g k", "z c", "zh ch", "j q", "z zh j", "c ch q", "s sh x", "n l r", "f h",
)  # fmt: skip
_CONFUSED_FINALS = (
    "an ang", "en eng", "in ing", "ian iang", "uan uang", "un ong", "un ueng", "vn iong",
    "u v", "i v", "ie ve", "ian van", "in vn", "ou uo ao", "iu iao",
)  # fmt: skip
# What the south and Taiwan say for a standard sound.
_REGIONAL_INITIALS = {"zh": "z", "ch": "c", "sh": "s", "r": "l", "n": "l", "l": "n", "f": "h", "h": "f"}
_REGIONAL_FINALS = {"ing": "in", "in": "ing", "eng": "en", "en": "eng"}
_SPELLED = {initial_and_final(base): base for base in sorted(BASES)}
# After j, q and x a syllable takes the same final with i or ü before it: sha and xia, shu and xu.
_AFTER_PALATAL = {
    "": "i", "a": "ia", "e": "ie", "ao": "iao", "ou": "iu", "an": "ian", "en": "in", "ang": "iang",
    "eng": "ing", "ong": "iong", "u": "v", "uo": "ve", "uan": "van", "un": "vn",
}  # fmt: skip
_ELSEWHERE = {palatal: plain for plain, palatal in _AFTER_PALATAL.items()}
_PALATALS = ("j", "q", "x")


def _others(sound: str, groups: tuple[str, ...]) -> set[str]:
    return {other for group in map(str.split, groups) if sound in group for other in group} - {sound}


def _with_initial(initial: str, other: str, final: str) -> tuple[str, str]:
    if (initial in _PALATALS) == (other in _PALATALS):
        return other, final
    return other, (_AFTER_PALATAL if other in _PALATALS else _ELSEWHERE).get(final, final)


def _syllables(sounds: list[tuple[str, str]]) -> tuple[str, ...]:
    return tuple(sorted({_SPELLED[each] for each in sounds if each in _SPELLED}))


@cache
def with_confused_initial(base: str) -> tuple[str, ...]:
    initial, final = initial_and_final(base)
    return _syllables(
        [_with_initial(initial, other, final) for other in _others(initial, _CONFUSED_INITIALS)]
    )


@cache
def with_confused_final(base: str) -> tuple[str, ...]:
    initial, final = initial_and_final(base)
    return _syllables([(initial, other) for other in _others(final, _CONFUSED_FINALS)])


def confused_with(base: str) -> tuple[str, ...]:
    """The real syllables, toneless, that differ from this one by one sound that learners mix up."""
    return with_confused_initial(base) + with_confused_final(base)


@cache
def regional_forms(base: str) -> tuple[str, ...]:
    """The syllable itself, without erhua, and what a southern or Taiwan accent makes of it."""
    initial, final = initial_and_final(base)
    initials = initial, _REGIONAL_INITIALS.get(initial, initial)
    finals = final, _REGIONAL_FINALS.get(final, final)
    merged = _syllables([(first, last) for first in initials for last in finals])
    return tuple(dict.fromkeys((without_erhua(base), *merged)))
