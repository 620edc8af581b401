"""What `pitchline class` prints of students' results."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from tutor.classes.cells import Cell
from tutor.classes.gradebook import Gradebook
from tutor.classes.model import Student, Task
from tutor.classes.syllables import Sounds, Tone, sounds_verdict_name
from tutor.cli.output import Record, number, report
from tutor.messages import Message


def failed(problems: Iterable[Message], key: str) -> list[Record]:
    return [{key: "", "status": "error", "message": str(problem)} for problem in problems]


def show_students(book: Gradebook, students: Iterable[Student], args: Namespace) -> int:
    tonal = book.homework.tonal
    header = ["student", "tones right (%)" if tonal else "mean score", "handed in", "missing", "to check"]

    def row(each: Record) -> list[object]:
        own = [each["student"], each["result"], each["handed_in"], len(each["missing"]), each["doubtful"]]
        if not tonal:
            return own
        if not each["sounds_checked"]:
            return [*own, str(sounds_verdict_name(None)) if each["handed_in"] else None, None]
        return [*own, each["sounds_result"], each["sounds_doubtful"]]

    return report(
        [_student_record(book, student) for student in students] + failed(book.problems, "student"),
        args.json,
        [*header, "sounds right (%)", "sounds to check"] if tonal else header,
        lambda each: [row(each)],
    )


def _student_record(book: Gradebook, student: Student) -> Record:
    standing = book.standing(student)
    return {
        "student": student.name,
        "status": "ok",
        "number": student.number,
        "result": number(standing.result, 1),
        "handed_in": standing.handed_in,
        "passed": standing.passed,
        "doubtful": standing.doubtful,
        "sounds_result": number(standing.sounds_result, 1),
        "sounds_checked": standing.sounds_checked,
        "sounds_doubtful": standing.sounds_doubtful,
        "missing": [task.text for task in book.missing(student)],
        "comment": book.comment(student),
        "takes": [
            _take_record(task, cell, book.attempts(student, task)) for task, cell in book.cells_of(student)
        ],
    }


def _take_record(task: Task, cell: Cell, attempts: Sequence[Cell] = ()) -> Record:
    return {
        "text": task.text,
        "status": cell.attempt.result.status,
        "outcome": cell.melody_outcome,
        "sounds_outcome": cell.sounds_outcome,
        "passed": cell.outcome == "right",
        "doubt": _text(cell.doubt),
        "score": number(cell.score, 1),
        "syllables": [_syllable_record(*pair) for pair in zip_longest(cell.tones, cell.sounds)],
        "comment": cell.comment,
        "comment_is_earlier": bool(cell.earlier_comment),
        "file": cell.attempt.source,
        "earlier": [_take_record(task, each) for each in attempts if each is not cell],
    }


def _syllable_record(tone: Tone, sounds: Sounds | None) -> Record:
    return {
        "pinyin": tone.syllable.pinyin,
        "verdict": tone.final,
        "pitchline": tone.machine,
        "teacher": tone.teacher,
        "tip": _text(tone.tip),
        "sounds": _sounds_record(sounds),
    }


def _sounds_record(sounds: Sounds | None) -> Record | None:
    if sounds is None or sounds.standing is None:
        return None
    return {
        "verdict": sounds.final,
        "heard": sounds.standing.heard,
        "advice": _text(sounds.standing.advice),
        "pitchline": sounds.machine,
        "teacher": sounds.teacher,
    }


def _text(message: Message | None) -> str | None:
    return str(message) if message else None
