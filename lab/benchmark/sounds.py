"""What the benchmark says: gcin-voice's syllables, and the bundled synthetic readings."""

from itertools import cycle

import numpy as np

from tests.support.voice import gcin_syllable, in_a_room, quiet
from tutor.audio.files import read_audio
from tutor.audio.samples import Samples, duration, excerpt
from tutor.english.text import split_sentences
from tutor.packs.folder import read_pack
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item, Pack
from tutor.paths import LESSONS


def syllable_take(zhuyin: str) -> Samples:
    syllable = gcin_syllable(zhuyin)
    return in_a_room(quiet(0.5), syllable, quiet(1 - duration(syllable)))


def passages() -> Pack:
    return read_pack(LESSONS / "english-passages")


def reading_of(pack: Pack, item: Item) -> tuple[Samples, list[float]]:
    """The sound, and when each sentence ends."""
    words = measure_recording(pack, item, item.recordings[0], keep=False).units
    lasts = np.cumsum([len(sentence.words) for sentence in split_sentences(item.text)]) - 1
    return read_audio(pack.path(item.recordings[0].file)), [words[last][1] for last in lasts]


def long_reading(seconds: float) -> tuple[str, Samples]:
    """The passages one after another, up to the end of the sentence in which `seconds` falls."""
    pack, texts, sounds, elapsed = passages(), [], [], 0.0
    for item in cycle(item for item in pack.items if item.recordings):
        sound, ends = reading_of(pack, item)
        last = min(int(np.searchsorted(ends, seconds - elapsed)), len(ends) - 1)
        texts.append(item.text[: split_sentences(item.text)[last].span[1]])
        sounds += [excerpt(sound, 0, ends[last] + 0.1), quiet(0.5)]
        elapsed += ends[last] + 0.6
        if elapsed >= seconds:
            return " ".join(texts), in_a_room(*sounds)
    raise AssertionError("no passages are bundled")
