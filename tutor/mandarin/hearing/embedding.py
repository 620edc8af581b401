"""What the encoder hears in each syllable: in each half of its initial, and each third of its final."""

import numpy as np
from numpy.typing import NDArray

from tutor.audio.samples import Samples
from tutor.speech.encoder import WIDTH, encode, speech_power
from tutor.speech.track import HOP

Embeddings = NDArray[np.float16]  # shape (syllables, PIECES, FEATURES)
PIECES, FEATURES = 5, 2 * WIDTH

# In 10 ms frames. Only the syllables are encoded, a phrase at a time, since the cost goes by the length.
_MARGIN, _LONG_PAUSE, _LONGEST_PHRASE = 8, 40, 500
_LEAST_INITIAL = 4


def _phrases(spans: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    if len(spans) > 1:
        pauses = spans[1:, 0] - spans[:-1, 2]
        if pauses.max() > _LONG_PAUSE or spans[-1, 2] - spans[0, 0] > _LONGEST_PHRASE:
            off_centre = np.abs(np.linspace(-1, 1, len(pauses)))
            cut = int((pauses - off_centre).argmax()) + 1
            return _phrases(spans[:cut]) + _phrases(spans[cut:])
    return [spans]


def _pooled(samples: Samples, spans: NDArray[np.intp], hop: int) -> Embeddings:
    start, onset, end = spans.T
    start = np.minimum(start - 1, onset - _LEAST_INITIAL)
    first, last = start[0] - _MARGIN, end[-1] + _MARGIN
    phrase = samples[max(0, first) * hop : last * hop]
    before = max(0, -first) * hop
    phrase = np.pad(phrase - phrase.mean(), (before, (last - first) * hop - before - len(phrase)))
    layers = encode(phrase, speech_power(phrase), hop).reshape(-1, 2, WIDTH)
    layers = (layers - layers.mean(axis=2, keepdims=True)) / layers.std(axis=2, keepdims=True)
    edges = np.vstack([np.linspace(start, onset, 2, endpoint=False), np.linspace(onset, end, 4)]).T
    edges = (edges[..., None] - first + 0.5) / 2 - np.arange(len(layers))
    shares = np.diff(edges.clip(0, 1), axis=1).astype(np.float32)
    shares /= shares.sum(axis=2, keepdims=True) + 1e-9
    return (shares @ layers.reshape(-1, FEATURES)).astype(np.float16)


def embeddings_of(samples: Samples, spans: NDArray[np.intp], hop: int = HOP) -> Embeddings:
    """`spans` holds each syllable's start, the start of its final and its end, in frames of `hop` samples."""
    return np.concatenate([_pooled(samples, phrase, hop) for phrase in _phrases(spans)])
