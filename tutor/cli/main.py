"""The `pitchline` command. Only the subcommand that is called is imported."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from tutor.cli.output import command_parser, note
from tutor.errors import PitchlineError
from tutor.files.disk import close_data_folder
from tutor.files.scratch import sweep_scratch
from tutor.processes.pool import use_one_thread

_COMMANDS = {
    "grade": ("grade", "grade a recording, or a list of recordings"),
    "analyze": ("analyze", "measure pitch, Momel targets and Fujisaki commands"),
    "pinyin": ("pinyin", "show how Mandarin texts are read"),
    "say": ("say", "write the model reading of a text to a file"),
    "pack": ("pack", "make, describe, check, share and install lesson packs"),
    "class": ("classroom", "grade a class's homework, override verdicts and export reports"),
    "hand-in": ("hand_in", "write a learner's best take of each item to one file"),
    "doctor": ("doctor", "report devices, libraries, voices and data folders"),
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    use_one_thread()
    close_data_folder()
    sweep_scratch()
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="pitchline",
        description="A tutor for the melody of speech. With no command, it opens the window.",
        epilog="Exit status: 0 when every input was handled, 1 when some could not be, 2 for a wrong call.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module, summary) in _COMMANDS.items():
        command = command_parser(commands, name, summary)
        if name in arguments[:1]:
            import_module(f"tutor.cli.{module}").add_options(command)
    if all(Path(name).exists() for name in arguments) and not set(arguments[:1]) & commands.choices.keys():
        from tutor.ui.app import run_window

        return run_window([Path(name) for name in arguments])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return _run(parser.parse_args(arguments))


def _run(args: argparse.Namespace) -> int:
    try:
        return args.run(args)
    except PitchlineError as error:
        note(error)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as under `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from tutor.files.log import log_path, log_unexpected, open_log

        open_log()
        log_unexpected(error)
        note(f"something unexpected went wrong ({error!r}). The details are in {log_path()}.")
        return 1


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print("pitchline", version("pitchline"))
        parser.exit()
