"""One sentence as somebody read it, kept as measurements."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tutor.english.text.phones import SpokenWord
from tutor.english.text.reader import Sentence, sentence_key, split_words
from tutor.speech.fujisaki import Commands
from tutor.speech.track import STEP, Floats, PitchTrack, Span

# Raise it with a new aligner or pitch tracker, and packs measure their recordings again.
MEASUREMENT_VERSION = 1


@dataclass(frozen=True, eq=False)
class Template:
    """A good reading in a bank, and also the form in which a learner's sentence is compared with one.

    Times count from the start of the first word.
    """

    text: str
    voice: str
    synthetic: bool
    offset: float  # where time 0 lies in the recording that was measured
    words: tuple[SpokenWord | None, ...]  # one for each word of the text; None where it was not read
    hertz: NDArray[np.float16]  # every 10 ms, NaN where unvoiced
    loudness_db: NDArray[np.float16]
    commands: Commands
    version: int = MEASUREMENT_VERSION  # of what measured it

    def __post_init__(self) -> None:
        edges = [edge for word in self.words if word for edge in word.edges]
        if len(self.words) != len(split_words(self.text)) or not edges or edges != sorted(edges):
            raise ValueError("a template needs the times of its words, in order")
        if self.hertz.ndim != 1 or self.hertz.shape != self.loudness_db.shape:
            raise ValueError("a template needs one pitch and one loudness for each frame")
        if not len(self.hertz) or abs(len(self.hertz) * STEP - edges[-1]) > 3 * STEP:
            raise ValueError("a template's pitch must last as long as its words")
        commands = self.commands
        numbers = [self.offset, commands.base_hz, commands.alpha, commands.beta, commands.gamma]
        numbers += [number for command in (*commands.phrases, *commands.accents) for number in command]
        finite = np.isfinite(numbers).all() and np.isfinite(self.loudness_db).all()
        if not finite or np.isinf(self.hertz).any() or (self.hertz <= 0).any():
            raise ValueError("a template's measurements must be finite, and its pitch above zero")

    @property
    def key(self) -> str:
        return sentence_key(self.text)

    @cached_property
    def sentence(self) -> Sentence:
        return Sentence(self.text, (0, len(self.text)), split_words(self.text))

    @cached_property
    def pitch(self) -> PitchTrack:
        return PitchTrack(self.hertz.astype(float), self.loudness_db.astype(float))

    @property
    def duration(self) -> float:
        return max(word.end for word in self.words if word)

    @property
    def word_times(self) -> list[Span | None]:
        return [(word.start, word.end) if word else None for word in self.words]

    def anchors(self, word_times: Sequence[Span | None]) -> tuple[Floats, Floats]:
        """Matching times, (theirs, ours), at the edges of the words that another reading shares with this."""
        pairs = [
            (theirs, ours)
            for theirs, ours in zip(word_times, self.word_times, strict=True)
            if theirs and ours
        ]
        return np.ravel([theirs for theirs, _ in pairs]), np.ravel([ours for _, ours in pairs])

    def hertz_along(self, word_times: Sequence[Span | None], times: Floats) -> Floats:
        """This reading's pitch at `times` of another one, word under word; NaN outside and where unvoiced."""
        theirs, ours = self.anchors(word_times)
        if not len(theirs):
            return np.full(len(times), np.nan)
        frames = np.round(np.interp(times, theirs, ours) / STEP).astype(int)
        inside = (times >= theirs[0]) & (times <= theirs[-1])
        return np.where(inside, self.pitch.hertz.take(frames, mode="clip"), np.nan)


Bank = dict[str, tuple[Template, ...]]  # by sentence key
