import csv
import io
import json
import zipfile
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pytest

from rig.results import PROFILE, SOUND, noon, tone_result
from tests.support.takes import add, english_result
from tutor.english.judging.scores import Parts
from tutor.errors import PitchlineError
from tutor.learners import store as store_module
from tutor.learners.export import export_learner
from tutor.learners.progress import Tally, days, mean_parts, standings, streak, tone_pairs
from tutor.learners.review import ROUND, due_count, todays_review
from tutor.learners.store import Store
from tutor.packs.model import Item


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "progress.sqlite")
    yield opened
    opened.close()


@pytest.fixture
def ana(store):
    return store.add_learner("Ana").id


def queue(store, learner, in_days=0):
    review = todays_review(store, learner, date.today() + timedelta(in_days))
    return [each.standing.item.text for each in review.queue]


def test_a_take_comes_back_with_its_sound_result_and_profile(store, ana):
    take = add(store, ana, "ni3 hao3", "wrong")
    store.close()
    result, samples = store.result(take), store.sound(take)
    assert [each.verdict for each in result.syllables] == ["wrong", "right"]
    np.testing.assert_allclose(samples, SOUND, atol=1e-4)
    assert store.profile(ana) == PROFILE
    [kept] = store.takes(ana, Item("ni3 hao3").key)
    assert (kept.outcome, kept.tones_right, kept.tones_wrong, kept.has_recording) == ("wrong", 1, 1, True)


def test_learners_share_the_theme_and_nothing_else(store, ana):
    bo = store.add_learner("Bo").id
    add(store, ana, "ma1", "wrong")
    store.save_settings(ana, theme="dark", strictness="strict", place=("pack", 1, 2))
    assert store.settings(ana).place == ("pack", 1, 2)
    assert (store.settings(bo).theme, store.settings(bo).strictness) == ("dark", None)
    assert not store.profile(bo).known
    assert (queue(store, ana), queue(store, bo)) == (["ma1"], [])


def test_a_setting_that_makes_no_sense_falls_back_alone(store, ana):
    store.save_settings(ana, theme="purple", script="traditional")
    assert (store.settings(ana).theme, store.settings(ana).script) == ("system", "traditional")


def test_a_mistake_is_due_until_put_right_and_again_the_next_day(store, ana):
    add(store, ana, "ma3", "wrong")
    assert queue(store, ana) == ["ma3"]
    add(store, ana, "ma3", "unsure")
    assert queue(store, ana) == ["ma3"]
    add(store, ana, "ma3", "right")
    assert (queue(store, ana), queue(store, ana, in_days=1)) == ([], ["ma3"])


def test_intervals_grow_with_each_day_right_but_not_with_repeats(store, ana):
    for _ in range(5):
        add(store, ana, "ma1")
    add(store, ana, "ma2")
    for days_ago in (12, 10, 0):
        add(store, ana, "ma4", days_ago=days_ago)
    due = {each.item.text: (each.due - date.today()).days for each in standings(store, ana).values()}
    assert 1 <= due["ma1"] == due["ma2"] <= 4
    assert due["ma4"] > 20


def test_a_disputed_take_counts_nowhere_until_the_dispute_is_withdrawn(store, ana):
    take = add(store, ana, "ma3", "wrong")
    store.dispute(take)
    assert (queue(store, ana, in_days=400), days(store, ana, "zh"), tone_pairs(store, ana)) == ([], [], {})
    store.dispute(take, False)
    assert due_count(store, ana, date.today()) == 1


def test_review_leans_toward_weak_pairs_and_comes_to_an_end(store, ana):
    for _ in range(8):
        add(store, ana, "ma2 ma3", "wrong", days_ago=1)
    add(store, ana, "ma2 ma3")
    for text in ("ba1 ba1", "ba2 ba3"):
        add(store, ana, text, days_ago=5)
    for text in ("da1 da1", "da2 da3"):
        add(store, ana, text, days_ago=1)
    assert todays_review(store, ana, date.today()).weak_pairs == ((2, 3),)
    assert queue(store, ana) == ["ba2 ba3", "ba1 ba1", "da2 da3"]
    for text in queue(store, ana):
        add(store, ana, text)
    assert queue(store, ana) == []


def test_a_long_backlog_comes_in_rounds(store, ana):
    for number in range(ROUND + 3):
        text = f"Sentence {number}."
        store.add_take(ana, Item(text), english_result(text, 40), SOUND)
    review = todays_review(store, ana, date.today())
    assert (len(review.queue), review.waiting) == (ROUND, 3)


def test_half_a_passage_is_no_pass(store, ana):
    store.add_take(ana, Item("A passage."), english_result("A passage.", 90, completeness=0.5), SOUND)
    assert store.takes(ana, Item("A passage.").key)[0].outcome == "unsure"


