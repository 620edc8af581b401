"""Sounds in a learner's history: beside the tones, and never mixed into them."""

import csv
import io
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from rig.results import SOUND, noon, tone_result, with_sounds
from tutor.learners.export import export_learner
from tutor.learners.progress import days, tone_pairs
from tutor.learners.review import todays_review
from tutor.learners.store import Store
from tutor.learners.weak_sounds import sound_progress
from tutor.mandarin.judging.verdicts import SoundVerdict
from tutor.mandarin.text.contrasts import Contrast
from tutor.packs.model import Item

X_AS_SH = Contrast("initial", "x", "sh")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "progress.sqlite")) as store:
        store.add_learner("Ana")
        yield store


def practise(store, text, *heard, tones=(), days_ago=0, **changes):
    result = replace(with_sounds(tone_result(text, *tones), *heard), **changes)
    return store.add_take(1, Item(text), result, SOUND, when=noon(days_ago))


def reasons(store):
    queue = todays_review(store, 1, date.today()).queue
    return {each.standing.item.text: (each.reason, each.wrong_tone, each.wrong_sounds) for each in queue}


def test_a_wrong_sound_comes_back_with_its_reason_until_it_is_put_right(store):
    practise(store, "学习", "shuo", "shi")
    practise(store, "西", "shi", tones=["wrong"])
    practise(store, "妈", tones=["wrong"])
    practise(store, "八", "?")
    assert reasons(store) == {
        "学习": ("mistake", False, (X_AS_SH,)),
        "西": ("mistake", True, (X_AS_SH,)),
        "妈": ("mistake", True, ()),
    }
    practise(store, "学习")
    assert "学习" not in reasons(store)


def test_tone_statistics_are_untouched(store):
    for _ in range(6):
        practise(store, "学习", "shuo", "shi")
    assert days(store, 1, "zh")[0].all_takes.mean == tone_pairs(store, 1)[2, 2].mean == 100
    assert todays_review(store, 1, date.today()).weak_pairs == ()


def test_the_weakest_sounds_come_first_with_how_often_they_were_tried(store):
    for heard in ("shi", "shi", "shi", "xi", "?"):
        practise(store, "西", heard)
    practise(store, "下")
    practise(store, "绿", "lu")
    practise(store, "八", "pa", days_ago=40)
    practise(store, "八", "pa", models="earlier")
    found = sound_progress(store, 1, date.fromtimestamp(noon(30)), tone_result("八").models)
    assert (found.right, found.wrong) == (2, 4)
    assert [(each.contrast, each.wrong, each.tries, each.items) for each in found.weak] == [
        (X_AS_SH, 3, 5, {Item("西").key}),
        (Contrast("final", "v", "u"), 1, 1, {Item("绿").key}),
    ]


def test_a_wrong_sound_with_nothing_clear_heard_still_counts(store):
    unclear = replace(tone_result("西").syllables[0], sounds=SoundVerdict("wrong", None, None))
    practise(store, "西", syllables=(unclear,))
    assert reasons(store) == {"西": ("mistake", False, (None,))}
    assert (sound_progress(store, 1).wrong, sound_progress(store, 1).weak) == (1, ())


def test_a_dispute_covers_the_sounds(store):
    practise(store, "西", tones=["wrong"])
    take = practise(store, "西", "shi")
    store.dispute(take)
    assert reasons(store) == {"西": ("mistake", True, ())} and sound_progress(store, 1).wrong == 0
    store.dispute(take, False)
    assert reasons(store) == {"西": ("mistake", False, (X_AS_SH,))} and sound_progress(store, 1).wrong == 1


def test_the_store_and_the_export_keep_them(store, tmp_path):
    take = practise(store, "习惯了", "shi", "?")
    store.add_take(1, Item("妈"), tone_result("妈"), SOUND)
    assert store.result(take).syllables == with_sounds(tone_result("习惯了"), "shi", "?").syllables
    export_learner(store.database.path, store.learners()[0], tmp_path / "ana.zip")
    with zipfile.ZipFile(tmp_path / "ana.zip") as zipped:
        rows = csv.DictReader(io.StringIO(zipped.read("takes.csv").decode("utf-8-sig")))
    columns = ("outcome", "tones_right", "sounds_right", "sounds_wrong", "sounds")
    assert [[row[name] for name in columns] for row in rows] == [
        ["wrong", "3", "1", "1", "xi>shi guan? le"],
        ["right", "1", "", "", ""],
    ]
