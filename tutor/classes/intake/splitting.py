"""Cutting one recording of a whole list into its items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from tutor.audio.files import encode_audio, read_audio
from tutor.audio.samples import RATE, Samples, excerpt
from tutor.errors import PitchlineError
from tutor.grading.batch import analysis_failed, or_error
from tutor.languages import LANGUAGES
from tutor.messages import Message, say
from tutor.processes.pool import Pool, core_count
from tutor.speech.result import Prompt

MAX_LIST_ITEMS = 300
_BLOCK = RATE // 50
_PAUSE_DB = 15  # under the loudest moment


@dataclass(frozen=True, eq=False)
class WholeList:
    path: Path
    prompts: tuple[Prompt, ...]
    folder: Path  # scratch, for the pieces


@dataclass(frozen=True)
class Piece:
    path: Path
    misplaceable: bool  # it may be a neighbouring item


Pieces = list[Piece | None] | Message


def split_lists(lists: Sequence[WholeList]) -> Iterator[Pieces]:
    """For each recording, a piece for each item and None for one that was not read; or why it failed."""
    with Pool(min(len(lists), core_count())) as pool:
        yield from pool.map(
            _split_all, ([each] for each in lists), lambda each: analysis_failed(each.path.name).message
        )


def _split_all(lists: Sequence[WholeList]) -> list[Pieces]:
    outcomes = (or_error(partial(_split, each), each.path.name) for each in lists)
    return [each.message if isinstance(each, PitchlineError) else each for each in outcomes]


def _split(whole: WholeList) -> list[Piece | None]:
    if len(whole.prompts) > MAX_LIST_ITEMS:
        raise PitchlineError(
            say("One recording can hold at most {limit} items. Match it to one lesson.", limit=MAX_LIST_ITEMS)
        )
    samples = read_audio(whole.path)
    spans = LANGUAGES[whole.prompts[0].lang].split_list(samples, whole.prompts)
    if not any(spans):
        raise PitchlineError(say("None of the list was heard in it. Check which lesson it belongs to."))
    pieces: list[Piece | None] = []
    # Of mā and má, or a learner's xī and shī, only the count tells: if one is amiss, any could be another.
    for alike in _runs_alike(whole.prompts):
        sounds = [None if (span := spans[place]) is None else excerpt(samples, *span) for place in alike]
        amiss = any(sound is None or _is_cut_in_speech(sound) for sound in sounds)
        for sound in sounds:
            path = whole.folder / f"{len(pieces)}.flac"
            pieces.append(None if sound is None else Piece(path, amiss))
            if sound is not None:
                path.write_bytes(encode_audio(sound))
    return pieces


def _runs_alike(prompts: Sequence[Prompt]) -> list[range]:
    starts = [
        place for place, each in enumerate(prompts) if not place or not each.resembles(prompts[place - 1])
    ]
    return [range(*ends) for ends in pairwise([*starts, len(prompts)])]


def _is_cut_in_speech(sound: Samples) -> bool:
    """People pause between the items of a list, so such a piece may be part of its neighbour."""
    power = np.array([np.mean(block**2) for block in np.array_split(sound, max(1, len(sound) // _BLOCK))])
    return bool(max(power[0], power[-1]) > power.max() * 10 ** (-_PAUSE_DB / 10))
