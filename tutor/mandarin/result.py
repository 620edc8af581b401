"""A Mandarin prompt, and the result of a take of one."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tutor.mandarin.judging.verdicts import SyllableVerdict, decide
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.result import Lang, Prompt, Result, Tiers
from tutor.speech.track import Span
from tutor.speech.verdicts import Strictness, Verdict, worst

Normalization = Literal["none", "mean", "meanvar", "cdf"]
# `regional` also accepts what southern and Taiwan accents merge.
SoundCheck = Literal["standard", "regional", "off"]


@dataclass(frozen=True, eq=False)
class TonePrompt(Prompt):
    lang = "zh"
    syllables: tuple[Syllable, ...]
    normalize: Normalization = "cdf"  # for the method of Wei et al.
    sound_check: SoundCheck = "standard"

    @property
    def effort(self) -> int:
        return len(self.syllables)

    @property
    def sounds(self) -> object:
        return [syllable.base for syllable in self.syllables]


@dataclass(frozen=True, eq=False, kw_only=True)
class ToneResult(Result):
    lang: Lang = "zh"
    syllables: tuple[SyllableVerdict, ...]
    strictness: Strictness | None = None  # that of the verdicts; format 1 did not keep it

    @property
    def outcome(self) -> Verdict:
        return worst(each.verdict for each in self.syllables)

    @property
    def unit_times(self) -> list[Span | None]:
        return [each.span for each in self.syllables]

    @property
    def tiers(self) -> Tiers:
        return {
            "syllables": [(each.span, each.syllable.pinyin) for each in self.syllables],
            "heard": [(each.span, str(each.heard or "?")) for each in self.syllables],
            "verdicts": [(each.span, each.verdict) for each in self.syllables],
        }

    def at_strictness(self, strictness: Strictness) -> Self:
        if strictness == self.strictness:
            return self
        decided = (decide(each, strictness) for each in self.syllables)
        return replace(self, syllables=tuple(decided), strictness=strictness)

    def excused(self) -> Self:
        syllables = tuple(
            replace(each, evidence=each.evidence and each.evidence.excused()) for each in self.syllables
        )
        return replace(self, syllables=syllables, strictness=None).at_strictness(
            self.strictness or "standard"
        )
