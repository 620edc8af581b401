"""The syllables of Mandarin, and their spelling in pinyin and zhuyin."""

import re
import unicodedata

_FINALS_AFTER = {
    "": "a o e ai ei ao ou an en ang eng er",
    "b": "a o ai ei ao an en ang eng i ie iao ian in iang ing u",
    "p": "a o ai ei ao ou an en ang eng i ie iao ian in ing u",
    "m": "a o e ai ei ao ou an en ang eng i ie iao iu ian in ing u",
    "f": "a o ei ou an en ang eng iao u",
    "d": "a e ai ei ao ou an en ang eng ong i ia ie iao iu ian ing u uo ui uan un",
    "t": "a e ai ei ao ou an ang eng ong i ie iao ian ing u uo ui uan un",
    "n": "a e ai ei ao ou an en ang eng ong i ie iao iu ian in iang ing u uo uan un v ve",
    "l": "a o e ai ei ao ou an ang eng ong i ia ie iao iu ian in iang ing u uo uan un v ve",
    "g": "a e ai ei ao ou an en ang eng ong u ua uo uai ui uan un uang",
    "k": "a e ai ei ao ou an en ang eng ong u ua uo uai ui uan un uang",
    "h": "a e ai ei ao ou an en ang eng ong u ua uo uai ui uan un uang",
    "j": "i ia ie iao iu ian in iang ing iong u ue uan un",
    "q": "i ia ie iao iu ian in iang ing iong u ue uan un",
    "x": "i ia ie iao iu ian in iang ing iong u ue uan un",
    "zh": "a e ai ei ao ou an en ang eng ong i u ua uo uai ui uan un uang",
    "ch": "a e ai ao ou an en ang eng ong i u ua uo uai ui uan un uang",
    "sh": "a e ai ei ao ou an en ang eng i u ua uo uai ui uan un uang",
    "r": "e ao ou an en ang eng ong i u ua uo ui uan un",
    "z": "a e ai ei ao ou an en ang eng ong i u uo ui uan un",
    "c": "a e ai ei ao ou an en ang eng ong i u uo ui uan un",
    "s": "a e ai ao ou an en ang eng ong i u uo ui uan un",
    "y": "a o e ai ao ou an ang ong i in ing u ue uan un",
    "w": "a o ai ei an en ang eng u",
}
BASES = frozenset(initial + final for initial, finals in _FINALS_AFTER.items() for final in finals.split())

# Each with its zhuyin, in the order of a syllable chart.
INITIALS = dict(zip(_FINALS_AFTER, ["", *"ㄅㄆㄇㄈㄉㄊㄋㄌㄍㄎㄏㄐㄑㄒㄓㄔㄕㄖㄗㄘㄙ"], strict=False))
FINALS = {
    "": "", "a": "ㄚ", "o": "ㄛ", "e": "ㄜ", "ai": "ㄞ", "ei": "ㄟ", "ao": "ㄠ", "ou": "ㄡ",
    "an": "ㄢ", "en": "ㄣ", "ang": "ㄤ", "eng": "ㄥ", "ong": "ㄨㄥ", "er": "ㄦ",
    "i": "ㄧ", "ia": "ㄧㄚ", "io": "ㄧㄛ", "ie": "ㄧㄝ", "iai": "ㄧㄞ", "iao": "ㄧㄠ", "iu": "ㄧㄡ",
    "ian": "ㄧㄢ", "in": "ㄧㄣ", "iang": "ㄧㄤ", "ing": "ㄧㄥ", "iong": "ㄩㄥ",
    "u": "ㄨ", "ua": "ㄨㄚ", "uo": "ㄨㄛ", "uai": "ㄨㄞ", "ui": "ㄨㄟ",
    "uan": "ㄨㄢ", "un": "ㄨㄣ", "uang": "ㄨㄤ", "ueng": "ㄨㄥ",
    "v": "ㄩ", "ve": "ㄩㄝ", "van": "ㄩㄢ", "vn": "ㄩㄣ",
}  # fmt: skip
PINYIN_MARKS = {1: "\u0304", 2: "\u0301", 3: "\u030c", 4: "\u0300"}
ZHUYIN_MARKS = {1: "ˉ", 2: "ˊ", 3: "ˇ", 4: "ˋ", 5: "˙"}


def is_erhua(base: str) -> bool:
    return base.endswith("r") and base != "er"


def without_erhua(base: str) -> str:
    return base[:-1] if is_erhua(base) else base


def initial_and_final(base: str) -> tuple[str, str]:
    """The sounds behind the spelling, erhua aside: "you" is ("", "iu"), "ju" ("j", "v"), "shi" ("sh", "")."""
    base = without_erhua(base)
    if re.fullmatch("([zcs]h?|r)i", base):
        return base[:-1], ""
    for spelled, sound in (("yu", "v"), ("yi", "i"), ("y", "i"), ("wu", "u"), ("w", "u")):
        if base.startswith(spelled):
            final = sound + base.removeprefix(spelled)
            return "", {"iou": "iu", "uei": "ui", "uen": "un"}.get(final, final)
    final = base.lstrip("bpmfdtnlgkhjqxzcsr")
    initial = base.removesuffix(final)
    return initial, "v" + final[1:] if initial in ("j", "q", "x") and final[0] == "u" else final


def to_marked(base: str, tone: int) -> str:
    """Pinyin with a tone mark: ("lve", 4) is "lüè"."""
    vowel = re.search("[ae]|o(?=u)|[iouv](?![aeiouv])", base)
    end = vowel.end() if vowel else len(base)
    text = base[:end] + PINYIN_MARKS.get(tone, "") + base[end:]
    return unicodedata.normalize("NFC", text.replace("v", "ü"))


def to_zhuyin(base: str, tone: int = 1) -> str:
    """Zhuyin as printed in Taiwan: no mark for the first tone, and the neutral tone's dot in front."""
    initial, final = initial_and_final(base)
    letters = INITIALS[initial] + FINALS[final]
    marked = letters if tone == 1 else "˙" + letters if tone == 5 else letters + ZHUYIN_MARKS[tone]
    return marked + "ㄦ" * is_erhua(base)
