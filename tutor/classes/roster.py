"""The list of a class's students, from a spreadsheet or pasted text."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tutor.classes.hand_in import LONGEST_NAME
from tutor.classes.intake.file_names import same_name
from tutor.classes.model import Classroom, Student
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.packs.importing.headers import Row, Table
from tutor.packs.importing.tables import parse_table, read_table
from tutor.speech.hanzi import HANZI

MAX_STUDENTS = 1_000
_NAMES = {
    "number": "studentid studentnumber studentno idnumber 学号 學號 id 座号 座號",
    "given": "firstname givenname forename first 名",
    "family": "lastname familyname surname last 姓 姓氏",
    "name": "fullname studentname name 姓名 学生姓名 學生姓名 student students names 名字 学生 學生",
}
_HEADERS = {role: names.split() for role, names in _NAMES.items()}
_COUNTER = re.compile(r"^\d{1,3}[.)、]\s*")


def read_roster(path: Path) -> list[Student]:
    return _students(read_table(path, _HEADERS))


def parse_roster(text: str) -> list[Student]:
    if (
        len(in_a_line := re.split("[,;，；、]", text)) > 2
        and len(text.strip().splitlines()) == 1
        and not re.search(r"\d", text)
    ):
        text = "\n".join(in_a_line)
    return _students(parse_table(text, _HEADERS))


def with_students(classroom: Classroom, students: Iterable[Student]) -> Classroom:
    """Add those who are new. Someone who is there already keeps their work, and may gain a number."""
    roster = list(classroom.students)
    for student in students:
        places = [place for place, known in enumerate(roster) if _same(known, student)]
        if not places:
            roster.append(student)
        elif student.number and all(roster[place].number != student.number for place in places):
            roster[places[0]] = replace(roster[places[0]], number=student.number)
    return replace(classroom, students=tuple(roster))


def _same(known: Student, new: Student) -> bool:
    numbers_differ = known.number and new.number and known.number != new.number
    return known.id == new.id or (same_name(known.name, new.name) and not numbers_differ)


def _students(table: Table) -> list[Student]:
    if len(table.rows) > MAX_STUDENTS:
        raise PitchlineError(
            say("A class holds at most {limit} students. Split the roster.", limit=MAX_STUDENTS)
        )
    rows = table.rows
    if not table.header and len(rows) > 2 and not any(rows[0].cells[1:]) and any(rows[1].cells[1:]):
        rows = rows[1:]  # a title
    named = (_under_header(table, row) if table.header else _without_header(row) for row in rows)
    students = [
        Student(" ".join(name.split())[:LONGEST_NAME], number) for name, number in named if name.strip()
    ]
    if not students:
        raise PitchlineError(
            say("No names were found. Put one student on each line, or head a column “name”.")
        )
    return students


def _under_header(table: Table, row: Row) -> tuple[str, str]:
    given, family, name, number = (table.value(row, role) for role in ("given", "family", "name", "number"))
    if given and family:
        name = family + given if re.fullmatch(f"[{HANZI}]+", family + given) else f"{given} {family}"
    elif family and name and family not in name:
        name = f"{name} {family}"
    return name or given or family, number.removesuffix(".0")


def _without_header(row: Row) -> tuple[str, str]:
    words = _COUNTER.sub("", " ".join(row.cells)).split()
    numbers = [word for word in words if re.fullmatch(r"[A-Za-z]{0,3}\d+", word)]
    name = " ".join(word for word in words if word not in numbers and "@" not in word[1:])
    return (name, max(numbers, key=len, default="")) if name else (" ".join(numbers), "")
