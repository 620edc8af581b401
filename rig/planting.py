"""Wrong tones planted in a prompt, so that a good speaker is wrong there."""

from dataclasses import replace

import numpy as np

from tutor.mandarin.text.confusions import confused_with
from tutor.mandarin.text.syllable import NEUTRAL, Syllable


def counts(syllable: Syllable) -> bool:
    """Neutral tones and doubtful labels are left out of every figure."""
    return len(syllable.tones) == 1 and syllable.tones != (NEUTRAL,)


def planted(syllables: tuple[Syllable, ...], share: float, rng: np.random.Generator) -> tuple[Syllable, ...]:
    """The prompt with other tones on some syllables. No change makes or breaks a pair of third tones."""
    prompt = list(syllables)
    for index in np.flatnonzero(rng.random(len(prompt)) < share):
        syllable = prompt[index]
        beside_third = any(
            3 in (other.written, *other.tones)
            for other in prompt[max(0, index - 1) : index] + prompt[index + 1 : index + 2]
        )
        if (
            counts(syllable)
            and syllable.tones == (syllable.written,)
            and not (beside_third and syllable.written == 3)
        ):
            tone = int(
                rng.choice([tone for tone in (1, 2, 4, 3)[: 4 - beside_third] if tone != syllable.written])
            )
            prompt[index] = replace(syllable, written=tone, tones=(tone,), tones_before_pause=())
    return tuple(prompt)


def with_confused_sound(syllables: tuple[Syllable, ...], rng: np.random.Generator) -> tuple[Syllable, ...]:
    """The prompt with one syllable changed for one that learners confuse it with, if it has any."""
    changes = [(index, other) for index, each in enumerate(syllables) for other in confused_with(each.base)]
    if not changes:
        return syllables
    index, other = changes[rng.integers(len(changes))]
    return (*syllables[:index], replace(syllables[index], base=other), *syllables[index + 1 :])
