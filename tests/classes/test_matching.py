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
    assert matched("王芳老师.wav", roster=[]) == [("王芳", "老师", True)]
    assert matched("Maria_老师.wav") == [("Maria", "老师", True)]
    assert matched("New Recording 3.m4a") == [(None, ALL, True)]
    assert matched("Anna_ma4.wav", "Anna_laoshi.wav")[0] == ("Anna Li", "", True)


def test_numbers_count_items_and_a_phones_own_names_go_by_their_order():
    assert matched("Anna_02.wav", "Anna_04.wav") == [("Anna Li", "妈", False), ("Anna Li", "你好", False)]
    assert matched("7_张伟_1.wav", "7_张伟_3.wav") == [("张伟", "老师", False), ("张伟", "马", False)]
    assert matched("20270042_01.wav", "20270042_03.wav")[1] == ("José Núñez", "马", False)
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
    found = matched("upload/Anna_老师.wav", "upload/Ben_老师.wav", "Cy/best 老师.wav", roster=[])
    assert found == [("Anna", "老师", False), ("Ben", "老师", False), ("Cy", "老师", True)]


def test_students_whose_folders_hold_like_folders_are_not_one_student():
    def students(*folders):
        return [
            (name, guess) for name, _, guess in matched(*(f"{each}/老师.wav" for each in folders), roster=[])
        ]

    assert students("Anna/audio", "Ben/take 1") == [("Anna", False), ("Ben", False)]
    assert students("Anna/Monday", "Ben/Monday") == [("Monday", True)] * 2
    assert students("Sent/Student 1", "Sent/02") == [("Student 1", False), ("02", False)]
    assert students("Anna", "Resent/Anna", "Week 4/Anna") == [("Anna", False)] * 3


def test_a_list_that_is_sent_twice_is_offered_twice():
    assert matched("Anna Li.m4a", "Anna Li (2).m4a") == [("Anna Li", ALL, True)] * 2
    assert matched("Anna Li/Recording 8.m4a", "Anna Li/Recording 9.m4a") == [("Anna Li", "", True)] * 2


def test_a_lessons_title_chooses_its_list():
    pack = Pack(
        "Term", "zh", lessons=(Lesson("Lesson 1", items=WORDS[:2]), Lesson("Lesson 2", items=WORDS[2:]))
    )
    found = matched("Anna Li lesson 2.m4a", "Lesson 1/Tom Li.m4a", pack=pack)
    assert found == [("Anna Li", "马 你好", False), ("Tom Li", "老师 妈", False)]


def handed(name, *items, pack=PACK, file="sent.pitchwork"):
    takes = tuple(HandedTake(item.key, item.text, "take.flac") for item in items)
    return Arrival(PurePosixPath(file), Path(), HandIn(name, pack.key, pack.title, takes))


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


CLASS = [
    Student("Anna Li", "1001"),
    Student("Ben Ode", "2027"),
    Student("José Núñez", "20270042"),
    Student("张伟", "20270104"),
    Student("Li Wang", "1530"),
    Student("Zhou Fang"),
]
NAMES_ALONE = [Student(each.name) for each in CLASS]
STRANGERS = [
    *("Anna Wang", "Anna Li Chen", "Mary Anna Li", "Anna Li-Chen", "Anna Ma", "Anna L", "Ann Ali", "Eve Ode"),
    *("张伟明", "李张伟", "章伟", "Zhang Wei Ming", "Wang Li", "Ben Odé", "Zhàng Wēi"),
]
SHAPES = ["{}_老师.wav", "老师 {}.wav", "{}.m4a", "{}/老师.m4a", "Week 3/{}/01.m4a", "Ben Ode/{}_老师.wav"]


def whose(arrival, roster=CLASS, *others):
    """The student's label, whether they are in the class, and whether that is a guess."""
    files = [
        Arrival(PurePosixPath("Homework", each), Path()) if isinstance(each, str) else each
        for each in (arrival, *others)
    ]
    match = match_files(files, roster, PACK)[0]
    assert match.note or not match.guess
    return match.student and match.student.name, match.student in roster, match.guess


