"""Real speakers who are in no shipped model's training data, graded through the command line."""

import csv
import io
import json
from contextlib import redirect_stdout

import pytest

from tutor.cli.main import main


@pytest.fixture(scope="session")
def corpus(shared):
    """The rows of a corpus's list, with absolute paths."""

    def rows(name):
        folder = shared / "speech" / name
        with (folder / "list.tsv").open(encoding="utf-8", newline="") as file:
            table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            return [row | {"path": folder / row["path"]} for row in table]

    return rows


@pytest.fixture
def grade(tmp_path):
    def listed(name, rows):
        lines = ["path\ttext\tspeaker", *("{path}\t{text}\t{speaker}".format(**row) for row in rows)]
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return str(tmp_path / name)

    def records(rows, lang, templates=()):
        options = ["--templates", listed("templates.tsv", templates)] if templates else []
        with redirect_stdout(io.StringIO()) as output:
            main(["grade", listed("takes.tsv", rows), "--lang", lang, "--json", *options])
        return [json.loads(line) for line in output.getvalue().splitlines()]

    return records
