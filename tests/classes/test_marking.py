import json
import zipfile
from contextlib import closing

import numpy as np
import pytest

from rig.voice import quiet
from tests.support.classes import ZHUYIN, hand_in, mark
from tests.support.packs import english_reading, pack_of, said, snapshot, with_items, zipped
from tutor.audio.files import encode_audio, write_audio
from tutor.classes.best_takes import add_take_as_template
from tutor.classes.files import classes_folder, create_class
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.arrivals import Intake
from tutor.classes.marking import mark_again
from tutor.packs.model import Item
from tutor.packs.readings import coverage
from tutor.processes.worker import Cancelled


@pytest.fixture
def pack(tmp_path):
    return pack_of(tmp_path / "pack", Item("书"), Item("茶"), Item("妈"))


@pytest.fixture
def sent(tmp_path):
    (tmp_path / "sent").mkdir()
    return tmp_path / "sent"


def outcomes(book):
    return {
        each.name: [(cell := book.cell(each, task)) and cell.outcome for task in book.tasks]
        for each in book.students
    }


def test_hand_ins_phone_files_and_a_whole_list_are_graded_and_bad_files_stop_nobody(pack, sent):
    hand_in(sent / "anna.pitchwork", "Anna", pack, "shu1", "cha2", "ma4")
    zipped(
        sent / "upload.zip", {"Ben_书.ogg": encode_audio(said(ZHUYIN["shu1"]), ".ogg"), "Eve_茶.m4a": b"cut"}
    )
    write_audio(sent / "Ben_妈.wav", quiet(1))
    write_audio(sent / "Cy.wav", np.concatenate([said(ZHUYIN[each]) for each in ("shu1", "cha2", "ma1")]))
    (sent / "dora.pitchwork").write_bytes(b"not a zip")
    book, problems = mark(pack, sent)
    assert outcomes(book) == {
        "Anna": ["right", "right", "wrong"],
        "Ben": ["right", None, "unsure"],
        "Cy": ["right", "right", "right"],
        "Eve": [None, None, None],
    }
    assert [source for source, _ in problems] == ["sent/upload/Eve_茶.m4a"]
    anna = book.students[0]
    heard = book.work(anna).sound(book.cell(anna, book.tasks[0]).attempt)
    assert heard == pytest.approx(said(ZHUYIN["shu1"]), abs=1e-3)


def test_a_word_skipped_in_a_list_is_never_blamed_on_its_neighbours(tmp_path, sent):
    pack = pack_of(tmp_path / "pack", *map(Item, ("shu1", "ma1", "ma2", "ma4", "da4")))
    write_audio(
        sent / "Cy.wav", np.concatenate([said(ZHUYIN[each]) for each in ("shu1", "ma1", "ma4", "da4")])
    )
    (found,) = outcomes(mark(pack, sent)[0]).values()
    assert found[0] == found[-1] == "right" and "wrong" not in found and found[2] != "right"


def test_sending_again_keeps_marks_on_the_same_recording_and_never_loses_a_good_take(pack, sent):
    book, _ = mark(pack, hand_in(sent / "anna.pitchwork", "Anna", pack, "shu1", "cha2", "ma1"))
    (anna,) = book.students
    for task in book.tasks:
        book.set_verdicts(anna, task, {0: "wrong"})
        book.set_comment(anna, task, "Again")
    hand_in(sent / "anna.pitchwork", "Anna", pack, "shu1")
    write_audio(sent / "Anna_茶.wav", said(ZHUYIN["cha2"]) / 2)
    write_audio(sent / "Anna_妈.wav", quiet(1))
    book, ((_, problem),) = mark(with_items(pack, Item("书"), Item("茶"), Item("妈"), Item("大")), sent)
    assert outcomes(book) == {"Anna": ["wrong", "right", "wrong", None]}
    assert book.cell(anna, book.tasks[1]).comment == "Again"
    assert "earlier take of “妈” was kept" in str(problem)
    book, _ = mark(with_items(pack, Item("书")), sent / "anna.pitchwork")
    assert [task.text for task in book.tasks] == ["书", "茶", "妈"]


