"""A recording of an English text, aligned and measured."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.audio.samples import Samples
from tutor.english.phones import TimeSpan
from tutor.english.template import Template
from tutor.english.text import Sentence
from tutor.speech.track import Floats, PitchTrack


@dataclass(frozen=True, eq=False)
class SentenceReading:
    sentence: Sentence
    spoken: Template | None  # None if it was not read
    sound: Floats | None = None  # the encoder's summary of how it sounds
    fits: tuple[float, ...] = ()  # for each word, how well the sound matches it: 0 at best, NaN if not read
    repeated: frozenset[int] = frozenset()  # the words that were said again
    stray_seconds: float = 0.0  # fillers and false starts


@dataclass(frozen=True, eq=False)
class Reading:
    text: str
    pitch: PitchTrack  # of the whole take
    sentences: tuple[SentenceReading, ...]

    @property
    def completeness(self) -> float:
        """The share of the words that were read."""
        read = sum(word is not None for each in self.sentences if each.spoken for word in each.spoken.words)
        return read / sum(len(each.sentence.words) for each in self.sentences)


def listen(samples: Samples, text: str) -> Reading:
    """Raises PitchlineError with the status no_speech, too_noisy or text_mismatch."""
    raise NotImplementedError


def measure_templates(
    samples: Samples, text: str, *, voice: str, synthetic: bool, word_times: Sequence[TimeSpan] | None = None
) -> list[Template]:
    """A template for each sentence that was read. `word_times`, one for each word, overrule the aligner."""
    raise NotImplementedError
