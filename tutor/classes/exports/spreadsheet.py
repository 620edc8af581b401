"""A homework's results as an Excel workbook."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from itertools import zip_longest
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from tutor.classes.agreement import AGREEING_POINTS, agreement
from tutor.classes.cells import Cell
from tutor.classes.gradebook import Gradebook
from tutor.classes.syllables import Sounds, sounds_verdict_name
from tutor.english.judging.scores import PASSING_SCORE
from tutor.files.disk import atomic_file
from tutor.messages import Message, say
from tutor.speech.verdicts import strictness_name, verdict_name

Value = Message | str | float | None
Rows = Iterator[Sequence[Value]]
_WIDEST = 48


def write_spreadsheet(book: Gradebook, path: Path, words: Callable[[Message], str] = str) -> None:
    """`words` puts a message into the reader's language."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in (
        (say("Class"), _class_rows(book)),
        (say("Takes"), _tone_rows(book) if book.homework.tonal else _score_rows(book)),
        (say("Errors"), _error_rows(book)),
        (say("Agreement"), _agreement_rows(book)),
        *([(say("Sounds"), _sound_rows(book))] if book.homework.tonal else []),
    ):
        sheet = workbook.create_sheet(words(title))
        widths: dict[int, int] = {}
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(line, column)
                _fill(cell, words(value) if isinstance(value, Message) else value)
                widths[column] = max(widths.get(column, 6), len(str(cell.value or "").encode()) + 2)
        for cell in sheet[1]:
            cell.font = Font(bold=True)
            sheet.column_dimensions[get_column_letter(cell.column)].width = min(_WIDEST, widths[cell.column])
        sheet.freeze_panes = "B2"
    with atomic_file(path) as file:
        workbook.save(file)


def _fill(cell: SheetCell, value: str | float | None) -> None:
    if isinstance(value, str) and value:
        cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
        # A name such as "=1+1" is text now, and stays text when its cell is edited.
        cell.data_type = "s"
        if not value[0].isalnum():
            cell.quotePrefix = True
    elif isinstance(value, int | float) and math.isfinite(value):
        cell.value = value


def _rounded(value: float | None, digits: int = 1) -> float | None:
    return None if value is None or math.isnan(value) else round(value, digits)


def _class_rows(book: Gradebook) -> Rows:
    total = say("Tones right (%)") if book.homework.tonal else say("Mean score")
    heads = [say("Student"), say("Number"), total, say("Missing"), say("To check"), say("Comment")]
    yield [*heads, *(task.text for task in book.tasks)]
    for student in book.students:
        standing = book.standing(student)
        yield [
            *(student.name, student.number, _rounded(standing.result), standing.missing, standing.doubtful),
            book.comment(student),
            *(_cell_value(book.cell(student, task)) for task in book.tasks),
        ]


def _cell_value(cell: Cell | None) -> Value:
    if cell is None:
        return None
    if cell.score is not None:
        return _rounded(cell.score)
    return "?" if cell.doubt else _rounded(100 * cell.tones_right / len(cell.tones))


def _sound_rows(book: Gradebook) -> Rows:
    """A sheet of their own, so that the class's sheet has the items from its seventh column to its last."""
    heads = [say("Student"), say("Number"), say("Tones right (%)"), say("Sounds right (%)")]
    yield [*heads, say("Items passed"), say("To check"), *(task.text for task in book.tasks)]
    for student in book.students:
        standing = book.standing(student)
        yield [
            *(student.name, student.number, _rounded(standing.result)),
            sounds_verdict_name(None) if standing.sounds_unchecked else _rounded(standing.sounds_result),
            *(standing.passed, standing.sounds_doubtful if standing.sounds_checked else None),
            *(_sounds_value(book.cell(student, task)) for task in book.tasks),
        ]


def _sounds_value(cell: Cell | None) -> Value:
    if cell is None:
        return None
    if cell.sounds_outcome is None:
        return sounds_verdict_name(None)
    return "?" if cell.sounds_outcome == "unsure" else _rounded(100 * cell.sounds_right / cell.sounds_decided)


