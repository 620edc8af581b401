"""The English figures. Learners and studio readers are scored by the twin that never met them."""

from collections import Counter
from dataclasses import astuple

import numpy as np

from lab.corpora.en_learners import teaches_phones
from lab.corpora.en_passage import readers
from lab.corpora.listing import recordings
from lab.corpora.synthetic import synthetic_readings
from lab.measure.readers import CAUSES, EDITS, Graded, bank_of, graded
from lab.measure.twin import english_plan
from lab.options import parser_for
from lab.steps import Workshop
from lab.train.english.hearings import Heard, hearing_of
from rig import edits
from tutor.classes.statistics import correlation, equal_error_rate
from tutor.english.hearing.hearing import Hearing
from tutor.english.judging.judge import judge
from tutor.english.judging.scores import Prosody
from tutor.english.text.reader import split_sentences

ADULT_AGE = 18
EDITED_PASSAGES = 30
STUDIO_FOLDS = {"bdl": "0", "slt": "1"}  # the natives come first when speakers are dealt into folds


def share(flags: list) -> str:
    return f"{np.mean(flags):.1%} of {len(flags)}"


def learners_of(fold: int, heard: list[Heard]) -> list[tuple[float, float, float, bool]]:
    """Our score, which is 0 for a refusal, the experts', the age, and whether the aligner knows the voice."""
    rows = []
    for each in heard:
        own = each.recording
        if own.corpus == "en-learners" and each.fold == fold and not each.degraded:
            score = (
                judge(Hearing(own.text, None, (each.sentence,), each.fit), {}).score if each.sentence else 0
            )
            rows.append((score, float(own.row["prosodic"]), float(own.row["age"]), teaches_phones(own)))
    return rows


def experts(budget: float) -> None:
    workshop, plan, rows = Workshop(), english_plan(budget), []
    for fold, twin in plan.twins.items():
        rows += workshop.call("lab.measure.prosody:learners_of", twin, fold=int(fold), heard=plan.heard)
    score, expert, age, taught = np.transpose(rows)
    groups = {
        "all": age > 0,
        "children": age < ADULT_AGE,
        "adults": age >= ADULT_AGE,
        "new to the phone network too": taught == 0,
    }
    for name, group in groups.items():
        r = correlation(score[group], expert[group])
        print(f"r, {name}: {r:.3f}; refused {share(list(score[group] == 0))}")
    means = {int(level): round(score[expert == level].mean()) for level in np.unique(expert)}
    print("mean score by the experts' score:", means)


def mismatch(budget: float) -> None:
    learners = [each for each in recordings("en-learners", budget) if not teaches_phones(each)]
    for name, group in (("learners", learners), ("natives", recordings("en-natives", budget))):
        others = np.random.default_rng(1).permutation([each.text for each in group])
        pairs = [(each, str(text)) for each, text in zip(group, others, strict=True) if text != each.text]
        refused = [not hearing_of(each.samples, text) for each, text in pairs]
        print(f"another sentence refused, {name}:", share(refused))


def _points(prosody: Prosody) -> np.ndarray:
    return np.array([prosody.score, *astuple(prosody.parts)])


def _report_untouched(condition: str, group: list[Graded]) -> None:
    results = [each.as_read for each in group]
    sentences = [sentence for each in results for sentence in each.sentences]
    print(f"{condition}: 85 or more:", share([each.score >= 85 for each in results]))
    print("  median total and parts:", np.median(list(map(_points, results)), axis=0).round(1))
    kinds = Counter(advice.kind for each in sentences for advice in each.advice)
    print("  sentences with advice:", share([bool(each.advice) for each in sentences]), dict(kinds))
    marked = [word.mark in ("misread", "unread") for each in sentences for word in each.words]
    print("  words marked misread or unread:", share(marked))


def _changes(group: list[Graded], edit: str, base: str = "") -> np.ndarray:
    """Of the total and the four parts, from the `base` edit or the reading itself. A refusal is no drop."""
    before = [each.edited.get(base) or each.as_read for each in group]
    return np.array(
        [_points(each.edited[edit] or old) - _points(old) for each, old in zip(group, before, strict=True)]
    )


def _report_edits(group: list[Graded]) -> None:
    changes = {name: _changes(group, name, "kept") for name in CAUSES}
    for name, change in changes.items():
        median, rose = np.median(change, axis=0).round(1), share(list(change[:, 0] > 0))
        print(f"  {name}: median change of total and parts {median}; total rose: {rose}")
    flat, mirrored = (
        (changes[name][:, 0] <= -5) & (changes[name][:, 1] <= -15)
        for name in ("flat pitch", "mirrored pitch")
    )
    print("  melody heard when flat, mirrored, both:", list(map(share, (flat, mirrored, flat & mirrored))))
    for name in edits.CHANNELS:
        change = np.abs(_changes(group, name)[:, 0])
        print(f"  {name}: median {np.median(change):.1f}; within 4 points {share(list(change <= 4))}")
    pauses, endings = [], []
    for reader in group:
        paused, turned = reader.edited["one pause"], reader.edited["reversed endings"]
        for number, each in enumerate(reader.hearing.sentences):
            if each.spoken:
                pauses += [
                    bool(paused) and paused.sentences[number].words[place].mark == "extra_pause"
                    for place in edits.pause_places(each.spoken)
                ]
                endings.append(
                    bool(turned) and turned.sentences[number].words[-1].mark in ("should_rise", "should_fall")
                )
    print(f"  flagged on the right word: planted pause {share(pauses)}, reversed ending {share(endings)}")


def studio(budget: float) -> None:
    workshop, twins = Workshop(), english_plan(budget).twins
    first, second = (
        workshop.call("lab.measure.readers:studio_reader", twins[fold], speaker=speaker, budget=budget)
        for speaker, fold in STUDIO_FOLDS.items()
    )
    for condition in first:
        _report_untouched(condition, first[condition] + second[condition])
        _report_edits(first[condition] + second[condition])


def passage(budget: float) -> None:
    templates = readers("template")
    groups = [
        [hearing_of(each.samples, each.text) for each in readers(group, budget)]
        for group in ("native", "learner")
    ]
    print("refused:", share([not each for group in groups for each in group]))
    synthetic = synthetic_readings([sentence.text for sentence in split_sentences(templates[0].text)])
    for name, bank in {"human": bank_of(templates), "synthetic": bank_of(synthetic)}.items():
        results = [[each and judge(each, bank) for each in group] for group in groups]
        for kind in ("score", "template_score", "feature_score"):
            natives, learners = ([getattr(each, kind) if each else 0 for each in group] for group in results)
            print(
                f"{name} templates, {kind}: EER {equal_error_rate(natives, learners):.1%};",
                f"medians {np.median(natives):.1f} and {np.median(learners):.1f}",
            )
    for condition, group in graded(readers("native", budget), bank_of(templates)).items():
        _report_untouched(condition, group)


def passage_edits(budget: float) -> None:
    natives = readers("native", budget)[:EDITED_PASSAGES]
    for condition, group in graded(natives, bank_of(readers("template")), EDITS).items():
        print(condition)
        _report_edits(group)


if __name__ == "__main__":
    parts = {
        part.__name__.replace("_", "-"): part for part in (experts, mismatch, studio, passage, passage_edits)
    }
    options = parser_for(__doc__, parts, budget=True).parse_args()
    np.set_printoptions(suppress=True)
    for name in options.parts:
        print(f"\n{name}", flush=True)
        parts[name](options.budget)
