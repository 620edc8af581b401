"""A Mandarin prompt, and the result of a take of one."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tutor.mandarin.judging.verdicts import SoundVerdict, SyllableVerdict, decide
from tutor.mandarin.text.confusions import confused_with
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.result import Lang, Prompt, Result, Tiers
from tutor.speech.track import Span
from tutor.speech.verdicts import Strictness, Verdict, worst

Normalization = Literal["none", "mean", "meanvar", "cdf"]
# `regional` also accepts what southern and Taiwan accents merge.
SoundCheck = Literal["standard", "regional", "off"]


def item_outcome(tones: Verdict, sounds: Verdict | None) -> Verdict:
    """Of a syllable or a whole item. A wrong sound fails it; an unsure one does not hold it back."""
    return "wrong" if sounds == "wrong" else tones


@dataclass(frozen=True, eq=False)
class TonePrompt(Prompt):
    lang = "zh"
    syllables: tuple[Syllable, ...]
    normalize: Normalization = "cdf"  # for the method of Wei et al.
    sound_check: SoundCheck = "standard"

    @property
    def effort(self) -> int:
        return len(self.syllables)

    def resembles(self, other: Self) -> bool:
        return len(self.syllables) == len(other.syllables) and all(
            own.base in (theirs.base, *confused_with(theirs.base))
            for own, theirs in zip(self.syllables, other.syllables, strict=True)
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class ToneResult(Result):
    lang: Lang = "zh"
    syllables: tuple[SyllableVerdict, ...]
    strictness: Strictness | None = None  # that of the verdicts; format 1 did not keep it

    @property
    def tones_outcome(self) -> Verdict:
        return worst(each.verdict for each in self.syllables)

    @property
    def sound_verdicts(self) -> list[Verdict]:
        """Of the syllables whose sounds were checked."""
        return [each.sounds.verdict for each in self.syllables if each.sounds]

    @property
    def sounds_outcome(self) -> Verdict | None:
        return worst(checked) if (checked := self.sound_verdicts) else None

    @property
    def outcome(self) -> Verdict:
        return item_outcome(self.tones_outcome, self.sounds_outcome)

    @property
    def unit_times(self) -> list[Span | None]:
        return [each.span for each in self.syllables]

    @property
    def tiers(self) -> Tiers:
        tiers: Tiers = {
            "syllables": [(each.span, each.syllable.pinyin) for each in self.syllables],
            "heard": [(each.span, str(each.heard or "?")) for each in self.syllables],
            "verdicts": [(each.span, each.verdict) for each in self.syllables],
        }
        if sounds := [(each.span, _label(each.sounds)) for each in self.syllables if each.sounds]:
            tiers["sounds"] = sounds
        return tiers

    def at_strictness(self, strictness: Strictness) -> Self:
        if strictness == self.strictness:
            return self
        decided = (decide(each, strictness) for each in self.syllables)
        return replace(self, syllables=tuple(decided), strictness=strictness)

    def excused(self) -> Self:
        syllables = tuple(
            replace(each, evidence=each.evidence and each.evidence.excused(), sounds=_excused(each.sounds))
            for each in self.syllables
        )
        return replace(self, syllables=syllables, strictness=None).at_strictness(
            self.strictness or "standard"
        )


def _label(sounds: SoundVerdict) -> str:
    return f"wrong: {sounds.heard}" if sounds.verdict == "wrong" and sounds.heard else sounds.verdict


def _excused(sounds: SoundVerdict | None) -> SoundVerdict | None:
    return replace(sounds, verdict="unsure", advice=None) if sounds and sounds.verdict == "wrong" else sounds
