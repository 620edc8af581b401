"""Train the phone network: first on pocketsphinx's labels, then on its own, with rooms and more voices."""

import pickle
from collections.abc import Iterator

import numpy as np

from lab.corpora.noise import backgrounds
from lab.train.english.memory import remember_slow_steps
from lab.train.english.phone_network import UNLABELLED, Example, train
from lab.train.english.scenes import (
    NATIVE_SPEEDS,
    Clip,
    anywhere,
    clips,
    passages,
    seeded,
    synthetic_clips,
    teaches_phones,
)
from lab.train.english.seed_labels import SEED_LABELS
from rig import rooms
from tutor.audio.samples import RATE, Samples
from tutor.english.hearing import acoustics
from tutor.english.hearing.acoustics import SILENCE
from tutor.english.hearing.aligner import columns_of
from tutor.english.hearing.listener import Listener
from tutor.english.text.phones import PHONES
from tutor.speech.track import HOP, STEP


def seed_examples() -> Iterator[Example]:
    labels = pickle.loads(SEED_LABELS.read_bytes())
    for clip in (*clips("en-natives"), *filter(teaches_phones, clips("en-learners"))):
        if states := labels.get(clip.row["path"]):
            embedding = acoustics.embed(clip.samples, acoustics.speech_power(clip.samples))
            classes = [columns_of(phone)[place] if phone in PHONES else SILENCE for phone, place, _ in states]
            # Its first frame is centred a frame later than ours.
            yield (
                embedding,
                np.r_[SILENCE, np.repeat(classes, [frames for *_, frames in states])][: 2 * len(embedding)],
            )


def labelled(samples: Samples, text: str) -> Example:
    stretches, visits = Listener.having_heard(samples, text).traced()
    states = np.full(sum(len(stretch.states) for stretch in stretches), SILENCE)
    # Loud sound outside the words may be speech that was missed, and must not be taught as silence.
    loudness = np.concatenate([stretch.pitch.loudness_db for stretch in stretches])
    states[loudness > loudness.max() - 18] = UNLABELLED
    for visit in visits:
        classes = [column for phone in visit.phones for column in columns_of(phone)] or [UNLABELLED]
        states[visit.edges[0] : visit.edges[-1]] = np.repeat(classes, np.diff(visit.state_edges))
    return np.concatenate([stretch.embedding for stretch in stretches]), states


def examples_of(source: list[Clip], speeds: tuple[float, ...], clean: bool = True) -> Iterator[Example]:
    labels = {}
    for clip in source:
        embedding, labels[id(clip)] = labelled(clip.samples, clip.text)
        if clean:
            yield embedding, labels[id(clip)]
    for passage in passages(iter(source), speeds):
        joined = np.concatenate(
            [labels[id(clip)][cut] for clip, cut in zip(passage.clips, passage.frames, strict=True)]
        )
        embedding, states = labelled(passage.samples, passage.text)
        yield (
            embedding,
            joined.take(np.round(np.arange(len(states)) * passage.speed).astype(int), mode="clip"),
        )


def lone_words(source: list[Clip]) -> Iterator[Example]:
    """One word from each clip, alone in a room: the encoder hears that quite unlike a sentence."""
    for clip in source:
        rng = seeded("lone", clip.speaker, clip.text)
        states = labelled(clip.samples, clip.text)[1]
        words = [
            visit
            for visit in Listener.having_heard(clip.samples, clip.text).traced()[1]
            if len(visit.phones) > 2
        ]
        if words:
            start, *_, end = words[rng.integers(len(words))].edges
            before, after = rng.integers(5, 70, 2)
            samples = rooms.padded(clip.samples[start * HOP : end * HOP], before * STEP, after * STEP, rng)
            samples = anywhere(samples, rng) if rng.random() < 0.5 else samples
            yield (
                acoustics.embed(samples, acoustics.speech_power(samples)),
                np.pad(states[start:end], (before, after), constant_values=SILENCE),
            )


def noises() -> Iterator[Example]:
    """Rooms with nobody speaking, turned up as a silent take would be; also hum and thumps."""
    for number in range(80):
        rng = seeded("noise", number)
        times = np.arange(4 * RATE) / RATE
        sources = [
            *(rooms.stretch_of(each, len(times), rng) for each in backgrounds().values()),
            rng.standard_normal(len(times)),
            sum(
                np.sin(2 * np.pi * base * harmonic * times) / harmonic
                for base in [rng.uniform(50, 400)]
                for harmonic in range(1, rng.integers(2, 12))
            ),
            rng.standard_normal(len(times)) * np.exp(-(times % rng.uniform(0.3, 2)) * rng.uniform(20, 80)),
        ]
        samples = anywhere(sources[number % len(sources)].astype(np.float32), rng)
        embedding = acoustics.embed(samples, acoustics.speech_power(samples))
        yield embedding, np.full(2 * len(embedding), SILENCE)


def train_on_own_labels() -> None:
    learners = list(filter(teaches_phones, clips("en-learners")))
    examples = [
        *examples_of(list(clips("en-natives")), NATIVE_SPEEDS[::2]),
        *examples_of(learners, (1.0,)),
        *examples_of(list(synthetic_clips()), (1.0,), clean=False),
        *lone_words(learners[::3] + list(synthetic_clips())[::6]),
        *noises(),
    ]
    train(examples, epochs=4)


def main() -> None:
    remember_slow_steps()
    train(list(seed_examples()), epochs=5)
    train_on_own_labels()
    train_on_own_labels()


if __name__ == "__main__":
    main()
