"""`pitchline class`: rosters, grading, the teacher's marks and exports."""

import argparse
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

from tutor.classes.agreement import agreement
from tutor.classes.best_takes import add_take_as_template
from tutor.classes.cells import Cell
from tutor.classes.exports.report import write_reports
from tutor.classes.exports.spreadsheet import write_spreadsheet
from tutor.classes.files import change_class, create_class, list_classes
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.matching import Match, superseded
from tutor.classes.marking import Marked, mark_again, mark_homework, match_in_class, switch_strictness
from tutor.classes.model import Student, Task
from tutor.classes.roster import read_roster, with_students
from tutor.cli.class_names import PACK_HELP, class_if_any, named_book, one_named, opened_named_pack
from tutor.cli.class_results import failed, show_students
from tutor.cli.output import Record, add_command, number, progress_bar, report, report_keys
from tutor.messages import Message


def add_options(group: argparse.ArgumentParser) -> None:
    actions = group.add_subparsers(title="commands", metavar="COMMAND", dest="action", required=True)

    def on_class(
        name: str, run: Callable[[Namespace], int], summary: str, *, homework: bool = True
    ) -> argparse.ArgumentParser:
        parser = add_command(actions, name, run, summary)
        parser.add_argument("name", metavar="CLASS", help="the class's name")
        if homework:
            parser.add_argument("--homework", metavar="TITLE", help="by default the one graded last")
        return parser

    add_command(actions, "list", _list, "list the classes on this computer")

    roster = on_class("roster", _roster, "start a class, or add students to one", homework=False)
    roster.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="a CSV, TSV, XLSX or text file of names"
    )

    grade = on_class(
        "grade", _grade, "match hand-ins and recordings to students and items, and grade them", homework=False
    )
    grade.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="hand-ins, recordings, folders or zips"
    )
    grade.add_argument(
        "--pack", metavar="PACK", help=f"{PACK_HELP}; by default the one that the hand-ins name"
    )
    grade.add_argument("--preview", action="store_true", help="show the matches, and change nothing")
    grade.add_argument("--guesses", action="store_true", help="also grade the files whose match is a guess")

    regrade = on_class("regrade", _regrade, "grade the stored recordings against the pack as it is now")
    regrade.add_argument("--pack", metavar="PACK", help="needed if it is not installed or made here")

    show = on_class("show", _show, "show each student's results")
    show.add_argument("--set", choices=["lessons", "handed-in"], help="which items count as set, from now on")
    on_class("errors", _errors, "show the class's commonest errors")
    agreement = on_class("agreement", _agreement, "show how well Pitchline agrees with the teacher")
    agreement.add_argument(
        "--strictness", choices=["lenient", "standard", "strict"], help="switch to this level"
    )

    mark = on_class("mark", _mark, "override a verdict or a score, or write a comment")
    mark.add_argument("student", metavar="STUDENT", help="a name or a number")
    mark.add_argument(
        "item", nargs="?", metavar="ITEM", help="its text; without it, the comment is on the whole"
    )
    mark.add_argument("--verdict", choices=["right", "wrong"], help="on every tone, or only on --syllable's")
    mark.add_argument("--sounds", choices=["right", "wrong"], help="the same for initials and finals")
    mark.add_argument("--syllable", type=int, metavar="N", help="counted from 1")
    mark.add_argument("--score", type=float, metavar="0-100")
    mark.add_argument("--clear", action="store_true", help="go back to Pitchline's verdicts or score")
    mark.add_argument("--comment", metavar="TEXT")
    mark.add_argument("--template", metavar="PACK", help="add this English take to a pack's templates")

    export = on_class("export", _export, "write the spreadsheet, the students' reports, or both")
    export.add_argument("--spreadsheet", type=Path, metavar="FILE.xlsx")
    export.add_argument("--reports", type=Path, metavar="DIR", help="one HTML file for each student")


