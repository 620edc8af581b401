"""`pitchline pack`: its subcommands and their options."""

import argparse
from pathlib import Path

from tutor.cli.output import Commands, add_command

_PACK = "a pack's folder or .pitchpack file"
_SOURCE = "a CSV, TSV, XLSX, Anki or text file, or a folder of recordings"


def register(commands: Commands) -> None:
    group = commands.add_parser("pack", help="make, describe, check, share and install lesson packs")
    actions = group.add_subparsers(title="commands", metavar="COMMAND", dest="action", required=True)

    new = add_command(actions, "new", _run, "start a pack, from a word list or a text")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--lang", choices=["zh", "en"], required=True)
    new.add_argument("--from", dest="source", type=Path, metavar="FILE", help=_SOURCE)
    new.add_argument("--title", help="by default the folder's name")

    add = add_command(actions, "import", _run, "add lessons to a pack, from a word list or a text")
    add.add_argument("folder", type=Path, metavar="DIR")
    add.add_argument("source", type=Path, metavar="FILE", help=_SOURCE)
    add.add_argument("--preview", action="store_true", help="show what would be added, and change nothing")

    for parser in (new, add):
        parser.add_argument(
            "--encoding",
            choices=["UTF-8", "UTF-16", "GBK", "Big5", "Western"],
            help="for a file too short to tell",
        )
    for name, summary in (
        ("show", "describe packs"),
        ("check", "report what is wrong with packs"),
        ("install", "add packs to the window's lessons, in place of earlier editions"),
    ):
        add_command(actions, name, _run, summary).add_argument("packs", nargs="+", metavar="PACK", help=_PACK)

    add_command(actions, "list", _run, "list the packs on this computer")

    export = add_command(actions, "export", _run, "write one .pitchpack file with all audio and templates")
    export.add_argument("pack", metavar="PACK", help=_PACK)
    export.add_argument(
        "output", type=Path, nargs="?", metavar="FILE", help="by default NAME.pitchpack, here"
    )

    templates = add_command(actions, "templates", _run, "synthesise templates for a pack's English texts")
    templates.add_argument("folder", type=Path, metavar="DIR")
    templates.add_argument(
        "--download", action="store_true", help="fetch the voices from their hub if missing"
    )
    templates.add_argument(
        "--voices", metavar="URL|DIR", help="fetch them from this mirror or folder instead"
    )


def _run(args: argparse.Namespace) -> int:
    from tutor.cli.pack_actions import ACTIONS

    return ACTIONS[args.action](args)
