"""One self-contained HTML page for each student: their plots, their results and the teacher's comments."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import cast

import jinja2

from tutor.classes.cells import Cell
from tutor.classes.exports.report_files import save_report
from tutor.classes.exports.report_plot import Plot, plots
from tutor.classes.gradebook import Gradebook, Standing
from tutor.classes.model import Student
from tutor.classes.syllables import sounds_verdict_name
from tutor.classes.work import Details
from tutor.english.result import ReadingPrompt
from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.files.paths import ASSETS
from tutor.mandarin.judging.sound_wording import how_to_say
from tutor.mandarin.judging.wording import plot_caption
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.messages import Message, say
from tutor.practice.chart import with_pauses
from tutor.practice.sentence_chart import sentence_chart, sentence_overlay
from tutor.practice.tone_chart import tone_chart, tone_overlay
from tutor.processes.progress import Progress, unwatched
from tutor.speech.verdicts import verdict_name

Words = Callable[[Message], str]


@dataclass(frozen=True)
class _Figure:
    lines: list[Plot]
    caption: Message | None = None
    notes: tuple[Message, ...] = ()


_Headline = tuple[str, Message]  # after the verdict whose sign it has, if any
_Parts = tuple[Message, list[Message], list[_Figure]]  # a headline, notes and figures


@dataclass(frozen=True)
class _Entry:
    text: str
    outcome: str
    headlines: tuple[_Headline, ...]
    notes: tuple[Message, ...]
    figures: tuple[_Figure, ...]
    comment: str


def write_reports(
    book: Gradebook,
    folder: Path,
    words: Words = str,
    lang: str = "en",
    *,
    progress: Progress = unwatched,
) -> list[tuple[Student, Path | Message]]:
    """Each student's file, or why it could not be made. `words` puts a message into the language `lang`."""
    written: list[tuple[Student, Path | Message]] = []
    for student in book.students:
        try:
            page = report_page(book, student, words, lang)
        except PitchlineError as error:
            written.append((student, error.message))
        else:
            written.append((student, save_report(book, student, page, folder)))
        progress(len(written), len(book.students))
    return written


def report_page(book: Gradebook, student: Student, words: Words = str, lang: str = "en") -> str:
    cells = book.cells_of(student)
    details = book.work(student).details([cell.attempt for _, cell in cells]) if cells else []
    standing, entries = book.standing(student), []
    for (task, cell), detail in zip(cells, details, strict=True):
        headline, notes, drawn = _on_tones(cell, detail, words) if cell.tones else _on_prosody(cell, detail)
        remark = _written(cell.remark, words)
        notes = [cell.doubt, *notes] if cell.doubt else notes
        headlines: tuple[_Headline, ...] = ((cell.melody_outcome, headline),)
        if standing.sounds_checked:
            headlines = (cell.melody_outcome, say("Tones: {verdict}", verdict=headline)), _on_sounds(cell)
        notes += [*_sound_notes(cell), *cell.tips()]
        entries.append(_Entry(task.text, cell.outcome, headlines, tuple(notes), tuple(drawn), remark))
    sections = [
        (title, [each for each in entries if each.outcome == outcome])
        for outcome, title in (
            ("wrong", say("To work on")),
            ("unsure", say("Not decided")),
            ("right", say("Well done")),
        )
    ]
    return _template().render(
        lang=lang,
        text_lang=book.homework.lang,
        words=words,
        student=student,
        homework=book.homework.title,
        classroom=book.classroom.name,
        figures=_totals(book, standing),
        comment=book.comment(student),
        errors=[
            (say("What to practise first"), book.commonest_errors(student)[:3]),
            (say("Sounds to practise"), book.commonest_errors(student, sounds=True)[:3]),
        ],
        missing=[task.text for task in book.missing(student)],
        sections=sections,
        labels={
            "teacher": say("Your teacher"),
            "missing": say("Not handed in"),
            "voice": say("Your pitch"),
            "reference": say("A model, and the band where good speakers mostly are"),
            "pause": say("A pause of yours, in seconds"),
            "plot": say("Pitch plot"),
            "scope": say("Sounds are a syllable’s consonants and vowels. The plots show only its tone.")
            if standing.sounds_checked
            else say("Vowels and consonants were not checked in this homework."),
        },
    )


def _written(text: Message | str, words: Words) -> str:
    return words(text) if isinstance(text, Message) else text


