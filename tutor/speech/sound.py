"""Speech to play, with the times of its syllables or words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tutor.audio.samples import RATE, Samples, excerpt
from tutor.messages import Message, say
from tutor.speech.track import Span, shifted

_EDGE = 0.03


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples
    spans: Sequence[Span | None]  # of each syllable or word of the text

    def part(self, units: range) -> Sound | None:
        """Only those syllables or words, faded at the cuts. None if they were not said."""
        spans = [span if index in units else None for index, span in enumerate(self.spans)]
        said = [span for span in spans if span]
        if not said:
            return None
        start = max(0.0, said[0][0] - _EDGE)
        samples = excerpt(self.samples, start, said[-1][1] + _EDGE)
        from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
        faded = samples * np.minimum(1, from_edge / (0.01 * RATE), dtype=np.float32)
        return Sound(faded, shifted(spans, -start))


@dataclass(frozen=True, eq=False)
class ModelSound(Sound):
    """What a learner copies."""

    kind: Literal["recorded", "assembled", "hummed", "synthetic"]
    credit: Message  # a whole sentence for the screen: who speaks, and whether it is assembled

    @property
    def is_stand_in(self) -> bool:
        return self.kind in ("hummed", "assembled")


def voice_credit(name: str | Message) -> Message:
    return say("Voice: {name}.", name=name)
