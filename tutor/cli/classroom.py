"""`pitchline class` and `pitchline hand-in`: their subcommands and options."""

import argparse
from pathlib import Path

from tutor.cli.output import Commands, add_command

_PACK = "a pack's folder or .pitchpack file, or the title of one on this computer"


def register(commands: Commands) -> None:
    group = commands.add_parser(
        "class", help="grade a class's homework, override verdicts and export reports"
    )
    actions = group.add_subparsers(title="commands", metavar="COMMAND", dest="action", required=True)

    def on_class(name: str, summary: str, *, homework: bool = True) -> argparse.ArgumentParser:
        parser = add_command(actions, name, _run, summary)
        parser.add_argument("name", metavar="CLASS", help="the class's name")
        if homework:
            parser.add_argument("--homework", metavar="TITLE", help="by default the one graded last")
        return parser

    add_command(actions, "list", _run, "list the classes on this computer")

    roster = on_class("roster", "start a class, or add students to one", homework=False)
    roster.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="a CSV, TSV, XLSX or text file of names"
    )

    grade = on_class(
        "grade", "match hand-ins and recordings to students and items, and grade them", homework=False
    )
    grade.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="hand-ins, recordings, folders or zips"
    )
    grade.add_argument("--pack", metavar="PACK", help=f"{_PACK}; by default the one that the hand-ins name")
    grade.add_argument("--preview", action="store_true", help="show the matches, and change nothing")
    grade.add_argument("--guesses", action="store_true", help="also grade the files whose match is a guess")

    regrade = on_class("regrade", "grade the stored recordings against the pack as it is now")
    regrade.add_argument("--pack", metavar="PACK", help="needed if it is not installed or made here")

    show = on_class("show", "show each student's results")
    show.add_argument("--set", choices=["lessons", "handed-in"], help="which items count as set, from now on")
    on_class("errors", "show the class's commonest errors")
    agreement = on_class("agreement", "show how well Pitchline agrees with the teacher")
    agreement.add_argument(
        "--strictness", choices=["lenient", "standard", "strict"], help="switch to this level"
    )

    mark = on_class("mark", "override a verdict or a score, or write a comment")
    mark.add_argument("student", metavar="STUDENT", help="a name or a number")
    mark.add_argument(
        "item", nargs="?", metavar="ITEM", help="its text; without it, the comment is on the whole"
    )
    mark.add_argument(
        "--verdict", choices=["right", "wrong"], help="for every syllable, or only for --syllable"
    )
    mark.add_argument("--syllable", type=int, metavar="N", help="counted from 1")
    mark.add_argument("--score", type=float, metavar="0-100")
    mark.add_argument("--clear", action="store_true", help="go back to Pitchline's verdicts or score")
    mark.add_argument("--comment", metavar="TEXT")
    mark.add_argument("--template", metavar="PACK", help="add this English take to a pack's templates")

    export = on_class("export", "write the spreadsheet, the students' reports, or both")
    export.add_argument("--spreadsheet", type=Path, metavar="FILE.xlsx")
    export.add_argument("--reports", type=Path, metavar="DIR", help="one HTML file for each student")

    hand_in = add_command(commands, "hand-in", _run, "write a learner's best take of each item to one file")
    hand_in.set_defaults(action="hand-in")
    hand_in.add_argument("pack", metavar="PACK", help=_PACK)
    hand_in.add_argument("output", type=Path, metavar="FILE.pitchwork")
    hand_in.add_argument("--name", required=True, help="as the teacher's roster has it")
    hand_in.add_argument("--learner", help="whose takes; by default whoever practised last")


def _run(args: argparse.Namespace) -> int:
    from tutor.cli.class_actions import ACTIONS

    return ACTIONS[args.action](args)
