"""How well Pitchline agrees with the teacher, on the takes that the teacher has checked."""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import get_args

from tutor.classes.gradebook import Gradebook
from tutor.classes.model import Judgement, Student
from tutor.classes.statistics import correlation, cross_correlation, equal_error_rate
from tutor.classes.syllables import Tone
from tutor.english.judging.scores import PASSING_SCORE
from tutor.messages import Message, say
from tutor.speech.verdicts import Strictness

AGREEING_POINTS = 10  # one step of the experts' scale
FEWEST_FOR_A_SUGGESTION = 10


@dataclass(frozen=True)
class Agreement:
    """A measure is NaN until the teacher has checked both good and bad takes."""

    agreed: int = 0
    compared: int = 0  # what both decided
    unsure: int = 0  # what only the teacher decided
    cc: float = math.nan
    correlation: float = math.nan
    eer: float = math.nan
    cc_by_tone: dict[int, float] = field(default_factory=dict)
    suggested: Strictness | None = None  # None with too little to go on

    @property
    def summary(self) -> Message:
        if not self.compared:
            return say(
                "Open a few takes and give your own verdict to see how well Pitchline agrees with you."
            )
        counts = say(
            "Pitchline agrees with you on {agreed} of {compared}.", agreed=self.agreed, compared=self.compared
        )
        if not self.unsure:
            return counts
        return say("{counts} You settled {unsure} more that it left open.", counts=counts, unsure=self.unsure)


def agreement(book: Gradebook) -> Agreement:
    return _on_tones(book) if book.homework.tonal else _on_scores(book)


def _on_scores(book: Gradebook) -> Agreement:
    marked = [(cell.mark.score, cell.prosody) for _, _, cell in book.cells() if cell.mark.score is not None]
    pairs = [(teacher, prosody.score) for teacher, prosody in marked if prosody]
    teacher, machine = [each for each, _ in pairs], [each for _, each in pairs]
    return Agreement(
        sum(abs(theirs - ours) <= AGREEING_POINTS for theirs, ours in pairs),
        len(pairs),
        len(marked) - len(pairs),
        cross_correlation(
            [each < PASSING_SCORE for each in teacher], [each < PASSING_SCORE for each in machine]
        ),
        correlation(teacher, machine),
        equal_error_rate(
            [ours for theirs, ours in pairs if theirs >= PASSING_SCORE],
            [ours for theirs, ours in pairs if theirs < PASSING_SCORE],
        ),
    )


def _on_tones(book: Gradebook) -> Agreement:
    by_student = _judged(book, book.homework.strictness)
    tones = [tone for own in by_student.values() for tone in own]
    decided = [tone for tone in tones if tone.machine != "unsure"]
    supports = _supports_by_models(book)
    support = max(supports, key=len, default=[])
    return Agreement(
        sum(tone.machine == tone.teacher for tone in decided),
        len(decided),
        len(tones) - len(decided),
        _cc(tones),
        correlation(
            [fmean(tone.teacher == "wrong" for tone in own) for own in by_student.values()],
            [fmean(tone.machine == "wrong" for tone in own) for own in by_student.values()],
        ),
        equal_error_rate(
            [value for teacher, value in support if teacher == "right"],
            [value for teacher, value in support if teacher == "wrong"],
        ),
        {number: _cc([tone for tone in tones if tone.expected == number]) for number in (1, 2, 3, 4)},
        _best_strictness(book) if sum(map(len, supports)) >= FEWEST_FOR_A_SUGGESTION else None,
    )


def _supports_by_models(book: Gradebook) -> list[list[tuple[Judgement, float]]]:
    """The teacher's verdicts with Pitchline's support. Those of different models are not on one scale."""
    found = defaultdict(list)
    for _, _, cell in book.cells():
        for tone in cell.tones if cell.checked else ():
            if tone.teacher and tone.graded and tone.graded.support is not None:
                found[cell.attempt.result.models].append((tone.teacher, tone.graded.support))
    return list(found.values())


def _judged(book: Gradebook, strictness: Strictness) -> dict[Student, list[Tone]]:
    judged = defaultdict(list)
    for student, _, cell in book.cells():
        for tone in replace(cell, strictness=strictness).tones if cell.checked else ():
            if tone.teacher:
                judged[student].append(tone)
    return judged


def _cc(tones: list[Tone]) -> float:
    return cross_correlation(
        [tone.teacher == "wrong" for tone in tones], [tone.machine == "wrong" for tone in tones]
    )


def _best_strictness(book: Gradebook) -> Strictness:
    """Doubt costs half of what a contradiction does. Of equals, the level in use stays."""

    def cost(strictness: Strictness) -> float:
        tones = (tone for own in _judged(book, strictness).values() for tone in own)
        return sum(0.5 if tone.machine == "unsure" else tone.machine != tone.teacher for tone in tones)

    return min((book.homework.strictness, *get_args(Strictness)), key=cost)
