"""The shares of verdicts that get tone errors right."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from lab.corpora.zh_natives import ERROR_RATE
from lab.measure.takes import Take, by_speaker
from rig.planting import counts, planted
from tutor.classes.statistics import cross_correlation
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.verdicts import ToneGrade

DRAWS = 3  # of the planted errors, over the same takes

Judge = Callable[[list[Hearing]], list[ToneGrade]]  # of one speaker's takes


@dataclass(frozen=True)
class Outcomes:
    """One row per syllable that counts."""

    speaker: np.ndarray
    tone: np.ndarray  # the prompt's
    wrong: np.ndarray
    verdict: np.ndarray
    support: np.ndarray

    def where(self, which: np.ndarray) -> Outcomes:
        return Outcomes(*(column[which] for column in vars(self).values()))

    def share(self, verdict: str, *, wrong: bool) -> float:
        """Of the wrong tones, or of the right ones. NaN if there are none."""
        verdicts = self.verdict[self.wrong == wrong]
        return float(np.mean(verdicts == verdict)) if len(verdicts) else np.nan

    @property
    def accepted(self) -> float:
        return self.share("right", wrong=False)

    @property
    def caught(self) -> float:
        return self.share("wrong", wrong=True)

    @property
    def cc(self) -> float:
        return cross_correlation(self.wrong, self.verdict == "wrong")

    def separated(self, untouched: Outcomes) -> float:
        """The wrong tones under the support that would fail 2% of the right ones in `untouched`."""
        right = untouched.support[~untouched.wrong]
        return float(np.mean(self.support[self.wrong] < np.quantile(right, 0.02))) if len(right) else np.nan

    def row(self, name: str, untouched: Outcomes | None = None) -> str:
        shares = (
            self.accepted,
            self.caught,
            self.share("wrong", wrong=False),
            self.share("right", wrong=True),
            self.separated(untouched or self),
            np.mean(self.verdict == "refused"),
        )
        cells = (f"{share:.1%}" if np.isfinite(share) else "" for share in shares)
        return f"| {name} | {len(self.tone) // DRAWS} | {' | '.join(cells)} |"


HEADER = (
    "| Case | Syllables | Accepted | Caught | False alarms | Praised | Separated | Refused |\n"
    + "|---" * 8
    + "|"
)


def _asked(take: Take, rng: np.random.Generator) -> Take:
    """A native's take gets errors planted in its prompt."""
    if take.wrong is not None:
        return take
    prompt = planted(take.syllables, ERROR_RATE, rng)
    wrong = (
        said != asked if counts(said) else None for said, asked in zip(take.syllables, prompt, strict=True)
    )
    return Take(take.clip, prompt, take.hearing and replace(take.hearing, syllables=prompt), tuple(wrong))


def outcomes(takes: list[Take], judge: Judge) -> Outcomes:
    rng = np.random.default_rng(0)
    rows = []
    for speaker, own in list(by_speaker(takes).items()) * DRAWS:
        asked = [_asked(take, rng) for take in own]
        grades = iter(judge([take.hearing for take in asked if take.hearing]))
        for take in asked:
            judged = next(grades).syllables if take.hearing else [None] * len(take.syllables)
            for syllable, wrong, found in zip(take.syllables, take.wrong, judged, strict=True):
                verdict, support = (found.verdict, found.support) if found else ("refused", None)
                if wrong is not None:
                    rows.append(
                        (speaker, syllable.tones[0], wrong, verdict, 1 if support is None else support)
                    )
    return Outcomes(*map(np.array, zip(*rows, strict=True)))
