"""Every attempt is kept, with the teacher's marks on it."""

import json
import zipfile

import numpy as np
import pytest
from openpyxl import load_workbook

from rig.voice import quiet
from tests.support.classes import ZHUYIN, hand_in, mark, reopened, rewrite_zip
from tests.support.packs import pack_of, said, with_items
from tutor.audio.files import encode_audio, write_audio
from tutor.classes import marking
from tutor.classes.exports.report import report_page
from tutor.classes.exports.spreadsheet import write_spreadsheet
from tutor.classes.files import delete_student
from tutor.classes.hand_in import write_hand_in
from tutor.classes.marking import mark_again
from tutor.classes.stored import INDEX
from tutor.errors import PitchlineError
from tutor.files.records import encode
from tutor.messages import say
from tutor.packs.model import Item
from tutor.speech.result import refused


@pytest.fixture
def pack(tmp_path):
    return pack_of(tmp_path / "pack", Item("妈"), Item("书"))


@pytest.fixture
def twice(pack, tmp_path):
    """Anna's first 妈 is wrong and has marks; her second is right. Both hand-ins have the same 书."""
    book, _ = mark(pack, hand_in(tmp_path / "old.pitchwork", "Anna", pack, "ma4", "shu1"))
    for task in book.tasks:
        book.set_verdicts(book.students[0], task, {0: "wrong"})
    book.set_comment(book.students[0], book.tasks[0], "It falls")
    return mark(pack, hand_in(tmp_path / "new.pitchwork", "Anna", pack, "ma1", "shu1"))[0]


def history(book, item=0):
    """Each attempt's outcome, the teacher's verdict and comment on it, and whether it stands."""
    place = book.students[0], book.tasks[item]
    return [
        (each.outcome, each.tones[0].teacher, each.mark.comment, each is book.cell(*place))
        for each in book.attempts(*place)
    ]


BOTH = [("wrong", "wrong", "It falls", False), ("right", None, None, True)]


def test_a_recording_sent_again_is_no_new_attempt(twice, pack, tmp_path):
    assert (history(twice), history(twice, 1)) == (BOTH, [("wrong", "wrong", None, True)])
    flac = encode_audio(said(ZHUYIN["ma4"]))
    other_encoder = flac.replace(b"reference libFLAC", b"Reference libFLAC")
    assert other_encoder != flac
    write_hand_in(tmp_path / "upgraded.pitchwork", "Anna", pack, [(pack.items[0], other_encoder)])
    for names in (["old"], ["new", "old"], ["upgraded"]):
        book, problems = mark(pack, *(tmp_path / f"{name}.pitchwork" for name in names))
        assert (history(book), len(history(book, 1)), problems) == (BOTH, 1, [])


def test_two_files_in_one_drop_and_an_ungradable_one_are_all_kept(pack, tmp_path):
    sounds = said(ZHUYIN["ma4"]), said(ZHUYIN["ma1"]), quiet(1)
    for name, sound in zip("abc", sounds, strict=True):
        write_audio(tmp_path / name / "Anna_妈.wav", sound)
    for _ in range(2):
        book, ((source, problem),) = mark(pack, *(tmp_path / name / "Anna_妈.wav" for name in "abc"))
        assert [(each[0], each[3]) for each in history(book)] == [
            ("wrong", False),
            ("right", True),
            ("unsure", False),
        ]
    assert (source, "was kept" in str(problem)) == ("Anna_妈.wav", True)
    attempts = book.attempts(book.students[0], book.tasks[0])
    assert [len(book.work(book.students[0]).sound(each.attempt)) for each in attempts] == list(
        map(len, sounds)
    )


