"""The English corpora, aligned and measured."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.audio.files import read_audio
from tutor.english.hearing.hearing import Hearing
from tutor.english.hearing.listener import listen
from tutor.errors import PitchlineError

Row = dict[str, str]


def readings(table: Iterable[Row]) -> Iterator[tuple[Row, Hearing | None]]:
    """None for a recording that is refused."""
    for row in table:
        try:
            yield row, listen(read_audio(Path(row["path"])), row["text"])
        except PitchlineError:
            yield row, None
