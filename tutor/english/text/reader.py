"""English text as sentences and words, each with its place in the text."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

TextRange = tuple[int, int]
Break = Literal["", ",", ".", "?", "!"]

ABBREVIATIONS = {
    "mr": "mister", "mrs": "missus", "ms": "miz", "dr": "doctor|drive", "prof": "professor",
    "st": "saint|street", "mt": "mount", "rev": "reverend", "capt": "captain", "gen": "general",
    "sgt": "sergeant", "vs": "versus", "e.g": "for example|e g", "i.e": "that is|i e",
    "approx": "approximately", "fig": "figure|fig", "no": "no|number", "vol": "volume", "pp": "pages",
    "etc": "et cetera", "jr": "junior", "sr": "senior", "ave": "avenue", "rd": "road", "blvd": "boulevard",
    "inc": "incorporated|ink", "ltd": "limited", "co": "company|co", "dept": "department",
    "jan": "january|jan", "feb": "february", "mar": "march|mar", "apr": "april", "jun": "june",
    "jul": "july", "aug": "august", "sep": "september", "sept": "september", "oct": "october",
    "nov": "november", "dec": "december", "mon": "monday", "tue": "tuesday", "tues": "tuesday",
    "thu": "thursday", "thurs": "thursday", "fri": "friday",
    "km": "kilometers|kilometer|k m", "kg": "kilograms|kilogram|kilos", "cm": "centimeters|centimeter",
    "mm": "millimeters|mm", "ml": "milliliters", "lb": "pounds|pound", "lbs": "pounds", "oz": "ounces|ounce",
    "ft": "feet|foot", "mph": "miles per hour|miles an hour|m p h", "min": "minutes|min", "hrs": "hours",
}  # fmt: skip
_NEVER_LAST = {"mr", "mrs", "ms", "dr", "prof", "mt", "rev", "capt", "gen", "sgt", "vs", "e.g", "i.e"}
_ALSO_WORDS = {"no", "fig", "mar", "jan", "min", "co"}  # abbreviations only before a number
_REPORTING = re.compile(
    r"(\w+\.? ){0,3}(said|says|asked|asks|cried|shouted|called|replied|answered|whispered|wondered)"
    r"\b[^\"“]*?[.,]"
)
_WORD = re.compile(
    r"[$£€#]?[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad]|['’ʼ\-‐‑&°](?=[^\W_])"
    r"|(?<=\d)[.,:/–](?=\d)|(?<=\b[^\W\d_])\.(?=[^\W\d_]\b))*[%°]?"
    r"|(?<!\S)[&+=@](?!\S)"
)


@dataclass(frozen=True)
class Word:
    """What stands between spaces or dashes, less its punctuation: "well-known" and "$3.50" are one each."""

    text: str
    span: TextRange  # in the text that was split
    before_break: Break  # the punctuation after it; colons, dashes and brackets count as ","
    emphatic: bool  # written as *word*, or in capitals among small letters

    @property
    def plain(self) -> str:
        return plain_form(self.text)


@dataclass(frozen=True)
class Sentence:
    text: str
    span: TextRange
    words: tuple[Word, ...]

    @property
    def key(self) -> str:
        """The same for two texts that are read alike, whatever their case, quotes and spacing."""
        marked = (("*" if word.emphatic else "") + word.plain + word.before_break for word in self.words)
        return " ".join(marked).removesuffix(".")


def plain_form(word: str) -> str:
    """In small letters, with straight apostrophes and hyphens, and no accents."""
    letters = unicodedata.normalize("NFKD", word.casefold()).translate(
        str.maketrans("’ʼ‐‑", "''--", "\u00ad")
    )
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=256)
def split_sentences(text: str) -> tuple[Sentence, ...]:
    """Every sentence that has a word in it. A blank line ends one; a single line break does not."""
    found = list(_WORD.finditer(text))
    sentences, words, start = [], [], 0
    mixed_case = text != text.upper()
    for match, following in zip(found, [*found[1:], None], strict=False):
        gap = text[match.end() : following.start() if following else None]
        mark = _break_in(gap, match[0], following[0] if following else "")
        starred = gap.startswith("*") and text[: match.start()].endswith("*")
        shouted = mixed_case and len(match[0]) > 1 and match[0].isalpha() and match[0].isupper()
        words.append(Word(match[0], match.span(), mark, starred or shouted))
        if following is None or _ends_sentence(mark, gap, text[following.start() : following.start() + 120]):
            # Closing marks stay with this sentence, and opening ones go with the next.
            end = match.end() + len(re.sub(r"\s+\S*$", "", gap) if following else gap.rstrip())
            start = end - len(text[start:end].lstrip())
            sentences.append(Sentence(text[start:end], (start, end), tuple(words)))
            words, start = [], end
    return tuple(sentences)


def split_words(text: str) -> tuple[Word, ...]:
    return tuple(word for sentence in split_sentences(text) for word in sentence.words)


def sentence_key(text: str) -> str:
    """The key of a sentence's templates in a bank."""
    return " ".join(sentence.key for sentence in split_sentences(text))


def _break_in(gap: str, word: str, following: str) -> Break:
    if re.match(r"\.(?!\.)", gap) and _runs_on_after_dot(word, following):
        gap = gap[1:]
    if "?" in gap or "？" in gap:
        return "?"
    if "!" in gap or "！" in gap:
        return "!"
    if re.search(r"\.\s?\.|…", gap):
        return "," if following[:1].islower() else "."
    if re.search(r"\.(?!$)|。", gap if following else gap + " "):
        return "."
    return "," if re.search(r"[,;:，；：()\[\]—–]|\s-|-\s|--", gap) else ""


def _runs_on_after_dot(word: str, following: str) -> bool:
    plain = plain_form(word)
    if not following:
        return False
    if plain in _ALSO_WORDS:
        return following[0].isdigit()
    if plain in _NEVER_LAST:
        return True
    if len(word) == 1 and word.isupper():  # an initial, unless what follows is no name
        return word != "I" and (len(following) == 1 or not _opens_sentences(following))
    if plain == "st" or (plain in ABBREVIATIONS or re.fullmatch(r"[\d:]*\w(\.\w)+", plain)):
        return not following[0].isupper() or (
            plain in {"st", "u.s", "u.k"} and not _opens_sentences(following)
        )
    return False


def _opens_sentences(word: str) -> bool:
    return bool(
        re.fullmatch(
            r"(?i)(i|it|he|she|we|you|they|the|this|that|there|then|a|but|and|in|my)(['’]\w+)?", word
        )
    )


def _ends_sentence(mark: Break, gap: str, ahead: str) -> bool:
    if re.search(r"\n\s*\n", gap):
        return True
    if mark in {"?", "!"} and re.match(r"\S*[\"”’']", gap) and not re.search(r"\s[\"“‘']", gap):
        return not (ahead[0].islower() or _REPORTING.match(ahead))  # “Is it far?” Tom asked.
    return mark in {".", "?", "!"}
