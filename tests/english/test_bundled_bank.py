import pytest

from rig.tunes import taught_tunes
from tutor.english.speaking.tunes import makes, usual_tune
from tutor.english.text.reader import split_sentences, split_words
from tutor.files.paths import LESSONS
from tutor.packs.bank import bank_for
from tutor.packs.contents import measurement_name
from tutor.packs.folder import read_pack

PASSAGES, DRILLS = (read_pack(LESSONS / f"english-{name}") for name in ("passages", "drills"))


def test_there_are_eight_weighted_passages_and_forty_explained_drills():
    assert (len(PASSAGES.items), len(DRILLS.items)) == (8, 40)
    assert all(100 <= len(split_words(item.text)) <= 120 for item in PASSAGES.items)
    assert all(len(item.weights) == len(split_sentences(item.text)) for item in PASSAGES.items)
    assert all(lesson.explanation and lesson.explanation_zh for lesson in PASSAGES.lessons + DRILLS.lessons)
    keys = {each.key for item in PASSAGES.items + DRILLS.items for each in split_sentences(item.text)}
    assert set(taught_tunes()) <= keys


@pytest.mark.parametrize("pack", [PASSAGES, DRILLS], ids=lambda pack: pack.title)
def test_each_sentence_has_ten_voices_that_make_its_tune_and_two_to_listen_to(pack):
    tunes = taught_tunes()
    for item in pack.items:
        assert [(each.accent, each.synthetic) for each in item.recordings] == [
            ("American", True),
            ("British", True),
        ]
        assert all(pack.path(measurement_name(pack, item, each)).is_file() for each in item.recordings)
        bank = bank_for(pack, item, keep=False)
        for sentence in split_sentences(item.text):
            templates, tune = bank[sentence.key], tunes.get(sentence.key) or usual_tune(sentence)
            assert len({each.voice.partition(",")[0] for each in templates}) == 10, sentence.text
            assert all(each.synthetic and all(each.words) for each in templates), sentence.text
            assert [(each.voice, move) for each in templates for move in tune if not makes(each, move)] == []
