"""Measure the verdicts on initials and finals, on held-out speakers, as a Markdown table."""

from collections import Counter

import numpy as np

from lab.corpora.zh_natives import CORPORA, Split, utterances
from lab.measure.takes import Take, by_speaker, takes_of, with_wrong_sounds
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from tutor.mandarin.judging.judge import unjudged
from tutor.mandarin.judging.sounds import with_sounds
from tutor.mandarin.judging.verdicts import SoundVerdict, ToneGrade
from tutor.mandarin.judging.voice import NEW_VOICE

HEADER = "| Case | Syllables | Accepted | False alarms | Caught | Praised | Named |\n" + "|---" * 7 + "|"


def _sounds(take: Take) -> list[SoundVerdict | None]:
    if (hearing := take.hearing) is None:
        return [None] * len(take.syllables)
    grade = ToneGrade(tuple(unjudged(hearing)), hearing.pitch, NEW_VOICE)
    return [each.sounds for each in with_sounds(grade, hearing).syllables]


def _shares(found: list[SoundVerdict | None], *verdicts: str) -> list[str]:
    counts = Counter(each and each.verdict for each in found)
    return [f"{counts[verdict] / len(found):.1%}" if found else "" for verdict in verdicts]


def row(name: str, natural: list[Take], planted: list[Take]) -> str:
    """Named: of the errors that were caught, those where the syllable said is given as heard."""
    right = [each for take in natural for each in _sounds(take)]
    said = {take.clip: take.syllables for take in natural}
    wrong = [
        (sounds, syllable.base)
        for take in planted
        for sounds, syllable, is_wrong in zip(_sounds(take), said[take.clip], take.wrong, strict=True)
        if is_wrong
    ]
    named = [sounds.heard == base for sounds, base in wrong if sounds and sounds.verdict == "wrong"]
    cells = [*_shares(right, "right", "wrong"), *_shares([each for each, _ in wrong], "wrong", "right")]
    return f"| {name} | {len(right)} | {' | '.join(cells)} | {f'{np.mean(named):.1%}' if named else ''} |"


def report(split: Split, budget: float) -> None:
    rng = np.random.default_rng(0)
    print(HEADER)
    for corpus in CORPORA:
        takes = takes_of(utterances(corpus, budget, split))
        groups = by_speaker(takes) if corpus == "zh-syllables" else {corpus: takes}
        for name, own in groups.items():
            print(row(name, own, with_wrong_sounds(own, rng)))


if __name__ == "__main__":
    parser = parser_for(__doc__, budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    Workshop().call(
        "lab.measure.sounds:report", mandarin_twin(options.budget, options.split), **vars(options)
    )
