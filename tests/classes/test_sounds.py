"""A class's results keep initials and finals apart from tones."""

import re
from dataclasses import replace

import numpy as np
import pytest
from openpyxl import load_workbook

from rig.results import with_sounds
from tests.support.classes import WITH_SOUNDS, hand_in, made_up_book, mark, reopened, saying
from tests.support.packs import pack_of, said
from tests.support.released import FORMAT_2, RELEASED, copy_released
from tutor.audio.files import write_audio
from tutor.classes import marking
from tutor.classes.agreement import agreement
from tutor.classes.exports.report import report_page
from tutor.classes.exports.spreadsheet import write_spreadsheet
from tutor.classes.marking import mark_again, switch_strictness
from tutor.languages import LANGUAGES
from tutor.mandarin.result import ToneResult
from tutor.packs.model import Item


@pytest.fixture
def book(tmp_path):
    return made_up_book(tmp_path, WITH_SOUNDS)


@pytest.fixture
def southern(monkeypatch):
    """Whatever the networks hear, every sh is said as s, which only the standard check calls wrong."""
    grade_files = marking.grade_files

    def judged(job, result):
        if not isinstance(result, ToneResult) or job.prompt.sound_check == "off":
            return result
        accent = "sh" if job.prompt.sound_check == "regional" else "s"
        return with_sounds(result, *(re.sub("^sh", accent, each.base) for each in job.prompt.syllables))

    def grade(jobs, **options):
        return list(map(judged, jobs, grade_files(jobs, **options), strict=True))

    monkeypatch.setattr(marking, "grade_files", grade)


def words_of(book, student):
    return " ".join(re.sub("(?s)<style>.*</style>|<[^>]*>", " ", report_page(book, student)).split())


def outcomes(cell):
    return cell.melody_outcome, cell.sounds_outcome, cell.outcome


def test_a_wrong_sound_fails_an_item_and_an_unsure_one_does_not(book):
    assert [outcomes(cell) for _, _, cell in book.cells()] == [
        ("right", "wrong", "wrong"),
        ("wrong", "unsure", "wrong"),
        ("right", "unsure", "right"),
        ("unsure", "wrong", "wrong"),
        ("right", "right", "right"),
        ("right", None, "right"),
    ]
    anna, ben, _, _ = book.students
    assert book.doubtful() == [(ben, book.tasks[0])]
    assert book.doubtful_sounds() == [(anna, book.tasks[1]), (anna, book.tasks[2])]


def test_sounds_move_no_figure_of_the_tones(tmp_path, monkeypatch):
    def figures(name, work):
        monkeypatch.setenv("PITCHLINE_HOME", str(tmp_path / name))
        book = made_up_book(tmp_path, work)
        for student, task, cell in list(book.cells()):
            book.set_sounds(student, task, {0: "wrong"})
            if len(cell.tones) > 1:
                book.confirm(student, task)
        totals = [(each.result, each.doubtful) for each in map(book.standing, book.students)]
        return totals, repr(agreement(book)), [str(each.fault) for each in book.commonest_errors()]

    without = {
        name: {text: [saying(None, each) for each in take] for text, take in own.items()}
        for name, own in WITH_SOUNDS.items()
    }
    assert figures("with", WITH_SOUNDS) == figures("without", without)


def test_the_spreadsheet_has_sounds_after_all_that_it_had(book, tmp_path):
    book.set_sounds(book.students[0], book.tasks[1], {0: "wrong"})
    write_spreadsheet(book, tmp_path / "class.xlsx")
    workbook = load_workbook(tmp_path / "class.xlsx")
    assert workbook.sheetnames == ["Class", "Takes", "Errors", "Agreement", "Sounds"]
    assert list(workbook["Class"].values)[1] == ("Anna", None, 75, 0, 0, None, 100, 50, 100)
    assert [row[2:] for row in workbook["Sounds"].values][1:] == [
        (75, 33.3, 1, 1, 0, 50, "?"),
        (100, 50, 1, 0, 0, None, 100),
        (100, "not checked", 1, None, "not checked", None, None),
        (None, None, 0, None, None, None, None),
    ]
    head, *rows = workbook["Takes"].values
    assert head[12] == "File" and rows[0][14:18] == ("shi", "wrong", None, "wrong")
    assert rows[1][15:] == ("unsure", "wrong", "wrong", None)
    assert [row[13] for row in rows if row[13]] == ["Keep it higher."]
    assert rows[-1][14:] == (None, "not checked", None, "not checked", None)
    assert [row[::4] for row in workbook["Errors"].values][2:] == [
        ("x said as sh", "Sounds"),
        ("A sound not said clearly", "Sounds"),
    ]


