import math
import re
from dataclasses import replace

import msgspec
import pytest
from openpyxl import load_workbook

from tests.support.classes import (
    RIGHT,
    UNSURE,
    WRONG,
    Said,
    hand_in,
    made_up_book,
    made_up_result,
    mark,
    reopened,
    rewrite_zip,
)
from tests.support.packs import pack_of
from tests.support.released import copy_released
from tutor.classes.agreement import agreement
from tutor.classes.exports.report import write_reports
from tutor.classes.exports.spreadsheet import write_spreadsheet
from tutor.classes.files import change_class, classes_folder, create_class, delete_student, list_classes
from tutor.classes.filing import Incoming
from tutor.classes.marking import switch_strictness
from tutor.errors import PitchlineError
from tutor.languages import LANGUAGES
from tutor.packs.model import Item


def test_the_table_shows_what_is_missing_doubtful_and_common(tmp_path):
    book = made_up_book(
        tmp_path, {"Anna": {"妈": [WRONG], "今天": [WRONG, UNSURE]}, "Ben": {"妈": [RIGHT]}, "Cy": {}}
    )
    anna, ben, cy = book.students
    assert [book.missing(each) for each in book.students] == [[], [book.tasks[1]], list(book.tasks)]
    assert [book.standing(each).result for each in (anna, ben, cy)] == [0, 100, None]
    assert book.doubtful() == [(anna, book.tasks[1])]
    (error,) = book.commonest_errors()
    assert (str(error.fault), len(error.places), error.examples) == (
        "tone 1 said as tone 3",
        2,
        ("妈 mā", "今 jīn"),
    )


def test_items_that_nobody_handed_in_can_be_left_out(tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"妈": [RIGHT], "书": [RIGHT]}})
    (anna,) = book.students
    book.remove_take(anna, book.tasks[1])
    assert [task.text for task in reopened().missing(anna)] == ["书"]
    book.set_whole_lessons(False)
    assert (reopened().missing(anna), reopened().untouched) == ([], 1)


def test_the_teachers_word_stands_and_is_there_after_a_restart(tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"今天": [WRONG, UNSURE]}})
    place = book.students[0], book.tasks[0]
    other_copy = reopened()
    book.set_verdicts(*place, {0: "right", 1: "right"})
    other_copy.set_comment(*place, "Much better")
    cell = reopened().cell(*place)
    assert (cell.outcome, cell.doubt, cell.mark.comment) == ("right", None, "Much better")
    assert reopened().commonest_errors() == []
    book.set_verdicts(*place, {0: None})
    assert [tone.final for tone in reopened().cell(*place).tones] == ["wrong", "right"]


def test_agreement_counts_checked_tones_and_suggests_the_strictness_that_fits(tmp_path):
    said = [RIGHT] * 6 + [WRONG] * 2 + [Said(0.1, "unsure wrong wrong")] * 2 + [UNSURE]
    book = made_up_book(tmp_path, {"Anna": {" ".join(["ma1"] * 11): said}, "Ben": {"ma4": [WRONG]}})
    place = book.students[0], book.tasks[0]
    assert agreement(book).compared == 0
    book.set_verdicts(*place, {8: "right", 9: "right", 10: "right"})
    book.confirm(*place)
    found = agreement(book)
    assert (found.agreed, found.compared, found.unsure, found.suggested) == (8, 10, 1, "lenient")
    assert found.cc == found.cc_by_tone[1] == pytest.approx(2 / math.sqrt(2 * 4))
    assert found.eer == 0
    assert "8 of 10" in str(found.summary)
    switch_strictness(book, "lenient")
    found = agreement(reopened())
    assert (found.agreed, found.compared, found.cc) == (9, 9, pytest.approx(1))


def test_other_models_results_keep_their_verdicts_until_a_switch_grades_them_again(tmp_path):
    pack = pack_of(tmp_path / "pack", Item("妈"))
    book, _ = mark(pack, hand_in(tmp_path / "anna.pitchwork", "Anna", pack, "ma1"))
    anna, task = place = book.students[0], book.tasks[0]
    assert switch_strictness(book, "strict").takes == 0
    (file,) = book.work(anna).extract([book.cell(*place).attempt], tmp_path)
    take = Incoming(anna, task.key, "anna.pitchwork", file, LANGUAGES["zh"].read(Item("妈")))
    book.work(anna).add([(take, replace(made_up_result("妈", [UNSURE]), models="zh0-earlier"))])
    assert reopened().cell(*place).outcome == "wrong"
    assert switch_strictness(book, "standard").takes == 1
    assert reopened().cell(*place).outcome == "right"


def test_the_equal_error_rate_never_joins_the_supports_of_different_models(tmp_path):
    book = made_up_book(
        tmp_path, {"Anna": {"ma1 ma1 ma1": [RIGHT, RIGHT, Said(0.4, WRONG.verdicts)]}, "Ben": {}}
    )
    (anna, ben), (task,) = book.students, book.tasks
    earlier = replace(made_up_result("妈", [Said(0.3, RIGHT.verdicts)]), models="zh0-earlier")
    take = Incoming(ben, task.key, "take.flac", tmp_path / "take.flac", LANGUAGES["zh"].read(Item("妈")))
    book.work(ben).add([(take, earlier)])
    book = reopened()
    for student in (anna, ben):
        book.confirm(student, task)
    assert (agreement(book).compared, agreement(book).eer) == (4, 0)


