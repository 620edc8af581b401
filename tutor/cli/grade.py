"""`pitchline grade`: from a recording or a list to their records, in input order."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import get_args

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.cli.output import Record, failure, note, progress_bar, report, runs
from tutor.cli.result_records import GRADE_HEADER, grade_rows, result_record
from tutor.english.result import ReadingPrompt
from tutor.errors import PitchlineError
from tutor.grading.batch import TakeFile, graded, or_error, processes_for
from tutor.grading.listed_templates import listed_templates, with_templates
from tutor.grading.take import prompt_for_text
from tutor.mandarin.result import SoundCheck, TonePrompt
from tutor.messages import say
from tutor.packs.bank import BankIndex
from tutor.packs.importing.recording_list import ListedRecording, read_recording_list
from tutor.packs.importing.tables import TABLE_SUFFIXES
from tutor.processes.pool import Pool
from tutor.speech.result import Prompt


def add_options(parser: argparse.ArgumentParser) -> None:
    runs(parser, _run)
    parser.add_argument(
        "file", help="a recording, or a table with the columns path, text and optionally speaker"
    )
    parser.add_argument("--text", help="what the one recording should say")
    parser.add_argument("--lang", choices=["zh", "en"], help="by default it follows from the text")
    parser.add_argument("--method", choices=["default", "paper"], default="default")
    parser.add_argument(
        "--normalize",
        choices=["none", "mean", "meanvar", "cdf"],
        help="with --method paper: how Mandarin pitch is normalised (default: cdf)",
    )
    parser.add_argument(
        "--templates", type=Path, metavar="LIST", help="good English readings, matched by text"
    )
    parser.add_argument("--strictness", choices=["lenient", "standard", "strict"], default="standard")
    parser.add_argument(
        "--sounds",
        choices=get_args(SoundCheck),
        default="standard",
        help="how Mandarin initials and finals are judged; regional accepts southern and Taiwan accents",
    )


def _run(args: argparse.Namespace) -> int:
    suffix = Path(args.file).suffix.lower()
    if args.text is None and suffix in AUDIO_SUFFIXES:
        args.wrong_call("a recording needs --text, the words that it should say")
    if args.text is not None and suffix in TABLE_SUFFIXES:
        args.wrong_call("--text is for one recording; a list has its texts in the column “text”")
    if args.normalize and args.method != "paper":
        args.wrong_call("--normalize needs --method paper")
    return report(_records(args), args.json, GRADE_HEADER, grade_rows)


def _records(args: argparse.Namespace) -> Iterator[Record]:
    try:
        if args.text is None:
            rows = read_recording_list(Path(args.file), args.lang)
        else:
            rows = [ListedRecording(0, args.file, Path(args.file), args.text, "")]
    except PitchlineError as error:
        yield failure(error, path=args.file)
        return
    try:
        readings = read_recording_list(args.templates, "en") if args.templates else []
    except PitchlineError as error:
        yield from (failure(error, path=row.name) for row in rows)
        return

    finished: dict[int, Record] = {}
    jobs: dict[int, TakeFile] = {}
    prompt_of = _prompt_maker(args)
    for index, row in enumerate(rows):
        prompt = or_error(partial(prompt_of, row.text), row.text)
        if row.line and not (row.name and row.text):
            prompt = PitchlineError(
                say("Line {line} of the list needs both a path and a text.", line=row.line)
            )
        if isinstance(prompt, PitchlineError):
            finished[index] = failure(prompt, path=row.name)
        else:
            jobs[index] = TakeFile(row.path, prompt, row.speaker)

    printed = 0
    for index, record in _graded(rows, jobs, readings, shows_progress=not args.json and len(rows) > 1):
        finished[index] = record
        while printed in finished:
            yield finished.pop(printed)
            printed += 1
    yield from (finished[index] for index in range(printed, len(rows)))


def _graded(
    rows: Sequence[ListedRecording],
    jobs: dict[int, TakeFile],
    readings: Sequence[ListedRecording],
    *,
    shows_progress: bool,
) -> Iterator[tuple[int, Record]]:
    indices, work = list(jobs), list(jobs.values())
    measuring = [TakeFile(reading.path, ReadingPrompt(reading.text)) for reading in readings]
    with Pool(processes_for(work + measuring)) as pool, progress_bar("Grading", shows_progress) as progress:
        if readings:
            bank, faults = listed_templates(readings, [job.prompt for job in work], pool)
            for fault in faults:
                note(fault)
            work = [replace(job, prompt=with_templates(job.prompt, bank)) for job in work]
        for position, result in graded(work, pool, progress=progress):
            yield indices[position], result_record(rows[indices[position]].name, result)


def _prompt_maker(args: argparse.Namespace) -> Callable[[str], Prompt]:
    @cache
    def banks() -> BankIndex:
        from tutor.packs.library import available_packs

        return BankIndex(available_packs())

    @cache
    def prompt_of(text: str) -> Prompt:
        prompt = prompt_for_text(text, args.lang, banks=banks)
        if isinstance(prompt, TonePrompt):
            prompt = replace(prompt, normalize=args.normalize or prompt.normalize, sound_check=args.sounds)
        elif isinstance(prompt, ReadingPrompt) and args.templates:
            prompt = replace(prompt, bank={})
        return replace(prompt, method=args.method, strictness=args.strictness)

    return prompt_of
