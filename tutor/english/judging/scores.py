"""The judgement of an English reading. Scores run from 0 to 100, and times from the start of the take."""

from dataclasses import dataclass
from typing import Literal

from tutor.english.text.reader import TextRange
from tutor.messages import Message, say
from tutor.speech.fujisaki import Commands
from tutor.speech.track import Span

Mark = Literal[
    "unread",
    "misread",
    "repeated",
    "extra_pause",  # after this word
    "missing_pause",  # after this word
    "missed_emphasis",
    "extra_emphasis",
    "wrong_stress",
    "should_rise",
    "should_fall",
    "drawn_out",
]


@dataclass(frozen=True)
class Parts:
    intonation: float
    stress: float
    rhythm: float
    fluency: float


@dataclass(frozen=True)
class WordResult:
    text: str
    span: TextRange  # in the whole text
    start: float | None  # None if it was not read
    end: float | None
    mark: Mark | None = None


@dataclass(frozen=True)
class Advice:
    message: Message
    kind: Mark | Literal["monotone", "rushed"]
    word: int | None  # its place in the sentence; None for the sentence as a whole


@dataclass(frozen=True)
class SentenceScore:
    text: str
    span: TextRange
    weight: float
    words: tuple[WordResult, ...]
    score: float | None = None  # None, like all that follows, if the sentence was not read
    start: float | None = None
    end: float | None = None
    commands: Commands | None = None  # the learner's, with times from `start`
    parts: Parts | None = None
    nearest: int | None = None  # the closest of this sentence's templates in the bank
    dtw: float | None = None
    emd: float | None = None
    advice: tuple[Advice, ...] = ()  # at most three, the most useful first

    @property
    def word_times(self) -> list[Span | None]:
        return [
            None if word.start is None or word.end is None else (word.start, word.end) for word in self.words
        ]


@dataclass(frozen=True)
class Prosody:
    score: float
    template_score: float | None  # None with no templates
    feature_score: float
    completeness: float  # the share of the words that were read
    parts: Parts | None  # the paper's method has none
    sentences: tuple[SentenceScore, ...]

    @property
    def band(self) -> Message:
        return say("incomplete") if self.completeness < 0.8 else band_of(self.score)


def band_of(score: float) -> Message:
    """A plain word for a score, so that a point or two is not over-read."""
    if score >= 85:
        return say("natural")
    if score >= 70:
        return say("clear")
    return say("uneven") if score >= 50 else say("halting")
