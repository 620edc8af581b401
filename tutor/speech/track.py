"""A pitch track, and the scales that pitch is measured on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor.audio.samples import RATE, Samples

Floats = NDArray[np.floating]
Span = tuple[float, float]  # start and end, in seconds
STEP = 0.01
HOP = round(RATE * STEP)
FLOOR_HZ = 50.0
CEILING_HZ = 700.0


def semitones(hertz: ArrayLike) -> Floats:
    """Semitones above 100 Hz."""
    return 12 * np.log2(np.asarray(hertz) / 100)


def from_semitones(value: ArrayLike) -> Floats:
    return 100 * 2 ** (np.asarray(value) / 12)


def voiced_semitones(hertz: Floats) -> Floats:
    return semitones(hertz[np.isfinite(hertz)])


def frame_at(seconds: float) -> int:
    return max(0, round(seconds / STEP))


def frame_power(samples: Samples) -> Floats:
    return np.square(samples[: len(samples) // HOP * HOP]).reshape(-1, HOP).mean(axis=1)


def bridged(values: Floats) -> Floats:
    """`values` with each run of NaN filled by a straight line, and held level at the ends."""
    known = np.flatnonzero(np.isfinite(values))
    return np.interp(np.arange(len(values)), known, values[known]) if len(known) else values


def filtered(values: Floats, kernel: Floats) -> Floats:
    """Convolved with a kernel of odd length, and held level beyond the ends."""
    return np.convolve(np.pad(values, len(kernel) // 2, mode="edge"), kernel, mode="valid")


def runs(mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The [start, stop) of each run of True, shape (runs, 2)."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def range_in_semitones(hertz: Floats) -> float:
    """The span from the 5th to the 95th percentile of the voiced frames."""
    voiced = voiced_semitones(hertz)
    return float(np.ptp(np.percentile(voiced, [5, 95]))) if len(voiced) else 0.0


def shifted(spans: Sequence[Span | None], seconds: float) -> list[Span | None]:
    return [span and (span[0] + seconds, span[1] + seconds) for span in spans]


def span_at(spans: Sequence[Span | None], time: float) -> int | None:
    """The place of the span that holds this time, or else of the nearest."""
    distances = {place: max(span[0] - time, time - span[1]) for place, span in enumerate(spans) if span}
    return min(distances, key=distances.__getitem__, default=None)


def with_margins(spans: Sequence[Span | None], margin: float, length: float) -> list[Span | None]:
    """Spans in time order, each with some of the pause on either side, but none of a neighbour."""
    edges = [0.0, *(edge for span in spans if span for edge in span), length]
    wider = (
        (max(start - margin, before), min(end + margin, after))
        for before, start, end, after in zip(edges[::2], edges[1::2], edges[2::2], edges[3::2], strict=False)
    )
    return [span and next(wider) for span in spans]


@dataclass(frozen=True, eq=False)
class PitchTrack:
    """One value every `STEP` seconds from time 0."""

    hertz: Floats  # NaN where unvoiced
    loudness_db: Floats  # relative to full scale

    @property
    def times(self) -> Floats:
        return np.arange(len(self.hertz)) * STEP

    @property
    def voiced(self) -> NDArray[np.bool_]:
        return np.isfinite(self.hertz)

    def between(self, start: float, end: float) -> PitchTrack:
        """The part between two times, with `start` as its time 0."""
        frames = slice(frame_at(start), frame_at(end))
        return PitchTrack(self.hertz[frames], self.loudness_db[frames])
