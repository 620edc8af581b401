"""One cell of the class table: Pitchline's verdicts with the teacher's word on top."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.classes.model import Attempt, Judgement, Mark
from tutor.english.judging.scores import PASSING_COMPLETENESS, PASSING_SCORE, Prosody, band_of, fault_name
from tutor.english.result import ReadingResult
from tutor.languages import LANGUAGES
from tutor.mandarin.judging import wording
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.result import ToneResult
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.speech.result import Result
from tutor.speech.verdicts import Strictness, Verdict

# Scores this near the pass mark could fall on either side of it with another microphone.
_BORDERLINE_POINTS = 4


@dataclass(frozen=True)
class Tone:
    """One syllable of a take."""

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


@dataclass(frozen=True, eq=False)
class Cell:
    attempt: Attempt
    mark: Mark
    strictness: Strictness
    earlier_comment: str = ""  # on an attempt before it, while this one stands and has none of its own

    @property
    def comment(self) -> str:
        return self.mark.comment or self.earlier_comment

    @property
    def remark(self) -> Message | str:
        """The comment, for a reader who must not take it for one on another recording."""
        if self.earlier_comment:
            return say("On an earlier take: {comment}", comment=self.earlier_comment)
        return self.comment

    @property
    def outdated(self) -> bool:
        """Whether today's bounds can't decide its tones from what was stored."""
        result = self.attempt.result
        return isinstance(result, ToneResult) and not (
            self.attempt.full_evidence and result.models == LANGUAGES[result.lang].models
        )

    @property
    def prosody(self) -> Prosody | None:
        result = self.attempt.result
        return result.prosody if isinstance(result, ReadingResult) else None

    @property
    def refusal(self) -> Message | None:
        return self.attempt.result.message if self.attempt.result.status != "ok" else None

    @cached_property
    def tones(self) -> tuple[Tone, ...]:
        graded = self._decided()
        return tuple(
            Tone(syllable, graded[place] if graded else None, self.mark.verdicts.get(place))
            for place, syllable in enumerate(self.attempt.syllables)
        )

    @property
    def score(self) -> float | None:
        """English: the teacher's, or else Pitchline's."""
        return self.mark.score if self.mark.score is not None or not self.prosody else self.prosody.score

    @property
    def checked(self) -> bool:
        return bool(self.mark.verdicts) or self.mark.score is not None

    @cached_property
    def doubt(self) -> Message | None:
        """Why the teacher should listen to this one, until they have."""
        if self.mark.score is not None or (self.tones and all(tone.final != "unsure" for tone in self.tones)):
            return None
        if self.refusal:
            return self.refusal
        if not self.prosody:
            unsure = " ".join(tone.syllable.marked for tone in self.tones if tone.final == "unsure")
            return say("Pitchline is unsure of {syllables}.", syllables=unsure)
        if self.prosody.completeness < PASSING_COMPLETENESS:
            return say("Only {percent}% of it was read.", percent=round(100 * self.prosody.completeness))
        if abs(self.prosody.score - PASSING_SCORE) < _BORDERLINE_POINTS:
            return say("The score is close to the pass mark of {score}.", score=PASSING_SCORE)
        return None

    @cached_property
    def outcome(self) -> Verdict:
        if self.doubt:
            return "unsure"
        if self.score is not None:
            return "right" if self.score >= PASSING_SCORE else "wrong"
        return "right" if self.tones_right == len(self.tones) else "wrong"

    @property
    def tones_right(self) -> int:
        return sum(tone.final == "right" for tone in self.tones)

    @property
    def tones_decided(self) -> int:
        return sum(tone.final != "unsure" for tone in self.tones)

    @property
    def band(self) -> Message | None:
        if self.mark.score is not None:
            return band_of(self.mark.score)
        return self.prosody.band if self.prosody else None

    def faults(self) -> Iterator[tuple[Message, str]]:
        """Each error's kind, and the syllable or word that it was on."""
        for tone in self.tones:
            if tone.final == "wrong":
                yield tone.fault, tone.label
        for sentence in self.prosody.sentences if self.prosody else ():
            for advice in sentence.advice:
                where = sentence.text if advice.word is None else sentence.words[advice.word].text
                yield fault_name(advice.kind), where

    def shown(self, result: Result) -> Result:
        """The full result with the verdicts that stand, and no advice on a tone that now counts as right."""
        if not isinstance(result, ToneResult):
            return result
        standing = (
            replace(graded, verdict=tone.final, advice=None if tone.final == "right" else graded.advice)
            for tone in self.tones
            if (graded := tone.graded)
        )
        return replace(result, syllables=tuple(standing))

    def _decided(self) -> Sequence[SyllableVerdict]:
        if not isinstance(result := self.attempt.result, ToneResult):
            return ()
        if result.strictness == self.strictness or not self.outdated:
            return result.at_strictness(self.strictness).syllables
        verdicts = zip(result.syllables, self.attempt.verdicts[self.strictness], strict=True)
        return [replace(each, verdict=verdict) for each, verdict in verdicts]
