"""The figures of docs/accuracy.md for English.

python -m lab.measure.prosody [experts] [mismatch] [studio] [passage] [passage-edits] [speed]
"""

import sys
from collections import Counter
from dataclasses import astuple

import numpy as np

from lab.benchmark.reading import report_speed
from lab.measure.held_out import folds, without
from lab.measure.readers import (
    Reader,
    conditions,
    passage_readers,
    studio_readers,
    synthetic_passage_bank,
    try_listening,
)
from lab.train.english.hearings import heard
from lab.train.english.memory import remember_slow_steps
from lab.train.english.scenes import clips, teaches_phones
from rig import edits
from tutor.classes.statistics import equal_error_rate
from tutor.english.hearing.hearing import Hearing
from tutor.english.judging.judge import judge
from tutor.english.judging.scores import Prosody

ADULT_AGE = 18
EDITED_PASSAGES = 30
ONE_PAUSE, MANY_PAUSES = edits.with_pauses(0), edits.with_pauses(0.25)
CAUSES = {
    "flat pitch": edits.FLAT,
    "mirrored pitch": edits.MIRRORED,
    "loudness inverted": edits.inverted_loudness,
    "even syllables": edits.even_syllables,
    "pauses": MANY_PAUSES,
    "slowed to 0.7": edits.at_speed(0.7),
    "rushed 1.5 times": edits.at_speed(1.5),
}


def share(flags: list) -> str:
    return f"{np.mean(flags):.1%} of {len(flags)}"


def report_experts() -> None:
    rows = []
    for fold in folds():
        with without(fold):
            for each in heard("en-learners"):
                if each.speaker in fold and not each.degraded:
                    score = (
                        judge(Hearing(each.text, None, (each.reading,), each.fit), {}).score
                        if each.reading
                        else 0
                    )
                    rows.append(
                        (score, float(each.row["prosodic"]), float(each.row["age"]), each.taught_phones)
                    )
    score, expert, age, taught = np.transpose(rows)
    groups = {
        "all": age > 0,
        "children": age < ADULT_AGE,
        "adults": age >= ADULT_AGE,
        "new to the phone network too": taught == 0,
    }
    for name, group in groups.items():
        r = np.corrcoef(score[group], expert[group])[0, 1]
        print(f"r, {name}: {r:.3f}; refused {share(list(score[group] == 0))}")
    print(
        "mean score by the experts' score:",
        {int(level): round(score[expert == level].mean()) for level in np.unique(expert)},
    )


def report_mismatch() -> None:
    learners = [clip for clip in clips("en-learners") if not teaches_phones(clip)]
    for name, group in (("learners", learners), ("natives", list(clips("en-natives")))):
        others = np.random.default_rng(1).permutation([clip.text for clip in group])
        pairs = [(clip, text) for clip, text in zip(group, others, strict=True) if text != clip.text]
        print(
            f"another sentence refused, {name}:",
            share([not try_listening(clip.samples, str(text)) for clip, text in pairs]),
        )


def _points(prosody: Prosody | None, otherwise: Prosody) -> np.ndarray:
    """The total and the four parts. A refusal is no drop."""
    return np.array([(prosody or otherwise).score, *astuple((prosody or otherwise).parts)])


def report_untouched(readers: list[Reader]) -> None:
    for condition, group, bank in conditions(readers):
        results = [result for each in group if (result := each.graded(bank=bank))]
        scores, sentences = [each.score for each in results], [s for each in results for s in each.sentences]
        print(f"{condition}: 85 or more:", share([score >= 85 for score in scores]))
        print(
            "  median total and parts:", np.median([_points(each, each) for each in results], axis=0).round(1)
        )
        print(
            "  sentences with advice:",
            share([bool(s.advice) for s in sentences]),
            dict(Counter(a.kind for s in sentences for a in s.advice)),
        )
        print(
            "  words marked misread or unread:",
            share([w.mark in ("misread", "unread") for s in sentences for w in s.words]),
        )


def report_edits(readers: list[Reader]) -> None:
    for condition, group, bank in conditions([each for each in readers if each.reading()]):
        print(condition)

        def changes(
            edit: edits.Edit, base: edits.Edit | None, group: list[Reader] = group, bank: dict | None = bank
        ) -> np.ndarray:
            before = [each.graded(base, bank) or each.graded(None, bank) for each in group]
            return np.array(
                [
                    _points(each.graded(edit, bank), old) - _points(old, old)
                    for each, old in zip(group, before, strict=True)
                ]
            )

        for name, edit in CAUSES.items():
            change = changes(edit, edits.KEPT)
            print(
                f"  {name}: median change of total and parts",
                np.median(change, axis=0).round(1),
                "total rose:",
                share(list(change[:, 0] > 0)),
            )
        lost = [
            (change[:, 0] <= -5) & (change[:, 1] <= -15)
            for change in (changes(edit, edits.KEPT) for edit in (edits.FLAT, edits.MIRRORED))
        ]
        print(
            "  melody heard when flat, mirrored, both:", [share(each) for each in (*lost, lost[0] & lost[1])]
        )
        for name, edit in edits.CHANNELS.items():
            change = np.abs(changes(edit, None)[:, 0])
            print(f"  {name}: median {np.median(change):.1f}; within 4 points {share(list(change <= 4))}")
        _report_planted(group, bank)


def _report_planted(readers: list[Reader], bank: dict | None) -> None:
    pauses, endings = [], []
    for reader in readers:
        paused, turned = reader.graded(ONE_PAUSE, bank), reader.graded(edits.reversed_endings, bank)
        for number, each in enumerate(reader.reading().sentences):
            if each.spoken:
                pauses += [
                    bool(paused) and paused.sentences[number].words[place].mark == "extra_pause"
                    for place in edits.pause_places(each.spoken)
                ]
                endings.append(
                    bool(turned) and turned.sentences[number].words[-1].mark in ("should_rise", "should_fall")
                )
    print(f"  flagged on the right word: planted pause {share(pauses)}, reversed ending {share(endings)}")


def report_passage() -> None:
    groups = passage_readers()
    print("refused:", share([not each.reading() for group in groups.values() for each in group]))
    for name, bank in (("human templates", None), ("synthetic templates", synthetic_passage_bank())):
        results = [[each.graded(bank=bank) for each in group] for group in groups.values()]
        for kind in ("score", "template_score", "feature_score"):
            natives, learners = ([getattr(each, kind) if each else 0 for each in group] for group in results)
            print(
                f"{name}, {kind}: EER {equal_error_rate(natives, learners):.1%};",
                f"medians {np.median(natives):.1f} and {np.median(learners):.1f}",
            )
    report_untouched(groups["native"])


def report_studio() -> None:
    report_untouched(studio_readers())
    report_edits(studio_readers())


REPORTS = {
    "speed": report_speed,
    "experts": report_experts,
    "mismatch": report_mismatch,
    "studio": report_studio,
    "passage": report_passage,
    "passage-edits": lambda: report_edits(passage_readers()["native"][:EDITED_PASSAGES]),
}


def main() -> None:
    np.set_printoptions(suppress=True)
    remember_slow_steps()
    for name in sys.argv[1:] or REPORTS:
        print(f"\n{name}", flush=True)
        REPORTS[name]()


if __name__ == "__main__":
    main()