@pytest.mark.parametrize("roster", [CLASS, NAMES_ALONE])
@pytest.mark.parametrize("name", STRANGERS)
def test_whoever_has_a_name_of_their_own_is_a_new_student_and_a_guess(name, roster):
    for file in (*(shape.format(name) for shape in SHAPES), handed(name, WORDS[0])):
        student, in_class, guess = whose(file, roster)
        assert (student.replace("-", " "), in_class, guess) == (name.replace("-", " "), False, True), file


@pytest.mark.parametrize(
    ("file", "student"),
    [
        ("张伟明你好.m4a", "张伟明"),
        ("张伟明的作业.m4a", "张伟明"),
        ("Anna_老师_Wang.wav", "Anna Wang"),
        ("Anna Wang/Anna_老师.wav", "Anna Wang"),
        ("Anna Li Chen/Anna Li_老师.wav", "Anna Li Chen"),
        ("Anna Li/Eve Park/老师.wav", "Eve Park"),
        ("Anna Li/eve_老师.wav", "eve"),
        ("Anna Li 1002_老师.wav", "Anna Li"),
        ("Anna Li 1002/老师.wav", "Anna Li"),
        ("Eve Park 1001_老师.wav", "Eve Park"),
        ("Eve Park 2027_老师.wav", "Eve Park"),
        ("Eve Park/1001_03.wav", "Eve Park"),
        ("Eve Park/homework 2027.wav", "Eve Park"),
        ("Eve Park/IMG_2027.mp4", "Eve Park"),
        ("Week 3/Eve Park_老师.wav", "Eve Park"),
        ("Eve Park_4711_assignsubmission_file_/老师.wav", "Eve Park"),
        ("2027/Eve Park_老师.wav", "Eve Park"),
        ("1001/Eve Park/老师.wav", "Eve Park"),
        (handed("Anna Li 1002", WORDS[0]), "Anna Li"),
        (handed("Eve Park", WORDS[0], file="Anna Li.pitchwork"), "Eve Park"),
        (handed("Anna", WORDS[0], file="Anna Wang.pitchwork"), "Anna Wang"),
    ],
)
def test_a_classmates_folder_or_number_does_not_make_a_stranger_that_classmate(file, student):
    assert whose(file) == (student, False, True)


@pytest.mark.parametrize(
    "file",
    [
        *("homework 2027.m4a", "2027 homework_老师.m4a", "作业2027.m4a", "20270104_1530.m4a", "IMG_2027.mp4"),
        *("IMG_1001.mp4", "2027-01-04 老师.m4a", "04.01.2027.m4a", "AUD-20270104-WA1001.ogg", "10.01.m4a"),
        *("Recording 1001.m4a", "20270104T153000.m4a", "Homework 2027/老师.m4a", "Li_老师.wav"),
        *("Anna Li 20270042_老师.wav", handed("Anna Li 20270042", WORDS[0])),
    ],
)
def test_dates_counters_and_contradictions_name_no_classmate(file):
    assert whose(file)[1:] == (False, True)


@pytest.mark.parametrize(
    ("file", "student"),
    [
        *((each, "Anna Li") for each in ("Anna.m4a", "1001_老师.wav", "1001/老师.wav", "Anna 1001_老师.wav")),
        *(
            (each, "Anna Li")
            for each in ("Anna Li 2027.m4a", "Anna Li/homework 2027.m4a", "Anna Li/IMG_1530.mp4")
        ),
        *(
            (each, "Anna Li")
            for each in ("Anna Li/20270104_1530.m4a", "2027/Anna Li/老师.m4a", "Anna Li/2027.m4a")
        ),
        *(
            (each, "Anna Li")
            for each in ("Anna Li - Week 3.m4a", "7B Anna Li laoshi 老师.m4a", "Anna Li 1001.wav")
        ),
        ("Anna Li_4711_assignsubmission_file_/老师.m4a", "Anna Li"),
        ("lianna_late_4711_98765_laoshi.m4a", "Anna Li"),
        ("20270042_老师.wav", "José Núñez"),
        ("homework_20270042_老师.wav", "José Núñez"),
        ("Ben Ode 2027_老师.wav", "Ben Ode"),
        ("Zhāng Wěi_老师.wav", "张伟"),
        ("张伟的作业_老师.wav", "张伟"),
        ("Fang_老师.wav", "Zhou Fang"),
        ("liwang_老师.wav", "Li Wang"),
        (handed("Anna", WORDS[0], file="Anna - Another title.pitchwork"), "Anna Li"),
        (handed("Li Anna 1001", WORDS[0]), "Anna Li"),
        (handed("20270042", WORDS[0]), "José Núñez"),
    ],
)
def test_a_name_that_is_wholly_accounted_for_is_certain(file, student):
    assert whose(file) == (student, True, False)


