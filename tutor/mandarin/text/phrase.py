"""A phrase while its tones are being worked out, rule by rule."""

from dataclasses import dataclass

from tutor.mandarin.text.lexicon import Word
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message

_CONTEXT = 8


@dataclass
class Draft:
    """One character, or one syllable of pinyin or zhuyin."""

    base: str  # "r" for the 儿 of erhua, until it joins the syllable before it
    written: int
    tones: tuple[int, ...]
    starts_word: bool
    tight: bool  # it groups with the next syllable before either groups with another
    hanzi: str = ""
    simplified: str = " "
    word: Word | None = None
    offset: int = 0  # within the word
    given: bool = False  # by a reading that the author wrote
    reason: Message | None = None
    alternatives: tuple[str, ...] = ()
    tones_before_pause: tuple[int, ...] = ()
    punctuation: str = ""

    @property
    def tag(self) -> str:
        return self.word.tag if self.word else ""

    @property
    def alone(self) -> bool:
        """Whether it is a word of one character."""
        return self.word is not None and len(self.word.text) == 1

    @property
    def ends_word(self) -> bool:
        return self.word is not None and self.offset == len(self.word.text) - 1

    def frozen(self, *, ends_phrase: bool) -> Syllable:
        return Syllable(
            self.hanzi or None,
            self.base,
            self.written,
            self.tones,
            self.reason,
            self.tones_before_pause,
            self.starts_word,
            ends_phrase,
            self.alternatives,
            self.punctuation,
        )


def around(phrase: list[Draft], index: int) -> tuple[str, str]:
    """The simplified characters just before and just after one syllable."""
    before, after = phrase[max(0, index - _CONTEXT) : index], phrase[index + 1 : index + 1 + _CONTEXT]
    return "".join(draft.simplified for draft in before), "".join(draft.simplified for draft in after)


def distinct(*tones: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(tones))