def test_the_report_follows_the_teacher_on_sounds_and_tones_apart(book):
    anna, ben, cy, _ = book.students
    page = words_of(book, anna)
    assert "75% of the tones right 50% of the sounds right" in page
    assert "To work on 西 ✓ Tones: right ✗ Sounds: wrong" in page and "x said as sh. For x," in page
    assert "✓ tone 1" in page and "✓ xī" not in page
    assert "100% of the tones right – sounds not checked" in words_of(book, cy)
    assert "Tip: Keep it higher." in words_of(book, ben)
    book.set_sounds(anna, book.tasks[0], {0: "right"})
    book.set_verdicts(ben, book.tasks[2], {0: "wrong"})
    page = words_of(reopened(), anna)
    assert "Well done 西 ✓ Tones: right ✓ Sounds: right" in page and "heard its sounds as right" in page
    assert "said as sh" not in page and "For x," not in page
    page = words_of(reopened(), ben)
    assert "妈 ✗ Tones: wrong ✓ Sounds: right" in page and "Keep it higher." not in page


def test_grading_again_follows_the_packs_setting(southern, tmp_path):
    pack = pack_of(tmp_path / "pack", Item("书"), Item("妈"))
    book, _ = mark(pack, hand_in(tmp_path / "anna.pitchwork", "Anna", pack, "shu1", "ma1"))
    (anna,) = book.students
    book.confirm(anna, book.tasks[0])
    book.set_sounds(anna, book.tasks[1], {0: "wrong"})
    for check, verdicts, total in (
        ("regional", ["right", "wrong"], 50),
        ("off", [None, None], None),
        ("standard", ["wrong", "wrong"], 0),
    ):
        mark_again(book, replace(pack, sounds=check))
        book = reopened()
        assert [cell.sounds_outcome for _, cell in book.cells_of(anna)] == verdicts
        assert (book.standing(anna).result, book.standing(anna).sounds_result) == (100, total)
        [(prompt, _)] = book.work(anna).details([book.cell(anna, book.tasks[0]).attempt])
        assert prompt.sound_check == check


def test_a_switch_of_strictness_keeps_the_accents_that_were_accepted(southern, tmp_path, monkeypatch):
    pack = replace(pack_of(tmp_path / "pack", Item("书")), sounds="regional")
    book, _ = mark(pack, hand_in(tmp_path / "anna.pitchwork", "Anna", pack, "shu1"))
    monkeypatch.setattr(LANGUAGES["zh"], "rules", 99)
    assert switch_strictness(book, "lenient").takes == 1
    assert [cell.sounds_outcome for _, _, cell in reopened().cells()] == ["right"]


@pytest.mark.parametrize(("release", "title"), [(RELEASED, "Week 3"), (FORMAT_2, "Week 4")])
def test_released_work_gains_sounds_only_when_it_is_graded_again(southern, tmp_path, release, title):
    def stored(book):
        return [(cell.mark, [tone.machine for tone in cell.tones]) for _, _, cell in book.cells()]

    copy_released(tmp_path, release)
    book = reopened(title)
    before, (first, *_, newcomer), pack = stored(book), book.students, book.pack()
    assert not book.has_sounds and book.standing(first).sounds_unchecked
    write_audio(tmp_path / "late" / newcomer.name / "ma2.wav", said("ㄇㄚ2"))
    book, _ = mark(pack, tmp_path / "late" / newcomer.name)
    assert stored(book)[: len(before)] == before
    assert book.standing(first).sounds_unchecked and book.standing(newcomer).sounds_result == 100
    switch_strictness(book, "lenient")
    assert reopened(title).standing(first).sounds_unchecked
    mark_again(book, pack)
    book = reopened(title)
    assert book.standing(first).sounds_result < 100
    assert [mark for mark, _ in stored(book)[: len(before)]] == [mark for mark, _ in before]


def test_a_skipped_half_of_a_minimal_pair_makes_no_sound_of_the_other_wrong(southern, tmp_path):
    pack = pack_of(tmp_path / "pack", *map(Item, ("ma1", "su1", "shu1", "da4", "shi4")))
    sounds = [said(each) for each in ("ㄇㄚ", "ㄕㄨ", "ㄉㄚ4", "ㄕ4")]
    write_audio(tmp_path / "sent" / "Cy.wav", np.concatenate(sounds))
    book, _ = mark(pack, tmp_path / "sent")
    found = {task.text: cell.sounds_outcome for _, task, cell in book.cells()}
    assert found == {"ma1": "right", "shu1": "unsure", "da4": "right", "shi4": "wrong"}
