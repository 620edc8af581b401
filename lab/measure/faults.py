"""The faults that earn a tip, planted in a native's take by PSOLA."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lab.corpora.zh_natives import Utterance
from lab.measure.takes import in_quiet
from tutor.audio.samples import RATE, Samples
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.faults import Fault
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import resynthesize, spliced
from tutor.speech.track import STEP, Floats, bridged, filtered, from_semitones, semitones

Melody = Callable[[Floats, Floats], Floats]  # from the voice's own semitones, and places from 0 to 1
_LEAST_FRAMES = 10


@dataclass(frozen=True, eq=False)
class Host:
    """A take in which every syllable was heard."""

    clip: Utterance
    hearing: Hearing
    voice: VoiceProfile

    @cached_property
    def samples(self) -> Samples:
        return in_quiet(self.clip)

    @cached_property
    def ticked(self) -> list[bool]:
        return [each.verdict == "right" for each in judge(self.hearing, self.voice).syllables]

    @cached_property
    def hertz(self) -> Floats:
        return track_pitch(self.samples).hertz

    def voiced(self, row: int) -> np.ndarray:
        """The frames of a final, from its first voiced one to its last."""
        _, onset, end = self.hearing.spans[row]
        frames = onset + np.flatnonzero(np.isfinite(self.hertz[onset:end]))
        return np.arange(frames[0], frames[-1] + 1) if len(frames) else frames

    def takes_a_melody(self, row: int) -> bool:
        """PSOLA can give none to creak."""
        (_, onset, end), own = self.hearing.spans[row], semitones(self.hertz[self.voiced(row)])
        return len(own) >= max(_LEAST_FRAMES, 0.6 * (end - onset)) and bool((np.abs(np.diff(own)) < 3).all())

    def changed(self, row: int, melody: Melody | None, stretch: float = 1, louder_db: float = 0) -> Samples:
        frames, pitch = self.voiced(row), bridged(semitones(self.hertz))
        if melody:
            change = np.zeros(len(pitch))
            change[frames] = melody(pitch[frames], np.linspace(0, 1, len(frames))) - pitch[frames]
            # A voice glides to the new melody and back.
            before, after = frames[0] - 6, frames[-1] + 6
            pitch += np.interp(range(len(pitch)), [before, *frames, after], [0, *change[frames], 0])
        start, end = self.hearing.spans[row, 1:] * STEP
        times = np.arange(len(self.samples)) / RATE
        gain_db = np.interp(times, [start - 0.02, start, end, end + 0.02], [0, louder_db, louder_db, 0])
        return resynthesize(
            (self.samples * 10 ** (gain_db / 20)).astype(np.float32),
            from_semitones(filtered(pitch, np.ones(3) / 3)),
            time_map=[(start, start), (end, start + stretch * (end - start))],
            own_hertz=self.hertz,
        )


def _full_dip(host: Host, row: int, rise: float) -> Samples:
    line = host.voice.register + np.array([-2, -5, -5, rise - 5])
    return host.changed(row, lambda _, along: np.interp(along, [0, 0.35, 0.5, 1], line), 1.5)


def _rise_added(host: Host, row: int, rise: float) -> Samples:
    def melody(own: Floats, along: Floats) -> Floats:
        return np.interp(along, [0, 0.45, 1], [own[0], own.min(), own.min() + rise])

    return host.changed(row, melody)


def _low_of(own: Floats) -> float:
    return float(own[: 2 * len(own) // 3].min())


def _scooped(host: Host, row: int, depth: float) -> Samples:
    def melody(own: Floats, along: Floats) -> Floats:
        start = _low_of(own) + 0.5
        return np.interp(along, [0, 0.1, 0.45, 1], [start, start, start - depth, max(own[-1], start + 2)])

    return host.changed(row, melody)


def _dip_from_above(host: Host, row: int, depth: float) -> Samples:
    def melody(own: Floats, along: Floats) -> Floats:
        low = _low_of(own)
        return np.interp(along, [0, 0.4, 1], [low + depth, low, max(own[-1], low + depth + 1)])

    return host.changed(row, melody, 1.3)


def _start_raised(host: Host, row: int, height: float) -> Samples:
    start = host.voice.register + height
    return host.changed(
        row, lambda own, along: np.interp(along, [0, 0.2, 1], [start, start, max(own[-1], start + 2)])
    )


def _lifted(host: Host, row: int, height: float) -> Samples:
    return host.changed(row, lambda own, _: own - _low_of(own) + host.voice.register + height)


def _stops_early(host: Host, row: int, share: float) -> Samples:
    return host.changed(row, lambda own, _: own.max() + share * (own - own.max()))


def _narrowed(host: Host, row: int, share: float) -> Samples:
    return host.changed(row, lambda own, _: own.mean() + share * (own - own.mean()))


def _lengthened(host: Host, row: int, stretch: float) -> Samples:
    return host.changed(row, None, stretch)


def _stressed(host: Host, row: int, stretch: float) -> Samples:
    return host.changed(row, None, stretch, louder_db=6)


def _parted(samples: Samples, joints: Floats, gap: float) -> Samples:
    for joint in joints[::-1]:
        samples = spliced(samples, joint, joint, gap)
    return samples


def _with_gaps(host: Host, _: int, gap: float) -> Samples:
    return _parted(host.samples, host.hearing.spans[1:, 0] * STEP, gap)


def _evenly_with_gaps(host: Host, _: int, gap: float) -> Samples:
    starts = np.append(host.hearing.spans[:, 0], host.hearing.spans[-1, 2]) * STEP
    even = starts[0] + 0.35 * np.arange(len(starts))
    slow = resynthesize(host.samples, None, time_map=np.column_stack([starts, even]), own_hertz=host.hertz)
    return _parted(slow, even[1:-1], gap)


def _rows_of(tone: int, host: Host) -> list[int]:
    syllables = host.hearing.syllables
    return [row for row, each in enumerate(syllables) if each.tones == (tone,) and host.ticked[row]]


def _melodic(tone: int, host: Host) -> list[int]:
    return [row for row in _rows_of(tone, host) if host.takes_a_melody(row)]


def _falls(host: Host) -> list[int]:
    """A small fall is no fault before a fourth or a neutral tone, and can't be planted where there is one."""
    following = [each.tones[0] for each in host.hearing.syllables[1:]] + [None]
    return [
        row
        for row in _melodic(4, host)
        if following[row] not in (4, NEUTRAL) and np.ptp(semitones(host.hertz[host.voiced(row)])) > 4
    ]


