"""An English prompt, and the result of a reading of one."""

from dataclasses import dataclass, field, replace
from typing import Self

from tutor.english.hearing.template import Bank
from tutor.english.judging.scores import PASSING_COMPLETENESS, PASSING_SCORE, Prosody
from tutor.speech.result import Lang, Prompt, Result, Tiers
from tutor.speech.track import Span
from tutor.speech.verdicts import Verdict


@dataclass(frozen=True, eq=False)
class ReadingPrompt(Prompt):
    lang = "en"
    bank: Bank = field(default_factory=dict)
    weights: tuple[float, ...] = ()  # PRI weights, one a sentence; none means the default ones
    distances: bool = True  # report DTW and EMD, which no default score needs and which are slow to load

    @property
    def effort(self) -> int:
        return 2 * len(self.text.split())

    @property
    def correctable(self) -> bool:
        return any(self.bank.values())

    def for_listening(self) -> Self:
        return replace(self, bank={})


@dataclass(frozen=True, eq=False, kw_only=True)
class ReadingResult(Result):
    lang: Lang = "en"
    prosody: Prosody

    @property
    def outcome(self) -> Verdict:
        if self.prosody.score < PASSING_SCORE:
            return "wrong"
        return "right" if self.prosody.completeness >= PASSING_COMPLETENESS else "unsure"

    @property
    def unit_times(self) -> list[Span | None]:
        return [span for sentence in self.prosody.sentences for span in sentence.word_times]

    @property
    def tiers(self) -> Tiers:
        read = [each for each in self.prosody.sentences if each.start is not None and each.end is not None]
        words = [word for sentence in read for word in sentence.words]
        return {
            "sentences": [((each.start or 0, each.end or 0), each.text) for each in read],
            "words": [(word.times, word.text) for word in words],
            "marks": [(word.times, word.mark) for word in words if word.mark],
        }
