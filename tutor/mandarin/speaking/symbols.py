"""A syllable in the IPA that the synthesiser reads."""

import re

from tutor.mandarin.text.spelling import initial_and_final, is_erhua

_INITIALS = {
    "": "", "b": "p", "p": "pʰ", "m": "m", "f": "f", "d": "t", "t": "tʰ", "n": "n", "l": "l",
    "g": "k", "k": "kʰ", "h": "x", "j": "ʨ", "q": "ʨʰ", "x": "ɕ",
    "zh": "ꭧ", "ch": "ꭧʰ", "sh": "ʂ", "r": "ɻ", "z": "ʦ", "c": "ʦʰ", "s": "s",
}  # fmt: skip
_FINALS = {
    "": "ɨ", "a": "a", "o": "wo", "e": "ɤ", "ai": "ai", "ei": "ei", "ao": "au", "ou": "ou",
    "an": "an", "en": "ən", "ang": "aŋ", "eng": "əŋ", "ong": "ʊŋ", "er": "ɚ",
    "i": "i", "ia": "ja", "io": "jɔ", "ie": "je", "iai": "jai", "iao": "jau", "iu": "jou",
    "ian": "jɛn", "in": "in", "iang": "jaŋ", "ing": "iŋ", "iong": "jʊŋ",
    "u": "u", "ua": "wa", "uo": "wo", "uai": "wai", "ui": "wei",
    "uan": "wan", "un": "wən", "uang": "waŋ", "ueng": "wəŋ",
    "v": "y", "ve": "ɥe", "van": "ɥɛn", "vn": "yn",
}  # fmt: skip
_ARROWS = {1: "→", 2: "↗", 3: "↓", 4: "↘", 5: ""}


def symbols_of(base: str, tone: int) -> tuple[str, str]:
    """The initial, and the final with its tone, which goes between the vowel and a nasal."""
    initial, final = initial_and_final(base)
    sounds = "ɔ" if (initial, final) == ("", "o") else _FINALS[final]
    vowel = sounds.rstrip("nŋ")
    coda = sounds.removeprefix(vowel)
    if is_erhua(base):
        # The r takes the place of -n, -ng and the end of ai and ei.
        vowel, coda = re.sub("ɛ|ai", "a", re.sub("ei|ɨ", "ə", vowel)), "ɚ"
    return _INITIALS[initial], vowel + _ARROWS[tone] + coda
