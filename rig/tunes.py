"""The tunes that the bundled English readings are built to make, and are tested for."""

import re
from pathlib import Path

from tutor.english.speaking.tunes import Kind, Move, Tune
from tutor.english.text.reader import split_sentences

MARKS: dict[str, Kind] = {"/": "rise", "\\": "fall", "|": "pause"}


def taught_tunes() -> dict[str, Tune]:
    tunes = {}
    for line in Path(__file__).with_name("tunes.txt").read_text(encoding="utf-8").splitlines()[1:]:
        (sentence,) = split_sentences(re.sub(r"[/\\|]", "", line))
        marked = enumerate(line.split())
        tunes[sentence.key] = tuple(
            Move(MARKS[mark], place) for place, word in marked for mark in MARKS if mark in word
        )
    return tunes
