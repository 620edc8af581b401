from collections import Counter

import numpy as np

from rig.planting import planted
from tutor.mandarin.text.reader import read_text

PLANTED_SHARE = 0.3


def shares(verdicts):
    counts = Counter(verdicts)
    return {verdict: counts[verdict] / counts.total() for verdict in ("right", "wrong")}


def verdicts_of(record, count):
    return (
        [each["verdict"] for each in record["syllables"]] if record["status"] == "ok" else ["refused"] * count
    )


def with_planted_tones(grade, rows):
    """For each row, each syllable's verdict, or None where the prompt still asks for what was said."""
    rng, said = np.random.default_rng(0), [read_text(row["text"]) for row in rows]
    asked = [planted(syllables, PLANTED_SHARE, rng) for syllables in said]
    texts = [" ".join(f"{each.base}{each.tones[0]}" for each in prompt) for prompt in asked]
    records = grade([row | {"text": text} for row, text in zip(rows, texts, strict=True)], "zh")
    return [
        [
            verdict if old != new else None
            for old, new, verdict in zip(*own, verdicts_of(record, len(own[0])), strict=True)
        ]
        for *own, record in zip(said, asked, records, strict=True)
    ]


def votes_of(row):
    return list(map(int, row["wrong_votes"].split()))


def test_learners_tones_are_judged_as_the_experts_judged_them(corpus, grade):
    rows = corpus("zh-learners")
    judged = [
        pair
        for row, record in zip(rows, grade(rows, "zh"), strict=True)
        for pair in zip(votes_of(row), verdicts_of(record, len(votes_of(row))), strict=True)
    ]
    right = shares(verdict for votes, verdict in judged if votes < 2)
    wrong = shares(verdict for votes, verdict in judged if votes >= 2)
    assert right["right"] >= 0.88 and right["wrong"] <= 0.03
    assert wrong["wrong"] >= 0.6 and wrong["right"] <= 0.3


def test_a_wrong_tone_is_caught_where_a_learner_said_another_well(corpus, grade):
    rows = corpus("zh-learners")
    wrong = shares(
        verdict
        for row, verdicts in zip(rows, with_planted_tones(grade, rows), strict=True)
        for votes, verdict in zip(votes_of(row), verdicts, strict=True)
        if verdict and not votes
    )
    assert wrong["wrong"] >= 0.58 and wrong["right"] <= 0.18


def test_natives_words_on_their_own_microphones(corpus, grade):
    """No network learns from the `dsp` speakers, and those past the eleventh guided no choice either."""
    rows = [
        row for row in corpus("zh-words") if row["speaker"].startswith("dsp") and row["speaker"] > "dsp11"
    ][::5]
    right = shares(verdict for record in grade(rows, "zh") for verdict in verdicts_of(record, 2))
    wrong = shares(verdict for verdicts in with_planted_tones(grade, rows) for verdict in verdicts if verdict)
    assert right["right"] >= 0.9 and right["wrong"] <= 0.03
    assert wrong["wrong"] >= 0.82 and wrong["right"] <= 0.04


def test_few_of_the_learners_sounds_are_flagged(corpus, grade):
    syllables = [each for record in grade(corpus("zh-learners"), "zh") for each in record["syllables"]]
    sounds = shares(each["sounds"] and each["sounds"]["verdict"] for each in syllables)
    assert sounds["wrong"] <= 0.06 and sounds["right"] >= 0.85