def test_a_released_take_that_may_be_misplaced_is_wrong_at_no_strictness(tmp_path):
    copy_released(tmp_path)
    book = reopened()
    student, task = next(
        (student, task) for student, task, cell in book.cells() if cell.tones[0].machine == "wrong"
    )

    def as_if_cut_from_a_list(files):
        index = msgspec.msgpack.decode(files["index"])
        index[task.key] |= {"strictness": "lenient", "misplaceable": True}
        index[task.key]["result"]["syllables"][0] |= {"verdict": "right", "support": 0.15}
        return files | {"index": msgspec.msgpack.encode(index)}

    rewrite_zip(book.work(student).takes_file, as_if_cut_from_a_list)
    assert (book.homework.strictness, reopened().cell(student, task).tones[0].machine) == ("strict", "unsure")
    switch_strictness(book, "strict")
    cell = reopened().cell(student, task)
    assert (cell.outdated, cell.tones[0].machine) == (False, "unsure")


def test_two_classes_never_get_one_name():
    first, second = create_class("7B"), create_class("7C")
    assert create_class("7b", exist_ok=True) == first
    for make in (
        lambda: create_class("7b"),
        lambda: change_class(second, lambda now: replace(now, name="7B")),
    ):
        with pytest.raises(PitchlineError, match="already"):
            make()


def test_scores_can_be_overridden_and_are_compared(tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"Go.": 90, "Stop.": 50, "Wait.": 71, "Run.": 80}}, "en")
    (anna,) = book.students
    assert book.doubtful() == [(anna, book.tasks[2])]
    for task, score in zip(book.tasks, (85, 40, 55), strict=False):
        book.set_score(anna, task, score)
    found = agreement(book)
    assert (found.agreed, found.compared, found.eer) == (2, 3, 0)
    assert (found.correlation, found.cc) == pytest.approx((0.976, 1 / math.sqrt(2)), abs=0.001)
    assert (book.standing(anna).result, book.doubtful()) == (65, [])


NAMES = ["=1+1", "<b>Bo</b><script>alert(1)</script>", "../../up", "@SUM(A1)\x07", "CON", "con"]


def test_names_and_comments_stay_text_in_the_spreadsheet_and_the_reports(tmp_path):
    book = made_up_book(tmp_path, {name: {"妈": [WRONG]} for name in NAMES})
    book.set_comment(book.students[1], None, "=2+2 <img src=x> {{ 7*7 }}")
    book.set_verdicts(book.students[0], book.tasks[0], {0: "right"})
    write_spreadsheet(book, tmp_path / "class.xlsx")
    workbook = load_workbook(tmp_path / "class.xlsx")
    assert not [cell for sheet in workbook for row in sheet for cell in row if cell.data_type == "f"]
    rows = list(workbook["Class"].values)
    assert rows[1] == ("=1+1", None, 100, 0, 0, None, 100)
    assert rows[2][5:] == ("=2+2 <img src=x> {{ 7*7 }}", 0)
    assert dict(row[:2] for row in workbook["Agreement"].values)["Compared"] == 1

    pages = [path for _, path in write_reports(book, tmp_path / "reports")]
    assert {path.parent for path in pages} == {tmp_path / "reports"}
    assert len({path.name.casefold() for path in pages}) == len(NAMES)
    page = pages[1].read_text(encoding="utf-8")
    assert "&lt;b&gt;Bo&lt;/b&gt;" in page and "&lt;img src=x&gt; {{ 7*7 }}" in page
    assert not re.search("<script|<img|<link|https?:", page)
    assert "your teacher heard it as right" in pages[0].read_text(encoding="utf-8")


def test_a_damaged_file_costs_only_its_own_student_and_is_never_overwritten(tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"妈": [RIGHT]}, "Ben": {"妈": [RIGHT]}, "Cy": {"妈": [RIGHT]}})
    anna, ben, cy = book.students
    book.work(anna).takes_file.write_bytes(b"PK broken")
    book.work(ben).marks_file.write_text('{"format": 1, "items": 3')
    book = reopened()
    assert len(book.problems) == 2
    assert book.standing(cy).result == 100
    with pytest.raises(PitchlineError, match="damaged"):
        book.set_comment(ben, None, "Good")
    assert book.work(ben).marks_file.read_text() == '{"format": 1, "items": 3'


def test_a_newer_class_is_left_alone_and_a_removed_student_leaves_nothing(tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"妈": [RIGHT]}})
    book.set_comment(book.students[0], None, "Good")
    delete_student(book.classroom, book.students[0])
    (saved,) = (path for path in classes_folder().rglob("*") if path.is_file())
    saved.write_text(saved.read_text().replace('"format": 1', '"format": 2'))
    classes, (problem,) = list_classes()
    assert classes == [] and "newer Pitchline" in str(problem)
