"""Saving a report under a readable name, over its own earlier file and over no other."""

import unicodedata
from pathlib import Path

from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.file_names import file_name
from tutor.classes.model import Student
from tutor.files.disk import write_atomically
from tutor.files.locks import locked
from tutor.files.paths import data_home
from tutor.packs.model import digest


def save_report(book: Gradebook, student: Student, page: str, folder: Path) -> Path:
    """As "student - title", with the class's name or a code after that if another file has the name."""
    code = digest(book.classroom.id, book.homework.key, student.id)
    ending = f"\n<!-- Pitchline report {code} -->\n".encode()
    paths = [
        folder / f"{file_name(student.label, book.homework.title, *more)}.html"
        for more in ((), (book.classroom.name,), (code,))
    ]
    with locked(data_home() / "reports.lock"):
        taken = {_folded(each) for each in folder.glob("*")}
        own = (path for path in paths if _ends_with(path, ending))
        free = (path for path in paths if _folded(path) not in taken)
        path = next(own, None) or next(free, paths[-1])
        write_atomically(path, page.encode() + ending)
    return path


def _folded(path: Path) -> str:
    """The folder may be on, or be copied to, a disk that tells neither case nor composition apart."""
    return unicodedata.normalize("NFD", path.name).casefold()


def _ends_with(path: Path, ending: bytes) -> bool:
    try:
        return path.read_bytes().endswith(ending)
    except OSError:
        return False
