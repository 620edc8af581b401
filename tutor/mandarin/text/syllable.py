"""One syllable of a Mandarin text: how it is written, and which tones count as right."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tutor.mandarin.text.spelling import to_marked, to_zhuyin
from tutor.messages import Message

NEUTRAL = 5
NONE_OF_THESE = 0  # the tone network's class for a contour that is no tone


@dataclass(frozen=True)
class Syllable:
    hanzi: str | None  # None when the text was pinyin or zhuyin; two characters for erhua
    base: str  # toneless pinyin, with v for ü and erhua as one syllable: "nar"
    written: int  # the dictionary's tone
    tones: tuple[int, ...]  # the spoken tones that count as right, the one that we teach first
    reason: Message | None = None  # why the spoken tone is not simply the written one
    tones_before_pause: tuple[int, ...] = ()  # also right when the speaker pauses after this syllable
    starts_word: bool = True
    ends_phrase: bool = False  # punctuation or the end of the text follows
    alternatives: tuple[str, ...] = ()  # other readings of a doubtful polyphone, as numbered pinyin
    # That which follows it. It shapes the model and the picture, never a verdict, and results don't keep it.
    punctuation: str = field(default="", compare=False)

    @property
    def pinyin(self) -> str:
        """The dictionary form with a tone number: "ni3"."""
        return f"{self.base}{self.written}"

    @property
    def marked(self) -> str:
        """The dictionary form with a tone mark: "nǐ"."""
        return to_marked(self.base, self.written)

    @property
    def zhuyin(self) -> str:
        return to_zhuyin(self.base, self.written)


def phrases_of(syllables: Sequence[Syllable]) -> list[Sequence[Syllable]]:
    ends = [index + 1 for index, syllable in enumerate(syllables[:-1]) if syllable.ends_phrase]
    return [syllables[start:end] for start, end in pairwise([0, *ends, len(syllables)])]


def plain(pinyin: str) -> Syllable:
    """The syllable for numbered pinyin such as "ni3", said as written."""
    tone = int(pinyin[-1])
    return Syllable(None, pinyin[:-1], tone, (tone,))
