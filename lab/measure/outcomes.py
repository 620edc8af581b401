"""The shares of verdicts that get planted tone errors right."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lab.corpora.zh_natives import ERROR_RATE, Utterance
from lab.corpora.zh_tones import spoken
from rig.planting import counts, planted
from tutor.audio.samples import Samples
from tutor.classes.statistics import cross_correlation
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import Hearing, listen
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.text.syllable import Syllable

DRAWS = 3  # of the planted errors, over the same takes

Judge = Callable[[list[Hearing]], list[ToneGrade]]  # of one speaker's takes


@dataclass(frozen=True)
class Take:
    clip: Utterance
    syllables: tuple[Syllable, ...]
    hearing: Hearing | None  # None when it was refused


@dataclass(frozen=True)
class Outcomes:
    """One row per syllable that counts."""

    speaker: np.ndarray
    tone: np.ndarray  # the prompt's
    planted: np.ndarray
    verdict: np.ndarray
    support: np.ndarray

    def where(self, which: np.ndarray) -> "Outcomes":
        return Outcomes(*(column[which] for column in vars(self).values()))

    @property
    def accepted(self) -> float:
        return float(np.mean(self.verdict[~self.planted] == "right"))

    @property
    def caught(self) -> float:
        return float(np.mean(self.verdict[self.planted] == "wrong"))

    @property
    def false_alarms(self) -> float:
        return float(np.mean(self.verdict[~self.planted] == "wrong"))

    @property
    def cc(self) -> float:
        return cross_correlation(self.planted, self.verdict == "wrong")

    def row(self, name: str) -> str:
        missed, refused = np.mean(self.verdict[self.planted] == "right"), np.mean(self.verdict == "refused")
        shares = self.accepted, self.caught, self.false_alarms, missed, refused
        return (
            f"| {name} | {len(self.tone) // DRAWS} | " + " | ".join(f"{share:.1%}" for share in shares) + " |"
        )


HEADER = (
    "| Case | Syllables | Accepted | Caught | False alarms | False praise | Refused |\n|---"
    + "|---" * 6
    + "|"
)


def heard(samples: Samples, syllables: Sequence[Syllable]) -> Hearing | None:
    try:
        return listen(samples, syllables)
    except PitchlineError:
        return None


def takes_of(corpus: list[Utterance], record: Callable[[Utterance], Samples]) -> list[Take]:
    return [Take(clip, spoken(clip), heard(record(clip), spoken(clip))) for clip in corpus]


def outcomes(takes: list[Take], judge: Judge) -> Outcomes:
    rng = np.random.default_rng(0)
    by_speaker = defaultdict(list)
    for take in takes:
        by_speaker[take.clip.speaker].append(take)
    rows = []
    for speaker, own in list(by_speaker.items()) * DRAWS:
        prompts = [planted(take.syllables, ERROR_RATE, rng) for take in own]
        hearings = [
            replace(take.hearing, syllables=prompt)
            for take, prompt in zip(own, prompts, strict=True)
            if take.hearing
        ]
        grades = iter(judge(hearings))
        for take, prompt in zip(own, prompts, strict=True):
            verdicts = next(grades).syllables if take.hearing else None
            for index, (said, asked) in enumerate(zip(take.syllables, prompt, strict=True)):
                if counts(said):
                    verdict, support = (
                        (verdicts[index].verdict, verdicts[index].support) if verdicts else ("refused", None)
                    )
                    rows.append(
                        (
                            speaker,
                            asked.tones[0],
                            said != asked,
                            verdict,
                            np.nan if support is None else support,
                        )
                    )
    return Outcomes(*map(np.array, zip(*rows, strict=True)))
