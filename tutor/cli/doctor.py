"""`pitchline doctor`: devices, libraries, voices and data folders, and what to do about each fault."""

import argparse

from tutor.cli.output import Commands, add_command, report


def register(commands: Commands) -> None:
    add_command(commands, "doctor", _run, "report devices, libraries, voices and data folders")


def _run(args: argparse.Namespace) -> int:
    from tutor.cli.checkup import findings

    return report(findings(), args.json, ("Check", "Found"), lambda each: [(each["check"], each["found"])])
