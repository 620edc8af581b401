"""The ways in which a written word is read out: numbers, dates, times, money and abbreviations."""

import re
from itertools import islice, product

from tutor.english.text.reader import ABBREVIATIONS

MOST_FORMS = 8
_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_SIGNS = {
    "&": ["and"],
    "+": ["plus"],
    "=": ["equals", "is"],
    "@": ["at"],
    "%": ["percent"],
    "°": ["degrees"],
    "#": ["number"],
}
_CURRENCIES = {"$": ("dollar", "cents"), "£": ("pound", "pence"), "€": ("euro", "cents")}
_FRACTIONS = {
    "1/2": ["a half", "one half", "half", "and a half"],
    "1/4": ["a quarter", "one quarter"],
    "3/4": ["three quarters"],
}


def spoken_forms(plain: str) -> list[str]:
    """Each reading as words between spaces, the commonest first."""
    if plain in _SIGNS:
        return _SIGNS[plain]
    if plain in ABBREVIATIONS:
        return ABBREVIATIONS[plain].split("|")
    plain = plain.replace("⁄", "/")
    forms = _whole_forms(plain) or _joined(
        *(
            _piece_forms(piece)
            for piece in re.findall(r"[0-9]+|[^\W0-9_][^\W0-9_']*(?:'[^\W\d_]+)*|[&%°#]", plain)
        )
    )
    return list(dict.fromkeys(forms))[:MOST_FORMS]


def _whole_forms(plain: str) -> list[str]:
    if match := re.fullmatch(r"([$£€])([0-9,]{1,15})(?:\.([0-9]{2}))?", plain):
        return _money(match[1], int("0" + match[2].replace(",", "")), int(match[3] or 0))
    if plain[0] in _CURRENCIES:
        return _joined(spoken_forms(plain[1:]), [_CURRENCIES[plain[0]][0] + "s"])
    if match := re.fullmatch(r"([0-9]{1,2}):([0-9]{2})([ap]\.?m)?", plain):
        minutes = (
            ["", "o'clock"]
            if match[2] == "00"
            else [("oh " if match[2] < "10" else "") + _named(int(match[2]))]
        )
        return _joined([_named(int(match[1]))], minutes, [f"{match[3][0]} m" if match[3] else ""])
    if match := re.fullmatch(r"([0-9]{1,2})([ap])\.?m", plain):
        return [f"{_named(int(match[1]))} {match[2]} m"]
    if match := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", plain):
        return _dates(match[3], match[2], match[1])
    if match := re.fullmatch(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4}|[0-9]{2})", plain):
        return _dates(match[2], match[1], match[3]) + _dates(match[1], match[2], match[3])
    if plain in _FRACTIONS:
        return _FRACTIONS[plain]
    if match := re.fullmatch(r"([0-9])/([3-9]|10)", plain):
        part = _named(int(match[2]), "ordinal") + ("" if match[1] == "1" else "s")
        return _joined([_named(int(match[1]))], [part, _named(int(match[2]))])
    if match := re.fullmatch(r"([0-9]{1,9})(st|nd|rd|th)", plain):
        return _joined(["", "the"], [_named(int(match[1]), "ordinal")])
    if match := re.fullmatch(r"([0-9]{1,3}0)'?s", plain):
        return [re.sub("y$", "ie", _numbers(match[1])[0]) + "s"]
    if match := re.fullmatch(r"([0-9]{1,4})[-–]([0-9]{1,4})", plain):
        return _joined(_numbers(match[1])[:2], ["to", ""], _numbers(match[2])[:2])
    if match := re.fullmatch(r"([0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]+(?=\.))(?:\.([0-9]+))?([a-z%°]*)", plain):
        decimals = ["point " + _digits(match[2], zero) for zero in ("zero", "oh")] if match[2] else [""]
        return _joined(_numbers(match[1]), decimals, _piece_forms(match[3]))
    return []


def _piece_forms(piece: str) -> list[str]:
    if re.fullmatch("[0-9]+", piece):
        return _numbers(piece)
    return _SIGNS.get(piece) or ABBREVIATIONS.get(piece, piece).split("|")


def _joined(*choices: list[str]) -> list[str]:
    return [" ".join(filter(None, parts)) for parts in islice(product(*choices), 4 * MOST_FORMS)]


def _named(number: int, kind: str = "cardinal") -> str:
    from num2words import num2words

    return " ".join(re.findall("[a-z]+", num2words(number, to=kind)))


def _digits(digits: str, zero: str) -> str:
    return " ".join(zero if digit == "0" else _named(int(digit)) for digit in digits)


def _numbers(written: str) -> list[str]:
    digits = written.replace(",", "")
    singly = [_digits(digits, "oh"), _digits(digits, "zero")]
    if len(digits) > 15 or (len(digits) > 1 and digits[0] == "0"):
        return singly
    full = _named(int(digits))
    forms = [full, full.replace(" and ", " "), re.sub("^one (?=hundred|thousand|million)", "a ", full)]
    if len(written) == 4:
        forms.insert(0 if 1100 <= int(digits) < 2100 else 3, _named(int(digits), "year"))
    return list(dict.fromkeys(forms + (singly if len(digits) != 2 and "," not in written else [])))


def _money(sign: str, whole: int, hundredths: int) -> list[str]:
    unit, coins = _CURRENCIES[sign]
    amounts = _joined(_numbers(f"{whole:,}")[:3], [unit if whole == 1 else unit + "s"])
    if not hundredths:
        return amounts
    small = _named(hundredths)
    if not whole:
        return [f"{small} {coins}"]
    return [*_joined(amounts[:1], [small, f"and {small} {coins}"]), f"{_named(whole)} {small}"]


def _dates(day: str, month: str, year: str) -> list[str]:
    if not (1 <= int(month) <= 12 and 1 <= int(day) <= 31):
        return []
    name, ordinal = _MONTHS[int(month) - 1], _named(int(day), "ordinal")
    return _joined([f"{name} {ordinal}", f"the {ordinal} of {name}"], _numbers(year)[:2])
