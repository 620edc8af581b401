"""What to show before a reading: where good readings pause, what they stress and how they end."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.english.hearing.template import Template
from tutor.english.judging.delivery import delivery_of
from tutor.english.judging.measures import average
from tutor.english.text.plan import Movement, plan_of
from tutor.english.text.reader import TextRange

AUDIBLE_PAUSE = 0.1
STRESSED = 0.6  # of prominence


@dataclass(frozen=True)
class GuideWord:
    span: TextRange  # in the sentence's text
    stressed: bool
    pause_after: bool
    movement: Movement | None  # only on the last word


def guide(text: str, templates: Sequence[Template] = ()) -> tuple[GuideWord, ...]:
    """For one sentence: what most of its templates do, or with none, what its text suggests."""
    plan = plan_of(text)
    stressed, ending = plan.strong, plan.ending
    pauses = np.array([bool(word.before_break) for word in plan.words])
    if good := [delivery_of(template) for template in templates]:
        prominence = average([each.word_prominence for each in good])
        stressed = stressed & (prominence >= min(STRESSED, np.fmax.reduce(prominence[stressed], initial=-9)))
        # Good readers may mark a comma by slowing alone, so that a few pauses there are enough.
        pauses = np.mean([each.pauses >= AUDIBLE_PAUSE for each in good], axis=0) >= np.where(
            pauses, 0.25, 0.5
        )
        endings = [each.ending for each in good]
        ending = next((way for way in endings if way and endings.count(way) > len(good) / 2), ending)
    last = len(plan.words) - 1
    return tuple(
        GuideWord(
            word.span,
            bool(stressed[place]) or word.emphatic,
            bool(pauses[place]) and place < last,
            ending if place == last else None,
        )
        for place, word in enumerate(plan.words)
    )
