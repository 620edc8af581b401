"""First phone-state labels, from pocketsphinx. The phone network starts from them, then relabels."""

import re
from contextlib import suppress

import numpy as np
from pocketsphinx import Decoder

from lab.corpora.en_learners import teaches_phones
from lab.corpora.listing import Recording, recordings

States = list[tuple[str, int, int]]  # the phone, its state from 0 to 2, and its frames of 10 ms


def states_of(decoder: Decoder, recording: Recording) -> States:
    samples = recording.samples
    audio = (samples / np.abs(samples).max() * 20_000).astype(np.int16).tobytes()

    def decode() -> None:
        decoder.start_utt()
        decoder.process_raw(audio, full_utt=True)
        decoder.end_utt()

    decoder.set_align_text(" ".join(re.findall(r"[a-z']+", recording.text.lower())))
    decode()
    decoder.set_alignment()
    decode()
    return [
        (phone.name, place, state.duration)
        for word in decoder.get_alignment()
        for phone in word
        for place, state in enumerate(phone)
    ]


def seed_labels(budget: float) -> list[tuple[Recording, States]]:
    decoder = Decoder(lm=None, bestpath=False, beam=1e-100, wbeam=1e-80, pbeam=1e-100, loglevel="FATAL")
    labels, learners = [], recordings("en-learners", budget)[::3]
    for recording in (*recordings("en-natives", budget), *filter(teaches_phones, learners)):
        with suppress(RuntimeError):  # a word that it doesn't know, or no path through the text
            labels.append((recording, states_of(decoder, recording)))
    print(len(labels), "recordings labelled")
    return labels
