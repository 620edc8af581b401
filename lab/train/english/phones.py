"""Train the phone network: first on pocketsphinx's labels, then on its own, with rooms and more voices."""

from collections.abc import Iterator

import numpy as np

from lab.corpora.en_learners import phone_teachers
from lab.corpora.listing import Recording, recordings
from lab.corpora.noise import backgrounds
from lab.train.english.phone_network import UNLABELLED, Example, trained
from lab.train.english.scenes import NATIVE_SPEEDS, anywhere, passages, seeded
from lab.train.english.seed_labels import States
from rig import rooms
from tutor.audio.samples import RATE, Samples
from tutor.english.hearing import acoustics
from tutor.english.hearing.acoustics import SILENCE
from tutor.english.hearing.aligner import Visit, columns_of
from tutor.english.hearing.listener import Listener
from tutor.english.text.phones import PHONES
from tutor.speech.encoder import speech_power
from tutor.speech.track import HOP, STEP


def _embedded(samples: Samples) -> np.ndarray:
    return acoustics.embed(samples, speech_power(samples))


def from_seeds(seeds: list[tuple[Recording, States]]) -> bytes:
    examples = []
    for recording, states in seeds:
        embedding = _embedded(recording.samples)
        classes = [columns_of(phone)[place] if phone in PHONES else SILENCE for phone, place, _ in states]
        # Its first frame is centred a frame later than ours.
        labels = np.r_[SILENCE, np.repeat(classes, [frames for *_, frames in states])]
        examples.append((embedding, labels[: 2 * len(embedding)]))
    return trained(examples, epochs=5)


def labelled(samples: Samples, text: str) -> tuple[np.ndarray, np.ndarray, list[Visit]]:
    """The embedding and the states, as in an `Example`, and the path that they come from."""
    stretches, visits = Listener.having_heard(samples, text).traced()
    states = np.full(sum(len(stretch.states) for stretch in stretches), SILENCE)
    # Loud sound outside the words may be speech that was missed, and must not be taught as silence.
    loudness = np.concatenate([stretch.pitch.loudness_db for stretch in stretches])
    states[loudness > loudness.max() - 18] = UNLABELLED
    for visit in visits:
        classes = [column for phone in visit.phones for column in columns_of(phone)] or [UNLABELLED]
        states[visit.edges[0] : visit.edges[-1]] = np.repeat(classes, np.diff(visit.state_edges))
    return np.concatenate([stretch.embedding for stretch in stretches]), states, visits


def examples_of(source: list[Recording], speeds: tuple[float, ...], clean: bool = True) -> Iterator[Example]:
    labels = {}
    for clip in source:
        embedding, labels[clip], _ = labelled(clip.samples, clip.text)
        if clean:
            yield embedding, labels[clip]
    for passage in passages(source, speeds):
        joined = np.concatenate(
            [labels[clip][cut] for clip, cut in zip(passage.clips, passage.frames, strict=True)]
        )
        embedding, states, _ = labelled(passage.samples, passage.text)
        yield (
            embedding,
            joined.take(np.round(np.arange(len(states)) * passage.speed).astype(int), mode="clip"),
        )


def lone_words(source: list[Recording]) -> Iterator[Example]:
    """One word from each clip, alone in a room: the encoder hears that quite unlike a sentence."""
    for clip in source:
        rng = seeded("lone", clip.speaker, clip.text)
        _, states, visits = labelled(clip.samples, clip.text)
        words = [visit for visit in visits if len(visit.phones) > 2]
        if words:
            start, *_, end = words[rng.integers(len(words))].edges
            before, after = rng.integers(5, 70, 2)
            samples = rooms.padded(clip.samples[start * HOP : end * HOP], before * STEP, after * STEP, rng)
            samples = anywhere(samples, rng) if rng.random() < 0.5 else samples
            yield _embedded(samples), np.pad(states[start:end], (before, after), constant_values=SILENCE)


def noises(count: int) -> Iterator[Example]:
    """Rooms with nobody speaking, turned up as a silent take would be; also hum and thumps."""
    for number in range(count):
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
        embedding = _embedded(samples)
        yield embedding, np.full(2 * len(embedding), SILENCE)


def relabelled(synthetic: list[Recording], budget: float) -> bytes:
    """A new network, from the labels that the product's present one gives."""
    learners = phone_teachers(budget)
    examples = [
        *examples_of(recordings("en-natives", budget), NATIVE_SPEEDS[::2]),
        *examples_of(learners, (1.0,)),
        *examples_of(synthetic, (1.0,), clean=False),
        *lone_words(learners[::3] + synthetic[::6]),
        *noises(max(9, round(80 * budget))),
    ]
    return trained(examples, epochs=4)