def test_a_list_that_is_cut_differently_adds_no_attempts(pack, tmp_path, monkeypatch):
    write_audio(tmp_path / "Anna.wav", np.concatenate([said(ZHUYIN["ma1"]), said(ZHUYIN["shu1"])]))
    book, _ = mark(pack, tmp_path / "Anna.wav")
    book.set_verdicts(book.students[0], book.tasks[0], {0: "wrong"})
    before = [cell.attempt.recording for _, _, cell in book.cells()]
    split_lists = marking.split_lists

    def cut_shorter(lists):
        for pieces in split_lists(lists):
            for piece, name in zip(pieces, ("ma1", "shu1"), strict=True):
                write_audio(piece.path, said(ZHUYIN[name])[800:])
            yield pieces

    monkeypatch.setattr(marking, "split_lists", cut_shorter)
    book, _ = mark(pack, tmp_path / "Anna.wav")
    assert (history(book), history(book, 1)) == (
        [("wrong", "wrong", None, True)],
        [("right", None, None, True)],
    )
    after = [cell.attempt.recording for _, _, cell in book.cells()]
    assert (after[0] == before[0], after[1] == before[1]) == (True, False)


def test_a_comment_stays_and_says_which_take_it_is_from(twice, tmp_path):
    anna, task = twice.students[0], twice.tasks[0]
    twice.confirm(anna, task)
    assert twice.cell(anna, task).comment == "It falls"
    assert "On an earlier take: It falls" in report_page(twice, anna)
    write_spreadsheet(twice, tmp_path / "class.xlsx")
    assert "On an earlier take: It falls" in list(load_workbook(tmp_path / "class.xlsx")["Takes"].values)[1]
    twice.set_comment(anna, task, "")
    assert "It falls" not in report_page(reopened(), anna)
    assert history(reopened())[0] == BOTH[0]


def test_removing_a_take_lets_the_one_before_stand_again(twice):
    place = twice.students[0], twice.tasks[0]
    other_window = reopened()
    twice.set_comment(*place, "Is this Ben?")
    twice.remove_take(*place)
    assert history(twice) == history(reopened()) == [("wrong", "wrong", "It falls", True)]
    assert "Ben" not in twice.work(place[0]).marks_file.read_text()
    other_window.remove_take(*place)
    assert len(history(reopened())) == 1


def test_grading_again_reaches_every_attempt_and_keeps_those_that_now_fail(twice, pack, monkeypatch):
    marked = mark_again(twice, with_items(pack, Item("妈", "ma4"), Item("书")))
    assert (marked.takes, marked.problems) == (3, [])
    expected = [BOTH[0], ("wrong", None, None, True)]
    assert history(reopened()) == expected
    for status in ("too_noisy", "error"):
        fault = PitchlineError(say("It failed."), status)
        monkeypatch.setattr(
            marking,
            "grade_files",
            lambda jobs, fault=fault, **_: [refused(fault, job.prompt) for job in jobs],
        )
        marked = mark_again(twice, pack)
        assert (marked.takes, bool(marked.problems), history(reopened())) == (0, True, expected)


def test_what_is_removed_during_grading_does_not_come_back(twice, pack, tmp_path):
    anna = twice.students[0]

    def once(removal):
        left = [removal]
        return lambda done, total: done and left and left.pop()()

    mark_again(twice, pack, progress=once(lambda: twice.remove_take(anna, twice.tasks[0])))
    assert len(history(reopened())) == 1
    removal = once(lambda: delete_student(twice.classroom, anna))
    book, ((_, problem),) = mark(pack, tmp_path / "new.pitchwork", progress=removal)
    assert (book.students, twice.work(anna).takes_file.exists()) == ((), False)
    assert "removed in the meantime" in str(problem)
    with pytest.raises(PitchlineError, match="removed in the meantime"):
        twice.set_comment(anna, None, "Good")


def test_a_stale_window_marks_the_take_that_it_shows_and_undoes_nothing(pack, tmp_path):
    window, _ = mark(pack, hand_in(tmp_path / "old.pitchwork", "Anna", pack, "ma4"))
    place = window.students[0], window.tasks[0]
    reopened().set_verdicts(*place, {0: "right"})
    mark(pack, hand_in(tmp_path / "new.pitchwork", "Anna", pack, "ma1"))
    window.confirm(*place)
    window.set_comment(*place, "First try")
    assert history(reopened()) == [("right", "right", "First try", False), ("right", None, None, True)]