def _tone_rows(book: Gradebook) -> Rows:
    yield [
        *(
            say("Student"),
            say("Number"),
            say("Item"),
            say("Syllable"),
            say("Expected"),
            say("Heard"),
            "Pitchline",
        ),
        *(say("Teacher"), say("Verdict"), say("Support"), say("Advice"), say("Comment"), say("File")),
        *(say("Tip"), say("Sounds heard"), say("Sounds: Pitchline"), say("Sounds: teacher")),
        *(say("Sounds: verdict"), say("Sounds: advice")),
    ]
    for student, task, cell in book.cells():
        for tone, sounds in zip_longest(cell.tones, cell.sounds):
            graded = tone.graded
            yield [
                *(
                    student.name,
                    student.number,
                    task.text,
                    tone.label,
                    tone.expected,
                    graded.heard if graded else None,
                ),
                *(
                    verdict_name(tone.machine),
                    tone.teacher and verdict_name(tone.teacher),
                    verdict_name(tone.final),
                ),
                _rounded(graded.support, 4) if graded else None,
                None if tone.final == "right" else graded.advice if graded else cell.refusal,
                *(cell.remark, cell.attempt.source, tone.tip),
                *_sound_columns(sounds or Sounds(tone, None, None)),
            ]


def _sound_columns(sounds: Sounds) -> Sequence[Value]:
    return (
        sounds.graded.heard if sounds.graded else None,
        sounds_verdict_name(sounds.machine),
        sounds.teacher and verdict_name(sounds.teacher),
        sounds_verdict_name(sounds.final),
        sounds.standing.advice if sounds.standing else None,
    )


def _score_rows(book: Gradebook) -> Rows:
    yield [
        *(
            say("Student"),
            say("Number"),
            say("Item"),
            "Pitchline",
            say("Teacher"),
            say("Score"),
            say("Read (%)"),
        ),
        *(
            say("Intonation"),
            say("Stress"),
            say("Rhythm"),
            say("Fluency"),
            say("Note"),
            say("Comment"),
            say("File"),
        ),
    ]
    for student, task, cell in book.cells():
        prosody = cell.prosody
        parts = astuple(prosody.parts) if prosody and prosody.parts else (None,) * 4
        scores = (prosody.score if prosody else None, cell.mark.score, cell.score)
        yield [
            *(student.name, student.number, task.text),
            *map(_rounded, (*scores, 100 * prosody.completeness if prosody else None, *parts)),
            *(cell.doubt, cell.remark, cell.attempt.source),
        ]


def _error_rows(book: Gradebook) -> Rows:
    yield [say("Error"), say("Times"), say("Students"), say("Most often on"), say("Kind")]
    for sounds in (False, True):
        kind = say("Sounds") if sounds else say("Tones") if book.homework.tonal else say("Prosody")
        for error in book.commonest_errors(sounds=sounds):
            yield [error.fault, len(error.places), error.students, "; ".join(error.examples), kind]


def _agreement_rows(book: Gradebook) -> Rows:
    found = agreement(book)
    if book.homework.tonal:
        agreed = say("Syllables with the same verdict from both")
        cc = say("Equation 6 of Wei et al., on the syllables called wrong; unsure counts as not wrong")
        r = say("Pearson’s r between the two shares of wrong tones, over students")
        eer = say("Pitchline’s support for the tone, against the teacher’s verdict")
    else:
        agreed = say("Scores within {points} points of each other", points=AGREEING_POINTS)
        cc = say("Equation 6 of Wei et al., on the scores under {score}", score=PASSING_SCORE)
        r = say("Pearson’s r between the two scores, over takes")
        eer = say("Pitchline’s score, against whether the teacher’s is {score} or more", score=PASSING_SCORE)
    yield [say("Measure"), say("Value"), say("Meaning")]
    yield [say("Compared"), found.compared, say("Decided by both Pitchline and the teacher")]
    yield [say("Agreed"), found.agreed, agreed]
    yield [say("Left open"), found.unsure, say("Decided by the teacher alone")]
    yield ["CC", _rounded(found.cc, 3), cc]
    for tone, value in found.cc_by_tone.items():
        yield [say("CC, tone {tone}", tone=tone), _rounded(value, 3), None]
    yield [say("Correlation"), _rounded(found.correlation, 3), r]
    yield ["EER (%)", _rounded(100 * found.eer), eer]
    if book.homework.tonal:
        yield [say("Strictness"), strictness_name(book.homework.strictness), None]
        yield [say("Strictness that agrees best"), found.suggested and strictness_name(found.suggested), None]
