"""The one place where evidence about a tone becomes a verdict."""

from dataclasses import dataclass, replace

from tutor.mandarin.text.syllable import NONE_OF_THESE, Syllable
from tutor.messages import Message
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import PitchTrack, Span
from tutor.speech.verdicts import Strictness, Verdict


@dataclass(frozen=True)
class ToneEvidence:
    """All that decides one syllable, whatever the strictness and whatever a later calibration says."""

    chances: tuple[float, ...]  # of no tone, then of tones 1 to 5; none in a result of format 1
    support: float | None  # the probability of an expected tone; None where no verdict can rest on it
    verdicts: dict[Strictness, Verdict]
    advice: Message | None = None  # what to change if it is wrong, or why it can't be judged
    tip: Message | None = None  # what would make it better if it is right

    def excused(self) -> ToneEvidence:
        """Where something other than the speaker could have made it look wrong."""
        verdicts = self.verdicts.items()
        return replace(
            self, verdicts={level: "unsure" if each == "wrong" else each for level, each in verdicts}
        )


@dataclass(frozen=True)
class SoundVerdict:
    """On a syllable's initial and final, whatever its tone."""

    verdict: Verdict
    heard: str | None  # toneless pinyin, as `Syllable.base`; None where nothing was heard clearly
    advice: Message | None  # how to make the right sound, if it is wrong


@dataclass(frozen=True)
class SyllableVerdict:
    syllable: Syllable
    expected: tuple[int, ...]  # the tones that counted as right in this take
    heard: int | None = None  # None for a contour that is none of the tones, or a syllable left out
    verdict: Verdict = "unsure"
    confidence: float = 0.0  # the probability of what was heard
    start: float | None = None  # None for a syllable left out
    end: float | None = None
    advice: Message | None = None
    support: float | None = None  # None where no verdict rests on it
    evidence: ToneEvidence | None = None  # None where strictness has no say
    sounds: SoundVerdict | None = None  # None where they were not checked

    @property
    def tip(self) -> Message | None:
        return self.evidence.tip if self.evidence and self.verdict == "right" else None

    @property
    def span(self) -> Span | None:
        return None if self.start is None or self.end is None else (self.start, self.end)


@dataclass(frozen=True)
class ToneGrade:
    syllables: tuple[SyllableVerdict, ...]
    pitch: PitchTrack
    profile: VoiceProfile  # after this take
    other_voice: bool = False


def decide(syllable: SyllableVerdict, strictness: Strictness) -> SyllableVerdict:
    """The verdict that its evidence gives, and what goes with that."""
    if (evidence := syllable.evidence) is None:
        return syllable
    verdict = evidence.verdicts[strictness]
    advice = evidence.advice if verdict == "wrong" or evidence.support is None else None
    decided = replace(syllable, verdict=verdict, support=evidence.support, advice=advice)
    candidates = [
        tone
        for tone in range(len(evidence.chances))
        if verdict == "unsure" or (tone in syllable.expected) == (verdict == "right")
    ]
    if not candidates:
        return decided
    heard = max(candidates, key=evidence.chances.__getitem__)
    return replace(
        decided, heard=None if heard == NONE_OF_THESE else heard, confidence=evidence.chances[heard]
    )
