"""`pitchline grade`: its options."""

import argparse
from pathlib import Path

from tutor.cli.output import Commands, add_command


def register(commands: Commands) -> None:
    parser = add_command(commands, "grade", _run, "grade a recording, or a list of recordings")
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


def _run(args: argparse.Namespace) -> int:
    from tutor.audio.files import AUDIO_SUFFIXES
    from tutor.cli.grading_run import grade
    from tutor.packs.tables import TABLE_SUFFIXES

    suffix = Path(args.file).suffix.lower()
    if args.text is None and suffix in AUDIO_SUFFIXES:
        args.wrong_call("a recording needs --text, the words that it should say")
    if args.text is not None and suffix in TABLE_SUFFIXES:
        args.wrong_call("--text is for one recording; a list has its texts in the column “text”")
    if args.normalize and args.method != "paper":
        args.wrong_call("--normalize needs --method paper")
    return grade(args)
