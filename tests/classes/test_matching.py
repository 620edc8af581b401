from pathlib import Path, PurePosixPath

import pytest
from openpyxl import Workbook

from tutor.classes.hand_in import HandedTake, HandIn
from tutor.classes.intake.arrivals import Arrival
from tutor.classes.intake.matching import match_files, superseded
from tutor.classes.model import Classroom, Student
from tutor.classes.roster import parse_roster, read_roster, with_students
from tutor.errors import PitchlineError
from tutor.packs.model import Item, Lesson, Pack

WORDS = (Item("老师", meaning="teacher"), Item("妈"), Item("马"), Item("你好"))
PACK = Pack("Week 3", "zh", "week-3", lessons=(Lesson("Words", items=WORDS),))
ALL = "老师 妈 马 你好"
ROSTER = [Student("Anna Li"), Student("José Núñez", "20270042"), Student("张伟", "7"), Student("Tom Li")]


def matched(*names, roster=ROSTER, pack=PACK):
    arrivals = [Arrival(PurePosixPath("Homework", name), Path(name)) for name in names]
    return [
        (each.student and each.student.name, " ".join(item.text for item in each.items), each.guess)
        for each in match_files(arrivals, roster, pack)
    ]


@pytest.mark.parametrize(
    ("name", "student", "items"),
    [
        ("Anna Li/老师.m4a", "Anna Li", "老师"),
        ("li_anna-老師 (2).wav", "Anna Li", "老师"),
        ("AnnaLi_laoshi.mp3", "Anna Li", "老师"),
        ("anna teacher.ogg", "Anna Li", "老师"),
        ("Anna/ma3.wav", "Anna Li", "马"),
        ("Tom_mā.wav", "Tom Li", "妈"),
        ("jose nunez ni3hao3.flac", "José Núñez", "你好"),
        ("20270042_马.m4a", "José Núñez", "马"),
        ("张伟你好.m4a", "张伟", "你好"),
        ("張偉-妈.m4a", "张伟", "妈"),
        ("zhangwei_ma1.m4a", "张伟", "妈"),
        ("Wei Zhang.m4a", "张伟", ALL),
        ("Tom Li 2027-01-02 10.15.m4a", "Tom Li", ALL),
    ],
)
def test_a_name_finds_its_student_and_item(name, student, items):
    assert matched(name) == [(student, items, False)]


def test_what_a_name_leaves_open_is_never_settled_silently():
    assert matched("Li_老师.wav") == [(None, "老师", True)]
    assert matched("Anna_ma.wav") == [("Anna Li", "", True)]
    assert matched("张伟明_老师.wav") == [("张伟", "老师", True)]
    assert matched("王芳老师.wav", roster=[]) == [("王芳", "老师", True)]
    assert matched("Maria_老师.wav") == [("Maria", "老师", True)]
    assert matched("New Recording 3.m4a") == [(None, ALL, True)]
    assert matched("Anna_ma4.wav", "Anna_laoshi.wav")[0] == ("Anna Li", "", True)


def test_numbers_count_items_and_a_phones_own_names_go_by_their_order():
    assert matched("Anna_02.wav", "Anna_04.wav") == [("Anna Li", "妈", False), ("Anna Li", "你好", False)]
    assert matched("7_张伟_1.wav", "7_张伟_3.wav") == [("张伟", "老师", False), ("张伟", "马", False)]
    in_order = matched(*(f"Tom Li/New Recording {number}.m4a" for number in (8, 9, 10, 11)))
    assert in_order == [("Tom Li", text, True) for text in ALL.split()]
    assert matched("03 Anna Li.m4a") == [("Anna Li", ALL, True)]


def test_without_a_roster_the_files_name_the_students():
    found = matched("Anna/老师.wav", "Anna/妈.wav", "Ben Ode_你好.wav", "王芳 录音.m4a", roster=[])
    assert found == [
        ("Anna", "老师", False),
        ("Anna", "妈", False),
        ("Ben Ode", "你好", False),
        ("王芳", ALL, False),
    ]


def test_a_folder_that_several_students_share_is_not_taken_for_one():
    found = matched("upload/Anna_老师.wav", "upload/Ben_老师.wav", "Cy/final 老师.wav", roster=[])
    assert found == [("Anna", "老师", False), ("Ben", "老师", False), ("Cy", "老师", True)]


def test_a_lessons_title_chooses_its_list():
    pack = Pack(
        "Term", "zh", lessons=(Lesson("Lesson 1", items=WORDS[:2]), Lesson("Lesson 2", items=WORDS[2:]))
    )
    found = matched("Anna Li lesson 2.m4a", "Lesson 1/Tom Li.m4a", pack=pack)
    assert found == [("Anna Li", "马 你好", False), ("Tom Li", "老师 妈", False)]


def handed(name, *items, pack=PACK):
    takes = tuple(HandedTake(item.key, item.text, "take.flac") for item in items)
    return Arrival(PurePosixPath("sent.pitchwork"), Path(), HandIn(name, pack.key, pack.title, takes))


def test_hand_ins_go_by_the_name_inside_and_survive_a_corrected_reading():
    arrivals = [
        handed("li anna", Item("老师", "lao3 shi5"), Item("猫")),
        handed("Anna Schmidt", WORDS[0]),
        handed("Anna", WORDS[0]),
    ]
    first, stranger, again = matches = match_files(arrivals, ROSTER, PACK)
    assert (first.student, first.items, first.guess) == (ROSTER[0], WORDS[:1], False)
    assert "no longer in the pack: 1" in str(first.note)
    assert (stranger.student.name, stranger.guess) == ("Anna Schmidt", True)
    assert again.student == ROSTER[0]
    assert superseded(matches) == {0}


@pytest.mark.parametrize(
    "text",
    [
        "Anna Li 1001\n张伟 1002",
        "1. Anna Li\t1001\n\n2. 张伟\t1002",
        "Class 7B\n\nStudent ID;Name;Email\n1001;Anna Li;a@example.org\n1002;张伟;z@example.org",
        "Last name,First name,ID number\nLi,Anna,1001\n张,伟,1002",
        "序号,学号,姓名\n1,1001.0,Anna Li\n2,1002,张伟",
    ],
)
def test_rosters_as_people_write_them(text):
    assert [(each.name, each.number) for each in parse_roster(text)] == [
        ("Anna Li", "1001"),
        ("张伟", "1002"),
    ]


def test_names_pasted_in_one_line_are_separate_students():
    assert [each.name for each in parse_roster("Anna Li, 张伟、王芳")] == ["Anna Li", "张伟", "王芳"]


def test_a_roster_from_excel_adds_only_who_is_new(tmp_path):
    book = Workbook()
    for row in [("姓名", "学号"), ("anna li", 1001), ("张伟", 7), ("张伟", 8), ("Li Anna", None)]:
        book.active.append(row)
    book.save(tmp_path / "roster.xlsx")
    students = with_students(
        Classroom("7B", students=tuple(ROSTER)), read_roster(tmp_path / "roster.xlsx")
    ).students
    assert [each.label for each in students] == [
        *("Anna Li (1001)", "José Núñez (20270042)", "张伟 (7)", "Tom Li", "张伟 (8)", "Li Anna")
    ]
    assert students[0].id == ROSTER[0].id
    with pytest.raises(PitchlineError, match="No names"):
        parse_roster("name\n\n")
