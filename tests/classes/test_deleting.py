"""A deleted voice is nowhere in the data folder, and a released class is backed up before it changes."""

import shutil
import zipfile
from pathlib import Path

import msgspec
import pytest

from tests.support.classes import mark, reopened, rewrite_zip
from tests.support.packs import snapshot
from tests.support.released import RELEASED, copy_released
from tutor.classes import files
from tutor.classes.exports.report import write_reports
from tutor.classes.files import change_class, delete_class, delete_homework, delete_student, list_classes
from tutor.classes.marking import mark_again
from tutor.packs.folder import read_pack


@pytest.fixture
def book(tmp_path):
    copy_released(tmp_path)
    return reopened()


def piece_of(book, student, task):
    with zipfile.ZipFile(book.work(student).takes_file) as stored:
        return stored.read(book.cell(student, task).attempt.recording)[2000:2100]


def holding(home, piece):
    return [
        path
        for path in home.rglob("*.*")
        if path.is_file() and path.suffix != ".sqlite" and piece in path.read_bytes()
    ]


def litter(book, student, home):
    """Every kind of copy that a kill or damage may have left."""
    takes = book.work(student).takes_file
    for copy in (
        takes.with_suffix(".damaged-0123456789ab.zip"),
        takes.with_name(".0123456789abcdef.part"),
        home / "scratch" / "0123456789abcdef" / "take.zip",
    ):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(takes.read_bytes()[:-30])


REMOVALS = {
    "take": lambda book: book.remove_take(book.students[0], book.tasks[0]),
    "student": lambda book: delete_student(book.classroom, book.students[0]),
    "homework": lambda book: delete_homework(book.classroom, book.homework),
    "class": lambda book: delete_class(book.classroom),
}


@pytest.mark.parametrize("migrated", [False, True])
@pytest.mark.parametrize("what", REMOVALS)
def test_no_copy_of_a_removed_recording_is_left(book, home, what, migrated):
    if migrated:
        mark_again(book, book.pack())
    student, classmate = book.students[:2]
    gone, other = piece_of(book, student, book.tasks[0]), piece_of(book, classmate, book.tasks[0])
    litter(book, student, home)
    assert len(holding(home, gone)) == 4 + migrated
    REMOVALS[what](book)
    assert holding(home, gone) == []
    assert bool(holding(home, other)) == (what in ("take", "student"))


@pytest.mark.parametrize("what", REMOVALS)
def test_a_removal_that_is_stopped_at_any_step_can_be_done_again(tmp_path, home, monkeypatch, what):
    class Killed(BaseException):
        pass

    def counted(step):
        def run(*arguments, **options):
            if not left.pop():
                raise Killed
            return step(*arguments, **options)

        return run

    for steps in range(100):
        shutil.rmtree(home, ignore_errors=True)
        copy_released(tmp_path)
        book = reopened()
        student = book.students[0]
        gone, left = piece_of(book, student, book.tasks[0]), [False] * 9 + [True] * steps
        litter(book, student, home)
        with monkeypatch.context() as patched:
            patched.setattr(Path, "replace", counted(Path.replace))
            patched.setattr(files, "delete", counted(files.delete))
            try:
                REMOVALS[what](book)
            except Killed:
                pass
            else:
                break
        if holding(home, gone):
            again = reopened()
            assert student in again.students and (what != "take" or again.cell(student, book.tasks[0]))
            REMOVALS[what](again)
        assert holding(home, gone) == []
    assert 1 < steps < 99


def test_what_an_earlier_removal_left_goes_with_the_next_change(book, home):
    takes = book.work(book.students[0]).takes_file
    left = [takes.with_name("0123456789ab.damaged-1.zip"), takes.with_name(".0123456789abcdef.part")]
    not_ours = [takes.with_name("notes.txt"), takes.parents[1] / "my notes" / "week.txt"]
    for path in left + not_ours:
        path.parent.mkdir(exist_ok=True)
        shutil.copy(takes, path)
    change_class(book.classroom, lambda now: now)
    assert [path.exists() for path in left + not_ours] == [False, False, True, True]


