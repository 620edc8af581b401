"""The speech corpora that training and measuring read."""

import csv
import os
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
SPEECH = Path(os.environ.get("PITCHLINE_SPEECH", REPOSITORY.parent / "shared" / "speech"))
CACHE = REPOSITORY / "build" / "lab"


def rows(corpus: str) -> list[dict[str, str]]:
    """The rows of a corpus's list, with `path` made absolute."""
    with (SPEECH / corpus / "list.tsv").open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row | {"path": str(SPEECH / corpus / row["path"])} for row in table]
