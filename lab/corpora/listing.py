"""What the corpora have in common: a folder with a list of recordings."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

from lab.paths import SPEECH
from tutor.audio.files import read_audio
from tutor.audio.samples import Samples


@dataclass(frozen=True, eq=False)
class Recording:
    corpus: str
    row: dict[str, str]

    @property
    def path(self) -> Path:
        return SPEECH / self.corpus / self.row["path"]

    @property
    def samples(self) -> Samples:
        return read_audio(self.path)

    @property
    def speaker(self) -> str:
        return self.row["speaker"]

    @property
    def text(self) -> str:
        return self.row["text"]


def within(budget: float, text: str) -> bool:
    """A budget draws by text, so that it keeps every kind of speaker, and all who read the same words."""
    return zlib.crc32(text.encode()) < budget * 2**32


def recordings(corpus: str, budget: float = 1.0) -> list[Recording]:
    with (SPEECH / corpus / "list.tsv").open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Recording(corpus, row) for row in table if within(budget, row["text"])]
