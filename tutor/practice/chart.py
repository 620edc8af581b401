"""What the plots show, as plain numbers: a reference on its own time axis, and a take laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats, Span, frame_at, semitones, voiced_semitones

UnitTimes = Sequence[Span | None]  # one for each syllable or word; None where it was not said

LEAST_PAUSE, _WIDEST_PAUSE = 0.15, 0.8
_BETWEEN_CHARTS = 0.2
_GUESS_FRAMES = 8


@dataclass(frozen=True, eq=False)
class Warp:
    """A piecewise-linear map of time, which runs on at natural speed beyond its ends."""

    source: Floats
    target: Floats

    @classmethod
    def between(cls, source: UnitTimes, target: UnitTimes) -> Warp:
        pairs = [(one, other) for one, other in zip(source, target, strict=False) if one and other]
        edges = np.array(pairs or [((0, 1), (0, 1))], dtype=float).transpose(1, 0, 2).reshape(2, -1)
        return cls(*np.maximum.accumulate(edges, axis=1))

    def __call__(self, times: ArrayLike) -> Floats:
        times = np.asarray(times, dtype=float)
        beyond = times - np.clip(times, self.source[0], self.source[-1])
        return np.interp(times, self.source, self.target) + beyond

    def of(self, commands: Commands) -> Commands:
        return replace(
            commands,
            phrases=tuple((float(self(onset)), size) for onset, size in commands.phrases),
            accents=tuple((float(self(on)), float(self(off)), size) for on, off, size in commands.accents),
        )


class Pause(NamedTuple):
    after: int  # the syllable or word
    seconds: float
    own: bool  # the learner's, and not the model's


@dataclass(frozen=True, eq=False)
class Chart:
    """Syllables or words, and the reference over them in Chao levels every 10 ms, NaN in the gaps."""

    spans: tuple[Span, ...]
    line: Floats
    low: Floats
    high: Floats
    commands: Commands | None = None
    profile: VoiceProfile = field(default_factory=VoiceProfile)  # puts the commands' contour on the scale
    pauses: tuple[Pause, ...] = ()
    origin: float | None = None  # where time 0 lies in the model that is played, if the line is that model's

    @property
    def times(self) -> Floats:
        return np.arange(len(self.line)) * STEP

    @property
    def end(self) -> float:
        return self.spans[-1][1]

    @property
    def has_reference(self) -> bool:
        return bool(np.isfinite(self.line).any())

    def gap_of(self, pause: Pause) -> Span:
        return self.spans[pause.after][1], self.spans[pause.after + 1][0]


@dataclass(frozen=True, eq=False)
class Overlay:
    """A take's own `times` and `levels`, and the `warp` that puts them under the chart's units."""

    times: Floats
    levels: Floats
    warp: Warp
    commands: Commands | None
    profile: VoiceProfile


def pauses_in(times: UnitTimes, *, own: bool) -> tuple[Pause, ...]:
    gaps = ((place, b[0] - a[1]) for place, (a, b) in enumerate(pairwise(times)) if a and b)
    return tuple(Pause(place, gap, own) for place, gap in gaps if gap >= LEAST_PAUSE)


def with_pauses(chart: Chart, times: UnitTimes) -> Chart:
    """Opened up where the speaker paused, since laying a take under the units would hide that."""
    if not (pauses := pauses_in(times, own=True)):
        return chart
    added = np.zeros(len(chart.spans), int)  # frames before each unit
    for pause in pauses:
        start, end = chart.gap_of(pause)
        added[pause.after + 1] = frame_at(min(pause.seconds, _WIDEST_PAUSE) - (end - start))
    cuts = np.repeat([min(frame_at(start), len(chart.line)) for start, _ in chart.spans], added)
    line, low, high = (np.insert(each, cuts, np.nan) for each in (chart.line, chart.low, chart.high))
    delays = (np.cumsum(added) * STEP).tolist()
    spans = tuple((start + by, end + by) for (start, end), by in zip(chart.spans, delays, strict=True))
    return replace(
        chart,
        spans=spans,
        line=line,
        low=low,
        high=high,
        commands=chart.commands and Warp.between(chart.spans, spans).of(chart.commands),
        pauses=tuple({pause.after: pause for pause in (*chart.pauses, *pauses)}.values()),
    )


def filled(times: UnitTimes) -> tuple[Span, ...]:
    """A unit that a model left out has no width."""
    spans, end = [], next((span[0] for span in times if span), 0.0)
    for span in times:
        spans.append(span or (end, end))
        end = spans[-1][1]
    return tuple(spans)


def guess_voice(hertz: Floats, chart: Chart) -> VoiceProfile:
    """An unknown voice is centred on the stretch of the reference that it has covered: only shape shows."""
    voiced = voiced_semitones(hertz)
    if not len(voiced):
        return VoiceProfile()
    if not chart.has_reference or len(voiced) > frame_at(2):
        return VoiceProfile().with_speech(hertz)
    reference = chart.line[np.isfinite(chart.line)][: max(_GUESS_FRAMES, len(voiced))]
    standard = VoiceProfile()
    above_register = semitones(standard.from_chao(np.median(reference))) - standard.register
    return standard.with_register(float(np.median(voiced) - above_register))


def joined(charts: Sequence[Chart]) -> Chart:
    """A passage's sentences end to end."""
    spans: list[Span] = []
    pieces, commands, pauses, start = [], [], [], 0.0
    gap = np.full((3, frame_at(_BETWEEN_CHARTS)), np.nan)
    for chart in charts:
        commands.append((chart.commands or Commands()).delayed(start))
        pauses += [pause._replace(after=pause.after + len(spans)) for pause in chart.pauses]
        spans += [(start + begin, start + end) for begin, end in chart.spans]
        pieces += [np.array([chart.line, chart.low, chart.high]), gap]
        start += (len(chart.line) + gap.shape[1]) * STEP
    line, low, high = np.concatenate(pieces, axis=1)
    first = charts[0]
    return Chart(
        tuple(spans), line, low, high, Commands.joined(commands), first.profile, tuple(pauses), first.origin
    )
