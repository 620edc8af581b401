"""First phone-state labels, from pocketsphinx. The phone network starts from them, then relabels."""

import pickle
import re
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder

from lab.corpora.listing import CACHE, rows
from tutor.audio.files import read_audio

SEED_LABELS = CACHE / "english" / "seed_labels.pickle"


def states_of(decoder: Decoder, path: str, text: str) -> list[tuple[str, int, int]]:
    """(phone, state 0-2, frames of 10 ms) through the whole recording."""
    samples = read_audio(Path(path))
    audio = (samples / np.abs(samples).max() * 20_000).astype(np.int16).tobytes()

    def decode() -> None:
        decoder.start_utt()
        decoder.process_raw(audio, full_utt=True)
        decoder.end_utt()

    decoder.set_align_text(" ".join(re.findall(r"[a-z']+", text.lower())))
    decode()
    decoder.set_alignment()
    decode()
    return [
        (phone.name, place, state.duration)
        for word in decoder.get_alignment()
        for phone in word
        for place, state in enumerate(phone)
    ]


def main() -> None:
    decoder = Decoder(lm=None, bestpath=False, beam=1e-100, wbeam=1e-80, pbeam=1e-100, loglevel="FATAL")
    labels = {}
    for row in rows("en-natives") + rows("en-learners")[::3]:
        try:
            labels[row["path"]] = states_of(decoder, row["path"], row["text"])
        except RuntimeError:  # a word that it doesn't know, or no path through the text
            continue
    SEED_LABELS.parent.mkdir(parents=True, exist_ok=True)
    SEED_LABELS.write_bytes(pickle.dumps(labels))
    print(len(labels), "recordings labelled")


if __name__ == "__main__":
    main()