def test_grading_again_follows_a_corrected_pack_and_keeps_the_teachers_marks(pack, sent):
    book, _ = mark(pack, hand_in(sent / "anna.pitchwork", "Anna", pack, "shu1", "cha2", "ma4"))
    (anna,) = book.students
    book.set_verdicts(anna, book.tasks[0], {0: "wrong"})
    book.set_comment(anna, book.tasks[2], "Hm")
    assert outcomes(book) == {"Anna": ["wrong", "right", "wrong"]}
    marked = mark_again(book, with_items(pack, Item("书"), Item("茶"), Item("妈", "ma4")))
    book = Gradebook(marked.classroom, marked.homework)
    assert outcomes(book) == {"Anna": ["wrong", "right", "right"]}
    assert book.cell(anna, book.tasks[2]).comment == "Hm"


def test_cancelling_leaves_the_class_as_it_was(pack, sent):
    def cancel(done, total):
        if done:
            raise Cancelled

    create_class("7B")
    before = snapshot(classes_folder())
    with pytest.raises(Cancelled):
        mark(pack, hand_in(sent / "anna.pitchwork", "Anna", pack, "shu1", "cha2"), progress=cancel)
    assert snapshot(classes_folder()) == before


def manifest(**changes):
    take = {"item": "key", "text": "书", "file": changes.pop("file", "take.flac")}
    return json.dumps(
        {"format": 1, "student": "Eve", "pack": "key", "title": "Week 3", "takes": [take]} | changes
    )


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"hand-in.json": manifest(), "../outside.flac": b""}, "outside"),
        ({"hand-in.json": manifest(file="../../pack/pack.toml")}, "outside"),
        ({"hand-in.json": manifest(), link("take.flac"): "../pack/pack.toml"}, "link"),
        ({"hand-in.json": manifest(format=2, takes="of a new kind")}, "newer Pitchline"),
        ({"hand-in.json": manifest(student="x" * 500)}, "damaged"),
        ({"hand-in.json": "[" * 100_000}, "damaged"),
        ({"other.txt": ""}, "not a Pitchline file"),
        ({f"{number}.flac": b"" for number in range(5_002)}, "too large"),
    ],
)
def test_a_bad_hand_in_is_refused_with_its_reason(sent, files, reason):
    with closing(Intake([zipped(sent / "eve.pitchwork", files)])) as intake:
        (arrival,) = intake.arrivals
    assert arrival.hand_in is None and reason in str(arrival.problem)


def test_a_link_in_a_folder_is_not_followed_and_clutter_is_ignored(pack, sent):
    (sent / "Eve_书.wav").symlink_to(pack.path("pack.toml"))
    (sent / ".DS_Store").write_bytes(b"")
    (sent / "._Eve_书.wav").write_bytes(b"")
    with closing(Intake([sent])) as intake:
        (arrival,) = intake.arrivals
    assert "is a link" in str(arrival.problem)


def test_an_english_list_is_split_and_a_best_take_becomes_a_nameless_template(tmp_path, sent):
    (first, one), (skipped, _), (last, other) = map(english_reading, (0, 12, 24))
    pack = pack_of(tmp_path / "pack", Item(first), Item(skipped), Item(last), lang="en")
    write_audio(sent / "Annabel.wav", np.concatenate([quiet(0.5), one, quiet(1), other, quiet(0.5)]))
    book, problems = mark(pack, sent)
    (anna,) = book.students
    assert not problems and [task.text for task in book.missing(anna)] == [skipped]
    assert [cell.prosody.completeness for _, cell in book.cells_of(anna)] == [1, 1]
    samples = book.work(anna).sound(book.cell(anna, book.tasks[0]).attempt)
    for _ in range(2):
        add_take_as_template(pack, first, anna, samples)
    assert {(each.human, each.synthetic) for each in coverage(pack, pack.items[0])} == {(1, 0)}
    assert not any(
        b"Annabel" in content or path.suffix == ".flac" for path, content in snapshot(pack.folder).items()
    )