def test_english_progress_averages_scores_and_parts(store, ana):
    assert mean_parts(store, ana) is None
    for score, parts in ((60, Parts(10, 20, 30, 40)), (80, Parts(30, 40, 50, 60))):
        store.add_take(ana, Item("Is it far?"), english_result("Is it far?", score, parts=parts), SOUND)
    assert (days(store, ana, "en")[0].all_takes.mean, days(store, ana, "zh")) == (70, [])
    assert mean_parts(store, ana) == Parts(20, 30, 40, 50)


def test_only_the_days_first_attempt_in_check_mode_is_unaided(store, ana):
    add(store, ana, "ma1", "wrong", unaided=True, days_ago=1)
    add(store, ana, "ma1", unaided=True, days_ago=1)
    add(store, ana, "ma1", unaided=True)
    add(store, ana, "ma2")
    add(store, ana, "ma2", unaided=True)
    add(store, ana, "ma3", "unsure", unaided=True)
    assert [(day.takes, day.all_takes, day.unaided_first) for day in days(store, ana, "zh")] == [
        (2, Tally(100, 2), Tally(0, 1)),
        (4, Tally(300, 3), Tally(100, 1)),
    ]


def test_pairs_go_by_the_names_that_they_are_taught_under(store, ana):
    add(store, ana, "你好", "wrong")
    add(store, ana, "不是")
    add(store, ana, "老师喜欢咖啡")
    add(store, ana, "ma4")
    means = {pair: tally.mean for pair, tally in tone_pairs(store, ana).items()}
    assert means == {(3, 3): 0, (2, 4): 100, (3, 1): 100, (3, 5): 100, (1, 1): 100, (4, 0): 100}


def test_a_streak_survives_until_the_day_is_over(store, ana):
    for days_ago in (4, 2, 1):
        add(store, ana, "ma1", days_ago=days_ago)
    assert [streak(store, ana, date.today() + timedelta(ahead)) for ahead in (0, 1)] == [2, 0]


def test_progress_follows_an_item_whose_meaning_changes_but_not_its_reading(store, ana):
    item = Item("行", "xing2", meaning="to go")
    store.add_take(ana, item, tone_result("xing2"), SOUND, when=noon(0))
    assert len(store.takes(ana, replace(item, meaning="all right", note="New").key)) == 1
    assert store.takes(ana, replace(item, reading="hang2").key) == []


def test_the_budget_spares_first_and_latest_takes_and_all_progress(store, ana, monkeypatch):
    takes = [add(store, ana, "ma1") for _ in range(5)]
    monkeypatch.setattr(store_module, "MEGABYTE", store.recordings_size() // 5)
    store.save_settings(ana, recordings_budget_mb=4)
    takes.append(add(store, ana, "ma1"))
    kept = [take.has_recording for take in store.takes(ana, Item("ma1").key)]
    assert kept[:3] == [True, False, False] and kept[-2:] == [True, True]
    store.save_settings(ana, recordings_budget_mb=0)
    store.fit_budget()
    assert (store.recordings_size(), days(store, ana, "zh")[0].takes) == (0, 6)
    with pytest.raises(PitchlineError, match="no longer kept"):
        store.sound(takes[0])


def test_a_deleted_learner_leaves_no_trace_in_the_files(store, ana, tmp_path):
    other = store.add_learner("Zebedee").id
    store.add_take(other, Item("A private diary."), english_result("A private diary.", 80), SOUND)
    kept = add(store, ana, "ma1")
    store.delete_learner(other)
    everything = b"".join(path.read_bytes() for path in tmp_path.glob("progress.sqlite*"))
    assert b"Zebedee" not in everything and b"private diary" not in everything
    assert everything.count(b"fLaC") == 1
    assert store.result(kept)


def test_an_export_holds_one_learners_takes_and_keeps_text_as_text(store, ana, tmp_path):
    add(store, store.add_learner("Bo").id, "ma4")
    add(store, ana, "你好", "wrong")
    store.add_take(ana, Item("=1+1"), english_result("=1+1", 80), SOUND)
    export_learner(store.database.path, store.learners()[0], tmp_path / "ana.zip")
    with zipfile.ZipFile(tmp_path / "ana.zip") as zipped:
        rows = list(csv.DictReader(io.StringIO(zipped.read("takes.csv").decode("utf-8-sig"))))
        assert [(row["text"], row["outcome"]) for row in rows] == [("你好", "wrong"), ("'=1+1", "right")]
        assert {name for name in zipped.namelist() if name.endswith(".flac")} == {row["path"] for row in rows}
        assert json.loads(zipped.read("learner.json"))["name"] == "Ana"