def test_an_older_copy_of_the_class_file_costs_nobody_their_work(book, home):
    before = snapshot(home / "classes")
    [class_file] = home.glob("classes/*/class.json")
    whole = class_file.read_bytes()
    class_file.write_bytes(msgspec.json.encode(msgspec.json.decode(whole) | {"students": [], "homework": []}))
    files.sweep_classes()
    change_class(list_classes()[0][0], lambda now: now)
    class_file.write_bytes(whole)
    assert snapshot(home / "classes") == before


def test_reading_changes_nothing_and_the_first_change_keeps_a_backup(book, home, tmp_path):
    write_reports(book, tmp_path / "reports")
    assert snapshot(home / "classes") == snapshot(RELEASED / "home" / "classes")
    work = book.work(book.students[0])
    before = {path: path.read_bytes() for path in (work.takes_file, work.marks_file)}
    for comment in ("One", "Two"):
        book.set_comment(book.students[0], None, comment)
        mark_again(book, book.pack())
    assert {path: path.with_suffix(f".format-1{path.suffix}").read_bytes() for path in before} == before
    assert [cell.mark for _, _, cell in reopened().cells()] == [cell.mark for _, _, cell in book.cells()]

    book.remove_take(book.students[0], book.tasks[0])
    work.takes_file.with_suffix(".format-1.zip").replace(work.takes_file)
    restored = reopened()
    assert [task for task, _ in restored.cells_of(book.students[0])] == [
        task for task, _ in book.cells_of(book.students[0])
    ]
    assert all(len(work.sound(cell.attempt)) for _, cell in restored.cells_of(book.students[0]))


def test_a_released_mark_on_a_recording_that_is_gone_keeps_its_comment(book):
    student, task = book.students[0], book.tasks[0]
    mark = {"recording": "gone.flac", "verdicts": {"0": "wrong"}, "score": None, "comment": "Again, please"}
    book.work(student).marks_file.write_bytes(
        msgspec.json.encode({"format": 1, "comment": "", "items": {task.key: mark}})
    )
    reopened().set_verdicts(student, task, {1: "right"})
    cell = reopened().cell(student, task)
    assert (cell.mark.verdicts, str(cell.remark)) == ({1: "right"}, "On an earlier take: Again, please")


def test_one_unreadable_result_in_a_released_index_is_mended(book):
    student, task = book.students[0], book.tasks[0]

    def spoil(files):
        index = msgspec.msgpack.decode(files["index"])
        index[task.key]["result"] = None
        return files | {"index": msgspec.msgpack.encode(index)}

    rewrite_zip(book.work(student).takes_file, spoil)
    spoilt = reopened()
    assert (spoilt.problems, spoilt.cell(student, task).mark) == ([], book.cell(student, task).mark)
    assert [cell.attempt.result.status for _, cell in spoilt.cells_of(student)][:2] == ["error", "ok"]
    mark_again(spoilt, spoilt.pack())
    assert reopened().cell(student, task).attempt.result.status == "ok"


def test_a_file_that_the_release_had_replaced_does_not_displace_its_successor(book, tmp_path):
    student, task = book.students[0], book.tasks[0]
    standing = book.cell(student, task)
    for name, owner in (("a", book.students[1]), ("b", student)):
        (path,) = book.work(owner).extract([book.cell(owner, task).attempt], tmp_path / name)
        path.rename(path.with_name(f"{student.number}_{task.text}.flac"))
    mark(read_pack(tmp_path / "pack-zh"), tmp_path / "a", tmp_path / "b")
    again = reopened()
    assert (len(again.attempts(student, task)), again.cell(student, task).mark) == (2, standing.mark)
    assert len(list_classes()[0][0].homework) == 2