def _list(args: Namespace) -> int:
    classes, problems = list_classes()
    records = [
        {
            "class": each.name,
            "status": "ok",
            "students": len(each.students),
            "homework": [one.title for one in each.homework],
        }
        for each in classes
    ]
    header = ("class", "students", "homework")
    return report(
        records + failed(problems, "class"),
        args.json,
        header,
        lambda record: [[record["class"], record["students"], ", ".join(record["homework"])]],
    )


def _roster(args: Namespace) -> int:
    students = read_roster(args.file) if args.file else []
    classroom = change_class(
        class_if_any(args.name) or create_class(args.name, exist_ok=True),
        lambda now: with_students(now, students),
    )
    records = ({"student": each.name, "status": "ok", "number": each.number} for each in classroom.students)
    return report_keys(records, args, "student", "number")


def _grade(args: Namespace) -> int:
    classroom = class_if_any(args.name)
    with closing(Intake(args.files)) as intake, opened_named_pack(args.pack, intake.arrivals) as pack:
        matches = match_in_class(intake.arrivals, classroom, pack)
        accepted = [
            match for match in matches if match.usable and (args.guesses or args.preview or not match.guess)
        ]
        problems: Sequence[tuple[str, Message]] = ()
        if accepted and not args.preview:
            classroom = classroom or replace(create_class(args.name, exist_ok=True), students=())
            with progress_bar("Grading") as progress:
                problems = mark_homework(classroom, pack, intake, accepted, progress=progress).problems
    taken = set(accepted)
    by_match = {match: _match_record(match, match in taken) for match in matches}
    for record in (by_match[accepted[place]] for place in superseded(accepted)):
        both = "A later file has the same student and item. Both are kept."
        record["message"] = f"{record['message'] or ''} {both}".strip()
    # Files from two folders can have one name.
    records, by_name = list(by_match.values()), {str(each.arrival.name): by_match[each] for each in accepted}
    for source, problem in problems:
        if source not in by_name:
            records.append(by_name.setdefault(source, {"path": source}))
        record = by_name[source]
        earlier = record["message"] if record.get("status") == "error" else ""
        record |= {"status": "error", "message": f"{earlier} {problem}".strip()}
    return report(
        records,
        args.json,
        ("file", "student", "items", "note"),
        lambda each: [[each["path"], each["student"], _in_brief(each["items"]), each["message"]]],
    )


def _regrade(args: Namespace) -> int:
    book = named_book(args)
    opened = opened_named_pack(args.pack) if args.pack else nullcontext(book.pack())
    with opened as pack, progress_bar("Grading") as progress:
        if not book.homework.is_set_from(pack):
            args.wrong_call("this homework was set from another pack")
        marked = mark_again(book, pack, progress=progress)
    record = {"homework": marked.homework.title, "status": "ok", "takes": marked.takes}
    return report_keys([record, *_problem_records(marked)], args, "homework", "takes")


def _problem_records(marked: Marked) -> list[Record]:
    return [{"path": source, "status": "error", "message": str(why)} for source, why in marked.problems]


def _match_record(match: Match, accepted: bool) -> Record:
    message = str(match.note or ("" if accepted else "It holds no item of this pack."))
    if match.usable and not accepted:
        message += " Rename the file, or pass --guesses."
    return {
        "path": str(match.arrival.name),
        "status": "ok" if accepted else "error",
        "student": match.student and match.student.label,
        "items": [item.text for item in match.items],
        "guess": match.guess,
        "message": message or None,
    }


def _in_brief(texts: Sequence[str]) -> str:
    return texts[0][:40] if len(texts) == 1 else f"{len(texts)} items"


def _show(args: Namespace) -> int:
    book = named_book(args)
    if args.set:
        book.set_whole_lessons(args.set == "lessons")
    return show_students(book, book.students, args)


