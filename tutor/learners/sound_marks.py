"""How the sounds of a take went, as the store keeps them and as review and progress count them."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.mandarin.judging.verdicts import SoundVerdict, SyllableVerdict
from tutor.mandarin.text.contrasts import Contrast, contrast
from tutor.speech.verdicts import Verdict


class SoundMark(NamedTuple):
    wanted: str  # a toneless syllable
    verdict: Verdict
    fault: Contrast | None  # None unless another syllable was heard in its place


def sound_marks(verdicts: Sequence[SyllableVerdict]) -> str:
    """Right, doubtful, and xi said as shi: "ni hao? xi>shi". Empty where sounds were not checked."""
    return " ".join(_mark(each.syllable.base, each.sounds) for each in verdicts if each.sounds)


def _mark(wanted: str, sounds: SoundVerdict) -> str:
    return wanted + {"right": "", "unsure": "?", "wrong": f">{sounds.heard or ''}"}[sounds.verdict]


def read_sound_marks(marks: str) -> list[SoundMark]:
    return [_read(mark) for mark in marks.split()]


def _read(mark: str) -> SoundMark:
    wanted, wrong, heard = mark.partition(">")
    if wrong:
        return SoundMark(wanted, "wrong", contrast(wanted, heard) if heard not in ("", wanted) else None)
    return SoundMark(mark.removesuffix("?"), "unsure" if mark.endswith("?") else "right", None)


def sounds_right_and_wrong(marks: str) -> tuple[int, int]:
    verdicts = [mark.verdict for mark in read_sound_marks(marks)]
    return verdicts.count("right"), verdicts.count("wrong")
