"""What the benchmark says: gcin-voice's syllables, and the bundled synthetic readings."""

import json
from itertools import cycle
from pathlib import Path

import numpy as np

from rig.voice import gcin_syllable, in_a_room, quiet
from tutor.audio.files import read_audio, write_audio
from tutor.audio.samples import Samples, duration, excerpt
from tutor.english.text.reader import split_sentences
from tutor.files.paths import LESSONS
from tutor.packs.folder import read_pack
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item, Pack

SYLLABLES = {"ma1": "ㄇㄚ", "ma2": "ㄇㄚ2", "ma3": "ㄇㄚ3", "ma4": "ㄇㄚ4", "tang2": "ㄊㄤ2", "shu4": "ㄕㄨ4"}
_LEAD_IN = 0.4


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


def write_session_sounds(folder: Path) -> None:
    """Each sound as it is played into the microphone, each syllable as a file, and when the speech ends."""
    pack = passages()
    reading, sentence_ends = reading_of(pack, pack.items[0])
    sounds = {text: gcin_syllable(zhuyin) for text, zhuyin in SYLLABLES.items()}
    ends = {text: duration(sound) for text, sound in sounds.items()} | {"passage": sentence_ends[-1]}
    for name, sound in (sounds | {"passage": reading}).items():
        np.save(folder / f"{name}.npy", in_a_room(quiet(_LEAD_IN), sound, quiet(5)))
    for text, zhuyin in SYLLABLES.items():
        write_audio(folder / f"{text}.wav", syllable_take(zhuyin))
    (folder / "ends.json").write_text(json.dumps({name: _LEAD_IN + end for name, end in ends.items()}))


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