@pytest.mark.parametrize(
    ("files", "student"),
    [
        (["Anna Li/Sprachmemo 003.m4a"], "Anna Li"),
        (["Ode_老师.wav"], "Ben Ode"),
        (["2027_老师.wav"], "Ben Ode"),
        (["20270104_老师.wav"], "张伟"),
        (["Chinese 1001/老师.wav"], "Anna Li"),
        (["张伟马.wav"], "张伟"),
        (["Ben Ode/Anna Li_老师.wav"], "Anna Li"),
        (["Anna Li_老师_张伟.wav"], "Anna Li"),
        (["Anna_老师.wav", "Anna Wang_你好.wav"], "Anna Li"),
        (["Anna_老师.wav", "Anna Li_老师.wav"], "Anna Li"),
        ([handed("Anna Li", WORDS[0], file="Ben Ode.pitchwork")], "Anna Li"),
    ],
)
def test_what_may_well_be_a_classmates_is_a_guess(files, student):
    assert whose(files[0], CLASS, *files[1:]) == (student, True, True)


def test_a_whole_class_that_names_its_files_one_way_means_it():
    roster = [Student(name, f"2027010{seat}") for seat, name in enumerate(("张伟", "王芳", "李明"), 1)]
    certain = [(each.name, "马", False) for each in roster]
    assert matched(*(f"{each.number}_马.wav" for each in roster), roster=roster) == certain
    assert matched(*(f"{each.name}马.wav" for each in roster), roster=roster) == certain


def test_classmates_with_like_names_are_told_apart_or_left_to_the_teacher():
    names = ("Li Wang", "Wang Li", "张伟", "章伟", "张伟明", "Anna Li", "Anna Li Chen", "Lü Wei", "Lú Wei")
    roster = [Student(name) for name in names]
    for name in names:
        assert (
            whose(f"{name}_老师.wav", roster) == whose(handed(name, WORDS[0]), roster) == (name, True, False)
        )
    assert whose("张伟明你好.wav", roster) == ("张伟明", True, False)
    for name in ("zhangwei", "Lu Wei", "Anna"):
        assert whose(f"{name}_老师.wav", roster) == (None, False, True)
    assert whose("Anna Li/Anna_老师.wav", roster) == ("Anna Li", True, False)


def test_a_family_name_that_stands_first_or_a_counted_namesake_is_a_guess():
    roster = [Student(name) for name in ("Kim Min-jun", "Nguyen Van An", "Sam", "Pupil 1")]
    for file in ("Kim_老师.wav", handed("Nguyen", WORDS[0]), "Pupil 2_老师.wav", "Pupil 2/老师.wav"):
        assert whose(file, roster)[2], file
    for name in ("Sam 2", "Pupil 2"):
        assert whose(handed(name, WORDS[0]), roster) == (name, False, True)
    assert whose(handed("张伟 7", WORDS[0]), ROSTER) == ("张伟", True, False)


def test_newcomers_of_one_name_and_two_numbers_are_two():
    files = [Arrival(PurePosixPath(f"Eve {number}_老师.wav"), Path()) for number in (1001, 1002)]
    assert [each.student.label for each in match_files(files, [], PACK)] == ["Eve (1001)", "Eve (1002)"]


def test_a_roster_never_merges_two_people_on_part_of_a_name():
    names = (*STRANGERS, "Anna", "Li Anna", "Jose Nunez")
    added = [Student(name, str(number)) for number, name in enumerate(names)]
    classroom = with_students(Classroom("7B", students=tuple(NAMES_ALONE)), added)
    assert classroom.students == (*NAMES_ALONE, *added)
    twins = Classroom("7B", students=(Student("张伟"), Student("张伟", "8")))
    assert with_students(twins, [Student("张 伟", "8")]) == twins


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