def _thirds_before_another(host: Host) -> list[int]:
    hearing = host.hearing
    return [
        row
        for row in _melodic(3, host)
        if row + 1 < len(hearing.said)
        and not hearing.syllables[row].ends_phrase
        and hearing.contours.seconds[row + 1, 0] < 0.1
    ]


def _neutrals(host: Host) -> list[int]:
    return [row for row in _rows_of(NEUTRAL, host) if row and len(host.voiced(row))]


@dataclass(frozen=True)
class Planting:
    rows: Callable[[Host], list[int]]  # the syllables that can have the fault
    ways: dict[
        str, tuple[Callable[[Host, int, float], Samples], Sequence[float]]
    ]  # with sizes, mildest first


PLANTINGS: dict[Fault, Planting] = {
    "full_dip": Planting(
        _thirds_before_another,
        {
            "drawn out, rising by semitones": (_full_dip, (3, 4.5, 6)),
            "at its own pace, rising by semitones": (_rise_added, (3, 4.5, 6)),
        },
    ),
    "dip": Planting(
        lambda host: _melodic(2, host),
        {
            "sinking by semitones": (_scooped, (2.5, 3.5, 4.5)),
            "starting higher by semitones": (_dip_from_above, (3, 4, 5)),
        },
    ),
    "high_start": Planting(
        lambda host: _melodic(2, host),
        {
            "starting above the register by semitones": (_start_raised, (2, 3, 4)),
            "lifted whole, to start above it by semitones": (_lifted, (1.5, 2.5, 3.5)),
        },
    ),
    "shallow_fall": Planting(
        _falls,
        {
            "from the top, by a share of its fall": (_stops_early, (0.45, 0.35, 0.25)),
            "about its middle, by a share of its fall": (_narrowed, (0.45, 0.35, 0.25)),
        },
    ),
    "heavy": Planting(
        _neutrals,
        {
            "times as long": (_lengthened, (1.8, 2.2, 2.6)),
            "6 dB louder, and times as long": (_stressed, (1.5, 1.8, 2.2)),
        },
    ),
    "break": Planting(
        lambda host: [0] if len(host.hearing.said) > 4 else [],
        {
            "gaps in seconds": (_with_gaps, (0.1, 0.2, 0.35)),
            "equal syllables, and gaps in seconds": (_evenly_with_gaps, (0.08, 0.15, 0.3)),
        },
    ),
}
