"""What every command prints: a JSON line or table rows for each input, and a progress bar."""

import argparse
import json
import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tutor.errors import PitchlineError
from tutor.processes.progress import Progress, unwatched

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]
Run = Callable[[argparse.Namespace], int]
Record = dict[str, Any]
TableRows = Callable[[Record], Iterable[Sequence[object]]]


def command_parser(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")


def runs(parser: argparse.ArgumentParser, run: Run) -> argparse.ArgumentParser:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, one per input")
    parser.set_defaults(run=run, wrong_call=parser.error)
    return parser


def add_command(commands: Commands, name: str, run: Run, summary: str) -> argparse.ArgumentParser:
    return runs(command_parser(commands, name, summary), run)


def failure(error: PitchlineError, **names: object) -> Record:
    return {**names, "status": error.status, "message": str(error)}


def number(value: float | None, digits: int = 3) -> float | None:
    """Rounded, and null where JSON has no such number."""
    return None if value is None or not math.isfinite(value) else round(float(value), digits)


def report(records: Iterable[Record], as_json: bool, header: Sequence[str], rows_of: TableRows) -> int:
    """Print the records, and return the exit status. In a table, a failure is its name and its message."""
    failed = False
    rows: list[Sequence[object]] = []
    failures = []
    for record in records:
        failed |= record["status"] != "ok"
        if as_json:
            print(json.dumps(record, ensure_ascii=False, allow_nan=False), flush=True)
        elif record["status"] == "ok":
            rows += rows_of(record)
        else:
            failures.append(f"{next(iter(record.values()))}: {record['status']}: {record['message']}")
    if rows:
        print_table(header, rows)
    for line in failures:
        print(_printable(line))
    return int(failed)


def report_keys(records: Iterable[Record], args: argparse.Namespace, *keys: str) -> int:
    """A table with one row for each record, and these keys as its columns."""
    return report(records, args.json, keys, lambda record: [[record[key] for key in keys]])


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(*(Column(name, overflow="fold") for name in header), box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*(Text("" if cell is None else _printable(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def note(message: object) -> None:
    """For the person at the terminal, never for the script that reads standard output."""
    print(_printable(f"pitchline: {message}"), file=sys.stderr)


@contextmanager
def progress_bar(label: str, shown: bool = True) -> Iterator[Progress]:
    """Gives `progress(done, total)`. The bar is on standard error, and only in a terminal."""
    if not (shown and sys.stderr.isatty()):
        yield unwatched
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _printable(text: str) -> str:
    """Text from a stranger's pack must not send escape codes to the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)
