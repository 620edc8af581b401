"""From a run of characters to their dictionary readings."""

from collections.abc import Sequence

from tutor.mandarin.text.lexicon import Reading, Word, look_up, split_words, tight_joints
from tutor.mandarin.text.phrase import Draft, distinct
from tutor.mandarin.text.polyphones import readings_in_context
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say


def read_characters(text: str, given: Sequence[str] | None = None) -> list[Draft]:
    """A draft for each character. `given` has the author's own numbered pinyin for each."""
    words = split_words(text)
    drafts: list[Draft] = []
    for index, word in enumerate(words):
        readings = readings_in_context(words, index)
        if given:
            readings = _with_given(readings, tuple(given[len(drafts) : len(drafts) + len(word.text)]))
        joints = [*tight_joints(word, "".join(later.text for later in words[index + 1 : index + 2])), False]
        for offset in range(len(word.text)):
            draft = _draft(word, offset, [reading[offset] for reading in readings], joints[offset])
            draft.given = bool(given)
            if not given and word.text != word.simplified:
                draft.alternatives += _in_taiwan(word, offset, draft)
            drafts.append(draft)
    return drafts


def _with_given(ours: tuple[Reading, ...], given: Reading) -> tuple[Reading, ...]:
    """The author's reading, and those of ours that differ from it only in a neutral tone."""

    def agrees(one: str, other: str) -> bool:
        return one == other or (one[:-1] == other[:-1] and "5" in (one[-1], other[-1]))

    compatible = [reading for reading in ours if all(map(agrees, reading, given, strict=False))]
    return (given, *compatible) if len(given) > 1 else (given,)


def _draft(word: Word, offset: int, choices: list[str], tight: bool) -> Draft:
    first = choices[0]
    base, written = first[:-1], int(first[-1])
    # Erhua or not changes the number of syllables, so that choice can't be left open.
    others = [c for c in dict.fromkeys(choices) if c != first and "r5" not in (c, first)]
    doubtful = tuple(c for c in others if c[:-1] != base or NEUTRAL not in (written, int(c[-1])))
    tones = distinct(written, *(int(choice[-1]) for choice in others))
    draft = Draft(base, written, tones, offset == 0, tight, word.text[offset], word.simplified[offset], word)
    draft.offset, draft.alternatives = offset, doubtful
    if doubtful and len(tones) > 1:
        draft.reason = say("This character has more than one reading here, and each counts as right.")
    return draft


def _in_taiwan(word: Word, offset: int, draft: Draft) -> tuple[str, ...]:
    """Taiwan's reading, for the author of a text in traditional characters to choose if they teach it."""
    readings = [reading[offset] for reading in word.taiwan]
    character = look_up(draft.hanzi)
    if not readings and character and character.usual == ((f"{draft.base}{draft.written}",),):
        readings = [reading[0] for reading in character.taiwan if reading[0][:-1] == draft.base]
    found = {reading for reading in readings if int(reading[-1]) not in draft.tones}
    return tuple(sorted(found)) if draft.written != NEUTRAL else ()
