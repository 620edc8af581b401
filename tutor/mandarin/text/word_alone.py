"""The word around one syllable of a text, and its tones when it is said alone."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.mandarin.text.lexicon import look_up
from tutor.mandarin.text.phrase import Draft, distinct
from tutor.mandarin.text.reader import draft_phrases, spoken, with_accepted
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.messages import say

_LONGEST_WORD = 4  # anything longer is pinyin or zhuyin that was run together, or too long to drill


def word_around(syllables: Sequence[Syllable], index: int) -> range | None:
    """A syllable's word, with any neighbour that its tones can't do without. None for a lone neutral tone."""
    word = _word_at(syllables, index)
    start, stop = word.start, word.stop
    if len(word) == 1 and _may_belong_to_next(syllables, index):
        stop = _word_at(syllables, stop).stop
    while _is_neutral(syllables[start]) and start and not syllables[start - 1].ends_phrase:
        start = _word_at(syllables, start - 1).start
    while _takes_tone_from_next(syllables[stop - 1]):
        stop = _word_at(syllables, stop).stop
    return None if all(map(_is_neutral, syllables[start:stop])) else range(start, stop)


def said_alone(
    text: str, word: range, *, reading: str | None = None, accepted: Sequence[Sequence[int]] | None = None
) -> tuple[Syllable, ...]:
    """Some syllables of what `read_text` gives for the same arguments, as a phrase of their own."""
    phrases = draft_phrases(text, reading)
    drafts = [replace(draft) for phrase in phrases for draft in phrase]
    in_text = [syllable for phrase in phrases for syllable in spoken(phrase)][word.start : word.stop]
    first, last = drafts[word.start], drafts[word.stop - 1]
    first.starts_word = True
    if first.tones[0] != NEUTRAL and NEUTRAL in first.tones:  # nothing is left for it to lean on
        first.tones, first.reason = tuple(tone for tone in first.tones if tone != NEUTRAL), None
    if not in_text[-1].ends_phrase and _is_written_risen(last):
        following = drafts[word.stop]
        if 3 in following.tones or _is_written_risen(following):
            last.written, last.tones = 3, (3,)
    alone = spoken(drafts[word.start : word.stop])
    if in_text[-1].tones[0] == 2 and alone[-1].tones[0] == 3:
        reason = say("Alone it keeps its third tone. In the sentence it rises, because a third tone follows.")
        alone[-1] = replace(alone[-1], reason=reason)
    if not accepted:
        return tuple(alone)
    authors = map(_authors_tones, accepted[word.start : word.stop], in_text, alone, strict=True)
    return with_accepted(alone, list(authors), text)


def _word_at(syllables: Sequence[Syllable], index: int) -> range:
    start, stop = index, index + 1
    while start and not syllables[start].starts_word:
        start -= 1
    while stop < len(syllables) and not syllables[stop].starts_word:
        stop += 1
    return range(start, stop) if stop - start <= _LONGEST_WORD else range(index, index + 1)


def _is_neutral(syllable: Syllable) -> bool:
    return syllable.tones[0] == NEUTRAL


def _may_belong_to_next(syllables: Sequence[Syllable], index: int) -> bool:
    """Pinyin is often typed a syllable at a time, and then only the tones hint at a word: ni3 hao3."""
    syllable = syllables[index]
    if syllable.hanzi or syllable.ends_phrase or _is_neutral(syllable):
        return False
    following = syllables[index + 1]
    return _is_neutral(following) or (syllable.tones[0] == 2 and following.written == 3)


def _takes_tone_from_next(syllable: Syllable) -> bool:
    """不, and 一 where it counts. Pinyin shows them only by their changed tones."""
    if syllable.ends_phrase:
        return False
    if syllable.hanzi:
        return syllable.hanzi == "不" or (syllable.hanzi == "一" and syllable.tones != (1,))
    return syllable.pinyin in ("bu2", "bu5") or (
        syllable.starts_word and syllable.pinyin in ("yi2", "yi4", "yi5")
    )


def _is_written_risen(draft: Draft) -> bool:
    """Whether the author's reading has a second tone where the dictionary has only a third."""
    character = look_up(draft.hanzi[0]) if draft.given and draft.written == 2 else None
    readings = {reading[0] for reading in character.usual} if character else set()
    return f"{draft.base}3" in readings and f"{draft.base}2" not in readings


def _authors_tones(given: Sequence[int], in_text: Syllable, alone: Syllable) -> Sequence[int]:
    """What the author chose among our tones for the sentence no longer holds, but what they added does."""
    if in_text.tones == alone.tones or not set(given) & set(in_text.tones):
        return given
    return distinct(*alone.tones, *(tone for tone in given if tone not in in_text.tones))
