"""Measure the verdicts on real learners, each by a calibration that was fitted without them."""

from functools import partial
from typing import get_args

import numpy as np

from lab.measure import sounds
from lab.measure.outcomes import HEADER, Outcomes, outcomes
from lab.measure.takes import learners_takes
from lab.measure.tones import as_first_takes, with_profile
from lab.measure.twin import mandarin_plan
from lab.options import parser_for
from lab.steps import Workshop
from lab.train.mandarin.recipe import LEARNERS
from tutor.speech.verdicts import Strictness


def judged(learner: str) -> dict[str, Outcomes]:
    takes = [take for take in learners_takes() if take.clip.speaker == learner]
    print(sounds.HEADER, sounds.row(f"{learner}, every sound taken as right", takes, []), sep="\n")
    judges = {level.title(): partial(with_profile, strictness=level) for level in get_args(Strictness)}
    return {
        name: outcomes(takes, judge) for name, judge in (judges | {"First takes": as_first_takes}).items()
    }


def report(found: list[dict[str, Outcomes]]) -> None:
    print(HEADER)
    for name in found[0]:
        columns = zip(*(vars(each[name]).values() for each in found), strict=True)
        print(Outcomes(*map(np.concatenate, columns)).row(name))
    for learner, each in zip(LEARNERS, found, strict=True):
        print(each["Standard"].row(f"Standard, {learner}"))


if __name__ == "__main__":
    twins = mandarin_plan(parser_for(__doc__, budget=True).parse_args().budget).twins
    workshop = Workshop()
    report([workshop.call("lab.measure.learners:judged", twins[each], learner=each) for each in LEARNERS])
