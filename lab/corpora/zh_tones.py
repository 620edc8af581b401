"""The tones that a corpus speaker is taken to have said."""

from dataclasses import replace
from functools import cache

from lab.corpora.zh_natives import Utterance
from tutor.errors import PitchlineError
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import NEUTRAL, Syllable, plain


def spoken(clip: Utterance) -> tuple[Syllable, ...]:
    """A syllable with more than one tone has a doubtful label."""
    if clip.row.get("pinyin_kind") == "spoken" or len(clip.pinyin) == 1:
        return tuple(map(plain, clip.pinyin))
    syllables = _with_sandhi(clip.text, tuple(clip.pinyin))
    if clip.corpus != "zh-words":
        return syllables
    # The words were read from a list, so where it has a neutral tone, so has the speaker.
    return tuple(
        replace(syllable, tones=(NEUTRAL,)) if pinyin.endswith("5") else syllable
        for syllable, pinyin in zip(syllables, clip.pinyin, strict=True)
    )


@cache
def _with_sandhi(text: str, pinyin: tuple[str, ...]) -> tuple[Syllable, ...]:
    """Our reading of the characters; where the corpus reads them otherwise, either."""
    try:
        ours = read_text(text)
    except PitchlineError:
        ours = ()
    listed = list(map(plain, pinyin))
    if len(ours) != len(listed):
        return tuple(replace(syllable, tones=(1, 2, 3, 4, 5)) for syllable in listed)
    return tuple(
        mine
        if mine.base == theirs.base and theirs.written in (mine.written, *mine.tones)
        else replace(mine, base=theirs.base, tones=tuple({*mine.tones, theirs.written}))
        for mine, theirs in zip(ours, listed, strict=True)
    )
