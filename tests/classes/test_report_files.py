from dataclasses import replace

import pytest

from tutor.classes.exports.report import write_reports
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.file_names import file_name
from tutor.classes.model import Classroom, Homework, Student, Task

LONG = "Mandarin tones for beginners, autumn term, second half, with Ms Li: week "
NAMES = ["Anna Li", "Anna Li", "anna li", "???", "!!!", "𠀀" * 70 + "一", "𠀀" * 70 + "二"]


def book(classroom, key, title):
    return Gradebook(classroom, Homework(key, title, "zh", "standard", (Task("ma", "妈"),)))


def exported(books, folder):
    return [path for each in books for _, path in write_reports(each, folder)]


@pytest.mark.parametrize(
    "titles", [(f"{LONG}1", f"{LONG}2"), ("Week 3", "Week 3"), ("声调" * 60 + "一", "声调" * 60 + "二")]
)
def test_a_report_replaces_its_own_file_and_no_other(tmp_path, titles):
    classes = [Classroom(name, students=tuple(map(Student, NAMES))) for name in ("7B", "班" * 90)]
    books = [book(each, key, title) for each in classes for key, title in zip("ab", titles, strict=True)]
    paths = exported(books, tmp_path / "reports")
    assert len({path.name.casefold() for path in paths}) == len(books) * len(NAMES)
    assert max(len(path.name.encode()) for path in paths) <= 255
    pages = [path.read_bytes() for path in paths]
    paths[0].unlink()
    assert exported(books[1:], tmp_path / "reports") == paths[len(NAMES) :]
    assert exported(books, tmp_path / "reports") == paths
    assert [path.read_bytes() for path in paths] == pages
    assert len(list((tmp_path / "reports").iterdir())) == len(paths)


def test_a_file_that_is_not_known_to_be_the_same_report_stays(tmp_path):
    (tmp_path / "Anna Li - Week 3.html").write_text("last year's")
    classroom = Classroom("7B", students=(Student("Anna Li"), Student("Ben")))
    paths = exported([book(classroom, "a", "Week 3")], tmp_path)
    assert [path.name for path in paths] == ["Anna Li - Week 3 - 7B.html", "Ben - Week 3.html"]
    assert (tmp_path / "Anna Li - Week 3.html").read_text() == "last year's"
    fewer = replace(classroom, students=classroom.students[1:])
    assert exported([book(fewer, "a", "Week 3")], tmp_path) == paths[1:]


def test_long_titles_keep_the_ending_that_tells_them_apart():
    assert file_name("7B", f"{LONG}12") == "7B - Mandarin tones for beginners autumn te…with Ms Li week 12"
    assert file_name("声调" * 60 + "一").endswith("声调一")