def _totals(book: Gradebook, standing: Standing) -> list[tuple[str, Message]]:
    totals = []
    if standing.result is not None:
        value = f"{standing.result:.0f}"
        totals.append(
            (f"{value}%", say("of the tones right"))
            if book.homework.tonal
            else (value, say("mean score out of 100"))
        )
    if standing.sounds_result is not None:
        totals.append((f"{standing.sounds_result:.0f}%", say("of the sounds right")))
    elif book.homework.tonal and standing.sounds_unchecked:
        totals.append(("–", say("sounds not checked")))
    return [*totals, (f"{standing.handed_in} / {len(book.tasks)}", say("handed in"))]


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string((ASSETS / "report" / "student.html").read_text(encoding="utf-8"))


def _on_tones(cell: Cell, details: Details | None, words: Words) -> _Parts:
    notes = []
    for tone in cell.tones:
        name = tone.syllable.marked
        if tone.teacher and tone.teacher != tone.machine:
            right = tone.teacher == "right"
            notes.append(
                say("{syllable}: your teacher heard it as right.", syllable=name)
                if right
                else say("{syllable}: your teacher heard it as wrong.", syllable=name)
            )
        elif tone.final == "wrong":
            advice = tone.graded.advice if tone.graded else None
            notes.append(
                say("{syllable}: {fault}. {advice}", syllable=name, fault=tone.fault, advice=advice or "")
            )
    figures = []
    if details and isinstance(result := cell.shown(details[1]), ToneResult):
        asked = details[0].syllables if isinstance(details[0], TonePrompt) else cell.attempt.syllables
        chart = with_pauses(tone_chart(asked), result.unit_times)
        captions = [
            (_written(plot_caption(each.syllable.marked, each), words) + syllable.punctuation, each.verdict)
            for each, syllable in zip(result.syllables, asked, strict=True)
        ]
        figures.append(_Figure(plots(chart, tone_overlay(chart, result, commands=False), captions)))
    headline = say("{right} of {total} right", right=cell.tones_right, total=len(cell.tones))
    if len(cell.tones) == 1:
        headline = verdict_name(cell.melody_outcome)
    elif not cell.tones_decided:
        headline = say("no verdict")
    return headline, notes, figures


def _on_sounds(cell: Cell) -> _Headline:
    verdict = sounds_verdict_name(cell.sounds_outcome)
    if len(cell.sounds) > 1 and cell.sounds_decided:
        verdict = say("{right} of {total} right", right=cell.sounds_right, total=len(cell.sounds))
    return cell.sounds_outcome or "", say("Sounds: {verdict}", verdict=verdict)


def _sound_notes(cell: Cell) -> list[Message]:
    notes = []
    for each in cell.sounds:
        name = each.tone.syllable.marked
        if each.teacher and each.teacher != each.machine:
            notes.append(
                say("{syllable}: your teacher heard its sounds as right.", syllable=name)
                if each.teacher == "right"
                else say("{syllable}: your teacher heard a wrong sound in it.", syllable=name)
            )
        elif each.final == "wrong":
            advice = how_to_say(each.shown) or ""
            notes.append(say("{syllable}: {fault}. {advice}", syllable=name, fault=each.fault, advice=advice))
    return [*notes, cell.sounds_doubt] if cell.sounds_doubt else notes


def _on_prosody(cell: Cell, details: Details | None) -> _Parts:
    notes = []
    figures = []
    if prosody := cell.prosody:
        if cell.mark.score is not None and round(cell.mark.score) != round(prosody.score):
            notes.append(say("The score is your teacher’s. The details below are Pitchline’s."))
        if prosody.parts:
            parts = {name: round(value) for name, value in asdict(prosody.parts).items()}
            notes.append(
                say(
                    "Intonation {intonation} · stress {stress} · rhythm {rhythm} · fluency {fluency}", **parts
                )
            )
    if prosody and details:
        prompt, result = cast(ReadingPrompt, details[0]), details[1]
        for sentence, scored in zip(split_sentences(prompt.text), prosody.sentences, strict=True):
            chart = with_pauses(
                sentence_chart(sentence, prompt.bank.get(sentence.key, ())), scored.word_times
            )
            captions = [(word.text, "wrong" if word.mark else "") for word in scored.words]
            caption = (
                say("{text} (not read)", text=scored.text)
                if scored.score is None
                else say("{text} ({score})", text=scored.text, score=round(scored.score))
            )
            drawn = plots(chart, sentence_overlay(chart, result, scored), captions)
            several = len(prosody.sentences) > 1
            figures.append(
                _Figure(drawn, caption if several else None, tuple(each.message for each in scored.advice))
            )
    headline = (
        say("no score")
        if cell.score is None
        else say("{score} · {band}", score=round(cell.score), band=cell.band)
    )
    return headline, notes, figures
