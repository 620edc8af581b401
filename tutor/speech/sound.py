"""Speech to play, with the times of its syllables or words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tutor.audio.samples import RATE, Samples, duration, excerpt
from tutor.messages import Message, say
from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats, Span, frame_at, shifted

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
        start = self._start_of(units)
        samples = excerpt(self.samples, start, said[-1][1] + _EDGE)
        from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
        faded = samples * np.minimum(1, from_edge / (0.01 * RATE), dtype=np.float32)
        return Sound(faded, shifted(spans, -start))

    def _start_of(self, units: range) -> float:
        return max(0.0, next(span for span in self.spans[units.start : units.stop] if span)[0] - _EDGE)


ModelKind = Literal["recorded", "synthetic", "hummed"]


@dataclass(frozen=True, eq=False)
class ModelSound(Sound):
    """What a learner copies, with the melody that is drawn for it."""

    kind: ModelKind
    credit: Message  # a whole sentence for the screen: who speaks
    hertz: Floats  # every `STEP`
    commands: Commands
    profile: VoiceProfile | None = None  # None where each sentence is scaled by its own pitch
    has_others: bool = False  # other voices have the same text

    def only(self, units: range) -> ModelSound | None:
        """Those syllables or words, as a text of their own."""
        if (part := self.part(units)) is None:
            return None
        start = self._start_of(units)
        end = start + duration(part.samples)
        return replace(
            self,
            samples=part.samples,
            spans=part.spans[units.start : units.stop],
            hertz=self.hertz[frame_at(start) : frame_at(end) + 1],
            commands=self.commands.within(start, end).delayed(-start),
        )


def voice_credit(name: str | Message) -> Message:
    return say("Voice: {name}.", name=name)
