"""The judgement of an English reading. Scores run from 0 to 100, and times from the start of the take."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from tutor.english.text.reader import TextRange
from tutor.messages import Message, say
from tutor.speech.fujisaki import Commands
from tutor.speech.track import Span

if TYPE_CHECKING:
    from tutor.english.hearing.hearing import SentenceHearing

PASSING_SCORE = 70  # where the band "clear" begins
PASSING_COMPLETENESS = 0.9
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

    @property
    def times(self) -> Span | None:
        return None if self.start is None or self.end is None else (self.start, self.end)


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
        return [word.times for word in self.words]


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
    if score >= PASSING_SCORE:
        return say("clear")
    return say("uneven") if score >= 50 else say("halting")


def unscored(hearing: SentenceHearing, weight: float) -> SentenceScore:
    """Its words and times in the take, for a method to add its scores to."""
    sentence, spoken = hearing.sentence, hearing.spoken
    words = tuple(
        WordResult(
            word.text, word.span, round(spoken.offset + said.start, 2), round(spoken.offset + said.end, 2)
        )
        if spoken and (said := spoken.words[place])
        else WordResult(word.text, word.span, None, None, "unread")
        for place, word in enumerate(sentence.words)
    )
    unread = SentenceScore(sentence.text, sentence.span, weight, words)
    if spoken is None:
        return unread
    return replace(
        unread,
        start=spoken.offset,
        end=round(spoken.offset + spoken.duration, 2),
        commands=spoken.commands,
    )


def fault_name(kind: str) -> Message:
    return {
        "extra_pause": say("A pause inside a phrase"),
        "missing_pause": say("A missing pause"),
        "missed_emphasis": say("A missed emphasis"),
        "extra_emphasis": say("A misplaced emphasis"),
        "wrong_stress": say("Stress on the wrong syllable"),
        "should_rise": say("A fall where the voice should rise"),
        "should_fall": say("A rise where the voice should fall"),
        "drawn_out": say("A weak word drawn out"),
        "monotone": say("A monotone"),
        "rushed": say("Rushing"),
    }.get(kind, say("A word misread or left out"))
