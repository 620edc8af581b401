"""The ways in which the synthesiser can be asked for one text. If one is misheard, another may not be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

# Kokoro garbles the two ends of a short text, so it is given more than is played.
_BEFORE = ("", "", "ꭧɤ↘kɤ ʦɨ↘ tu↗ ʦwo↘ ", "tʰa→ ʂwo→tɤ ", "tu↗ ")
_AFTER = (" pa↘ tʰa→.", " pa↘.", " tɤ i↘sɨ.", " ka→ ʂɨ↘.", ".", ".")


@dataclass(frozen=True)
class Touch:
    """How one syllable is asked for, and drawn out."""

    shown_tone: int | None = (
        None  # told to the synthesiser in place of the real one, for another voice quality
    )
    doubled: bool = False  # its first vowel is written twice
    consonant: float = 1.35  # how much a fricative or aspirated initial is stretched
    nucleus: float = 0.55  # the share of the final's time that goes to its middle, and not its end
    emphasis: float = 0.0  # as for `melody_of`


@dataclass(frozen=True)
class Manner:
    before: str = ""
    after: str = _AFTER[0]
    speed: float = 0.8  # the synthesiser's own, before the sound is given our timing
    trim: float = 0.08  # the share of the last final that is left out
    spaced: bool = False  # each syllable is given as a word
    touches: Mapping[int, Touch] = field(default_factory=dict)

    def touch(self, place: int) -> Touch:
        return self.touches.get(place, Touch())


USUAL = Manner()


def varied(manner: Manner, tone_flaws: Sequence[int], sound_flaws: Sequence[int], random: Random) -> Manner:
    """Changed at the flawed syllables, and now and then as a whole."""
    touches = dict(manner.touches)
    for place, (tone, sound) in enumerate(zip(tone_flaws, sound_flaws, strict=True)):
        if tone or sound:
            touches[place] = Touch(
                shown_tone=random.choice((None, 1, 2, 4)),
                doubled=random.random() < 0.3,
                consonant=random.choice((1.0, 1.35, 1.7)),
                nucleus=random.choice((0.35, 0.55, 0.8)),
                emphasis=random.choice((0.0, 0.5, 1.0)) if tone else manner.touch(place).emphasis,
            )
    manner = replace(manner, touches=touches)
    if (tone_flaws[0] or sound_flaws[0]) and random.random() < 0.6:
        manner = replace(manner, before=random.choice(_BEFORE))
    if (tone_flaws[-1] or sound_flaws[-1]) and random.random() < 0.6:
        manner = replace(manner, after=random.choice(_AFTER), trim=random.choice((0.0, 0.1, 0.25)))
    if random.random() < 0.4:
        manner = replace(manner, speed=random.choice((0.65, 0.8, 1.0)), spaced=random.random() < 0.5)
    return manner