def spoil(book, part, content):
    """The result of the 妈 that stands."""

    def change(files):
        index = INDEX.unpack(files["index"])
        entry = index[book.tasks[0].key][-1]
        if part == "brief":
            entry.brief = content
        return files | {"index": INDEX.pack(index)} | ({entry.details: content} if part == "details" else {})

    rewrite_zip(book.work(book.students[0]).takes_file, change)


@pytest.mark.parametrize("part", ["brief", "details"])
def test_an_unreadable_result_costs_nothing_else_and_is_mended_by_grading_again(twice, pack, part):
    anna, task = twice.students[0], twice.tasks[0]
    twice.set_verdicts(anna, task, {0: "wrong"})
    twice.set_comment(anna, task, "Too low")
    expected = history(twice)
    spoil(twice, part, encode({"format": 2, "record": {"renamed": 1}}))
    book = reopened()
    assert (history(book), book.problems, book.standing(anna).handed_in) == (expected, [], 2)
    attempt = book.cell(anna, task).attempt
    assert (book.work(anna).details([attempt]), len(book.work(anna).sound(attempt))) == (
        [None],
        len(said(ZHUYIN["ma1"])),
    )
    page = report_page(book, anna)
    assert "Too low" in page and page.count('role="img"') == 1
    assert mark_again(book, pack).problems == []
    assert history(reopened()) == expected and report_page(reopened(), anna).count('role="img"') == 2


def test_a_damaged_recording_stops_no_other_and_is_mended_by_sending_it_again(twice, pack, tmp_path):
    work, attempt = twice.work(twice.students[0]), twice.cell(twice.students[0], twice.tasks[0]).attempt
    with zipfile.ZipFile(work.takes_file) as stored:
        piece = stored.read(attempt.recording)[8000:8100]
    work.takes_file.write_bytes(work.takes_file.read_bytes().replace(piece, bytes(100)))
    marked = mark_again(twice, pack)
    assert (marked.takes, len(marked.problems), history(reopened())) == (2, 1, BOTH)
    assert len(list(work.takes_file.parent.glob("*.damaged-*"))) == 1
    assert history(mark(pack, tmp_path / "new.pitchwork")[0]) == BOTH
    assert len(work.sound(attempt))


@pytest.mark.parametrize("part", ["brief", "details"])
def test_a_result_of_a_newer_version_is_not_overwritten(twice, pack, part):
    newer = encode({"format": 99, "record": "of a new kind"})
    spoil(twice, part, newer)
    ((_, problem),) = mark_again(twice, pack).problems
    assert "newer Pitchline" in str(problem)
    with zipfile.ZipFile(twice.work(twice.students[0]).takes_file) as stored:
        assert any(newer in stored.read(name) for name in stored.namelist())


def test_files_of_a_newer_version_are_neither_set_aside_nor_overwritten(twice, pack, tmp_path):
    work = twice.work(twice.students[0])
    rewrite_zip(work.takes_file, lambda files: files | {"index": encode({"format": 99, "record": 1})})
    work.marks_file.write_text(json.dumps({"format": 99}))
    before = {path: path.read_bytes() for path in work.takes_file.parent.iterdir()}
    book, ((_, problem),) = mark(pack, tmp_path / "new.pitchwork")
    assert all("newer Pitchline" in str(each) for each in (problem, *book.problems))
    for change in (
        lambda: book.set_comment(book.students[0], None, "Good"),
        lambda: twice.remove_take(twice.students[0], twice.tasks[0]),
    ):
        with pytest.raises(PitchlineError, match="newer Pitchline"):
            change()
    assert {path: path.read_bytes() for path in work.takes_file.parent.iterdir()} == before
