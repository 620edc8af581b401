"""One syllable of a take. Its tone and its sounds each have Pitchline's verdict and the teacher's."""

from dataclasses import dataclass, replace

from tutor.classes.model import Judgement
from tutor.mandarin.judging import sound_wording, wording
from tutor.mandarin.judging.verdicts import SoundVerdict, SyllableVerdict
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.speech.verdicts import Verdict, verdict_name


def sounds_verdict_name(verdict: Verdict | None) -> Message:
    return verdict_name(verdict) if verdict else say("not checked")


@dataclass(frozen=True, slots=True)
class Tone:
    syllable: Syllable
    graded: SyllableVerdict | None  # None if the whole take was refused
    teacher: Judgement | None

    @property
    def machine(self) -> Verdict:
        return self.graded.verdict if self.graded else "unsure"

    @property
    def final(self) -> Verdict:
        return self.teacher or self.machine

    @property
    def expected(self) -> int:
        return (self.graded.expected if self.graded else self.syllable.tones)[0]

    @property
    def label(self) -> str:
        return f"{self.syllable.hanzi or ''} {self.syllable.marked}".strip()

    @property
    def fault(self) -> Message:
        return wording.fault_name(self.expected, self.graded)

    @property
    def shown(self) -> SyllableVerdict:
        """With the verdict that stands, and no advice on a tone that now counts as right."""
        graded = self.graded or SyllableVerdict(self.syllable, self.syllable.tones)
        return replace(graded, verdict=self.final, advice=None if self.final == "right" else graded.advice)

    @property
    def tip(self) -> Message | None:
        return self.shown.tip


@dataclass(frozen=True, slots=True)
class Sounds:
    """The initial and the final. A verdict is None where they were not checked."""

    tone: Tone
    graded: SoundVerdict | None
    teacher: Judgement | None

    @property
    def machine(self) -> Verdict | None:
        return self.graded.verdict if self.graded else None

    @property
    def final(self) -> Verdict | None:
        return self.teacher or self.machine

    @property
    def fault(self) -> Message:
        return sound_wording.contrast_name(sound_wording.wrong_sound(self.shown))

    @property
    def standing(self) -> SoundVerdict | None:
        """Once overruled, what Pitchline heard and advised no longer holds."""
        if self.teacher in (None, self.machine):
            return self.graded
        return SoundVerdict(self.teacher, None, None)

    @property
    def shown(self) -> SyllableVerdict:
        return replace(self.tone.shown, sounds=self.standing)
