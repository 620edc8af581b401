"""One cell of the class table: Pitchline's verdicts with the teacher's word on top."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.classes.model import Attempt, Mark
from tutor.classes.syllables import Sounds, Tone
from tutor.english.judging.scores import PASSING_COMPLETENESS, PASSING_SCORE, Prosody, band_of, fault_name
from tutor.english.result import ReadingResult
from tutor.languages import LANGUAGES
from tutor.mandarin.judging.wording import tip_lines
from tutor.mandarin.result import ToneResult, item_outcome
from tutor.messages import Message, say
from tutor.speech.result import Result
from tutor.speech.verdicts import Strictness, Verdict, worst

# Scores this near the pass mark could fall on either side of it with another microphone.
_BORDERLINE_POINTS = 4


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
        """Whether its tones were judged by other models than today's."""
        result = self.attempt.result
        return isinstance(result, ToneResult) and result.models != LANGUAGES[result.lang].models

    @property
    def prosody(self) -> Prosody | None:
        result = self.attempt.result
        return result.prosody if isinstance(result, ReadingResult) else None

    @property
    def refusal(self) -> Message | None:
        return self.attempt.result.message if self.attempt.result.status != "ok" else None

    @cached_property
    def tones(self) -> tuple[Tone, ...]:
        result = self.attempt.result.at_strictness(self.strictness)
        graded = result.syllables if isinstance(result, ToneResult) else ()
        return tuple(
            Tone(syllable, graded[place] if graded else None, self.mark.verdicts.get(place))
            for place, syllable in enumerate(self.attempt.syllables)
        )

    @cached_property
    def sounds(self) -> tuple[Sounds, ...]:
        """One for each tone. With the check off there are none, and the teacher's verdicts on them wait."""
        if self.attempt.sound_check == "off":
            return ()
        return tuple(
            Sounds(tone, tone.graded.sounds if tone.graded else None, self.mark.sounds.get(place))
            for place, tone in enumerate(self.tones)
        )

    @property
    def score(self) -> float | None:
        """English: the teacher's, or else Pitchline's."""
        return self.mark.score if self.mark.score is not None or not self.prosody else self.prosody.score

    @property
    def checked(self) -> bool:
        return bool(self.mark.verdicts or (self.mark.sounds and self.sounds)) or self.mark.score is not None

    @cached_property
    def doubt(self) -> Message | None:
        """Why the teacher should listen to its tones or its reading, until they have."""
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

    @property
    def sounds_doubt(self) -> Message | None:
        unsure = [each.tone.syllable.marked for each in self.sounds if each.final == "unsure"]
        if not unsure:
            return None
        return say("Pitchline is unsure of the sounds of {syllables}.", syllables=" ".join(unsure))

    @property
    def outcome(self) -> Verdict:
        """Of the item as a whole."""
        return item_outcome(self.melody_outcome, self.sounds_outcome)

    @property
    def sounds_outcome(self) -> Verdict | None:
        """None where they were not checked."""
        verdicts = [verdict for each in self.sounds if (verdict := each.final)]
        return worst(verdicts) if verdicts else None

    @cached_property
    def melody_outcome(self) -> Verdict:
        """Of the tones alone, or of the score."""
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
    def sounds_right(self) -> int:
        return sum(each.final == "right" for each in self.sounds)

    @property
    def sounds_decided(self) -> int:
        return sum(each.final in ("right", "wrong") for each in self.sounds)

    @property
    def band(self) -> Message | None:
        if self.mark.score is not None:
            return band_of(self.mark.score)
        return self.prosody.band if self.prosody else None

    def faults(self) -> Iterator[tuple[Message, str]]:
        """The kind of each error of tone or prosody, and the syllable or word that it was on."""
        for tone in self.tones:
            if tone.final == "wrong":
                yield tone.fault, tone.label
        for sentence in self.prosody.sentences if self.prosody else ():
            for advice in sentence.advice:
                where = sentence.text if advice.word is None else sentence.words[advice.word].text
                yield fault_name(advice.kind), where

    def sound_faults(self) -> Iterator[tuple[Message, str]]:
        return ((each.fault, each.tone.label) for each in self.sounds if each.final == "wrong")

    def tips(self) -> list[Message]:
        return tip_lines([(tone.syllable.marked, tone.tip) for tone in self.tones])

    def shown(self, result: Result) -> Result:
        """The full result with the verdicts that stand."""
        if not isinstance(result, ToneResult):
            return result
        return replace(result, syllables=tuple(each.shown for each in self.sounds or self.tones))
