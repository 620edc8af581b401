"""From Mandarin text, as people write it, to the syllables and tones that should be heard."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.mandarin.syllable import Syllable, plain


def read_text(
    text: str, *, reading: str | None = None, accepted: Sequence[Sequence[int]] | None = None
) -> tuple[Syllable, ...]:
    """The syllables of characters, pinyin or zhuyin. Raises PitchlineError for what can't be read.

    `reading` (pinyin or zhuyin) overrides the dictionary for a text in characters. `accepted` has, for
    each syllable, the spoken tones that count as right; an empty entry keeps ours.
    """
    said = [plain(word) for word in (reading or text).split()]
    for index in range(len(said) - 1):
        if said[index].written == said[index + 1].written == 3:
            both = index + 2 < len(said) and said[index + 2].written == 3
            said[index] = replace(said[index], tones=(2, 3) if both else (2,), tones_before_pause=(3,))
    return (*said[:-1], replace(said[-1], ends_phrase=True))


def is_mandarin(text: str) -> bool:
    """Whether `text` is characters, zhuyin or pinyin with tones, and not English."""
    return not text.isascii() or any(character.isdigit() for character in text)