def _errors(args: Namespace) -> int:
    book = named_book(args)
    records = (
        {
            "error": str(each.fault),
            "status": "ok",
            "times": len(each.places),
            "students": each.students,
            "on": "; ".join(each.examples),
            "kind": "sound" if sounds else "tone" if book.homework.tonal else "prosody",
        }
        for sounds in (False, True)
        for each in book.commonest_errors(sounds=sounds)
    )
    return report_keys(records, args, "error", "times", "students", "on", "kind")


def _agreement(args: Namespace) -> int:
    book = named_book(args)
    problems = []
    if args.strictness:
        with progress_bar("Grading") as progress:
            marked = switch_strictness(book, args.strictness, progress=progress)
        book, problems = book.reopened(), _problem_records(marked)
    found = agreement(book)
    figures = {
        "agreed": found.agreed,
        "compared": found.compared,
        "unsure": found.unsure,
        "cc": number(found.cc),
        "correlation": number(found.correlation),
        "eer": number(found.eer),
        "strictness": book.homework.strictness,
        "suggested": found.suggested,
    }
    return report_keys(
        [{"homework": book.homework.title, "status": "ok", **figures}, *problems], args, *figures
    )


def _mark(args: Namespace) -> int:
    book = named_book(args)
    student = one_named(args.student, book.students, lambda each: (each.label, each.name, each.number))
    task = None
    if args.item:
        task, cell = one_named(args.item, book.cells_of(student), lambda each: (each[0].text, each[0].key))
        _override(book, student, task, cell, args)
    elif (
        args.comment is None
        or args.score is not None
        or any((args.verdict, args.sounds, args.clear, args.template))
    ):
        args.wrong_call("without an ITEM, only --comment can be set")
    if args.comment is not None:
        book.set_comment(student, task, args.comment)
    return show_students(book, [student], args)


def _override(book: Gradebook, student: Student, task: Task, cell: Cell, args: Namespace) -> None:
    if (args.verdict and not cell.tones) or (cell.tones and (args.score is not None or args.template)):
        args.wrong_call("--verdict is for Mandarin; --score and --template are for English")
    if args.sounds and not cell.sounds:
        args.wrong_call("--sounds is for Mandarin that was graded with sounds checked: see `class regrade`")
    if args.score is not None and not 0 <= args.score <= 100:
        args.wrong_call("--score runs from 0 to 100")
    if args.syllable is not None and not 1 <= args.syllable <= len(cell.tones):
        args.wrong_call(f"this item has {len(cell.tones)} syllables")
    if cell.tones:
        places = [args.syllable - 1] if args.syllable else range(len(cell.tones))
        for verdict, set_all in ((args.verdict, book.set_verdicts), (args.sounds, book.set_sounds)):
            if verdict or args.clear:
                set_all(student, task, dict.fromkeys(places, verdict))
    elif args.score is not None or args.clear:
        book.set_score(student, task, args.score)
    if args.template:
        if Path(args.template).is_file():
            args.wrong_call("--template needs a pack's folder or title")
        with opened_named_pack(args.template) as pack:
            add_take_as_template(pack, task.text, student, book.work(student).sound(cell.attempt))


def _export(args: Namespace) -> int:
    if not args.spreadsheet and not args.reports:
        args.wrong_call("give --spreadsheet, --reports or both")
    if args.spreadsheet and args.spreadsheet.suffix.lower() != ".xlsx":
        args.wrong_call("the spreadsheet's name must end in .xlsx")
    book = named_book(args)
    records = failed(book.problems, "path")
    if args.spreadsheet:
        write_spreadsheet(book, args.spreadsheet)
        records.append({"path": str(args.spreadsheet), "status": "ok"})
    if args.reports:
        with progress_bar("Writing reports") as progress:
            for student, outcome in write_reports(book, args.reports, progress=progress):
                if isinstance(outcome, Path):
                    records.append({"path": str(outcome), "status": "ok", "student": student.label})
                else:
                    records.append({"path": student.label, "status": "error", "message": str(outcome)})
    return report_keys(records, args, "path")
