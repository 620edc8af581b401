"""Each Fujisaki command as a learner meets it: what it belongs to, and what it does to the line."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tutor.mandarin.judging.commands import syllable_of
from tutor.messages import Message, say
from tutor.practice.chart import Chart, Overlay, Warp
from tutor.speech.fujisaki import Commands
from tutor.speech.fujisaki_fit import GAMMA, phrase_response
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats, Span, span_at

Kind = Literal["phrase", "accent", "early", "late"]
_SEMITONES = 12 / np.log(2)  # in one unit of ln F0
_LAG = 0.06  # seconds from an accent command to its effect
_AFTERMATH, _PHRASE_LENGTH = 0.22, 1.8
_COVERED = 0.6  # the share of a word that lies under a command which is also its own


@dataclass(frozen=True, eq=False)
class Push:
    """`onset` and `offset` are places on the chart, and are equal for a phrase command."""

    kind: Kind
    own: bool  # the learner's, and not the model's
    units: range  # its syllable or words
    onset: float
    offset: float
    size: float
    number: int  # among those of its kind in `commands`
    commands: Commands
    warp: Warp
    profile: VoiceProfile

    @property
    def semitones(self) -> float:
        """The most that it moves the voice."""
        peak = phrase_response(np.array(1 / self.commands.alpha)) if self.kind == "phrase" else GAMMA
        return float(self.size * peak * _SEMITONES)

    def piece(self) -> tuple[Floats, Floats, Floats]:
        """Places on the chart, the fitted contour's levels there, and its levels without this command."""
        field = "phrases" if self.kind == "phrase" else "accents"
        others = list(getattr(self.commands, field))
        start, *rest = others.pop(self.number)
        times = np.arange(
            start, start + _PHRASE_LENGTH if self.kind == "phrase" else rest[0] + _AFTERMATH, STEP
        )
        without = replace(self.commands, **{field: tuple(others)})  # type: ignore[arg-type]
        return self.warp(times), *(
            self.profile.to_chao(each.contour(times)) for each in (self.commands, without)
        )  # type: ignore[return-value]

    def description(self, name: str) -> Message:
        """`name` is that of its `units`."""
        what = {
            "phrase": say("the phrase command before “{name}”", name=name),
            "accent": say("the accent command on “{name}”", name=name),
            "early": say("the early command of “{name}”", name=name),
            "late": say("the late command of “{name}”", name=name),
        }[self.kind]
        whose, size = say("You") if self.own else say("Model"), f"{abs(self.semitones):.1f}"
        if self.size < 0:
            return say(
                "{whose}: {what} lowers the voice by up to {size} semitones.",
                whose=whose,
                what=what,
                size=size,
            )
        return say(
            "{whose}: {what} raises the voice by up to {size} semitones.", whose=whose, what=what, size=size
        )


def pushes_of(chart: Chart, overlay: Overlay | None, *, tonal: bool) -> list[Push]:
    """The model's, and then the learner's."""
    found = _pushes(chart, chart.commands, Warp.between((), ()), chart.profile, tonal, own=False)
    if overlay:
        found += _pushes(chart, overlay.commands, overlay.warp, overlay.profile, tonal, own=True)
    return found


def _pushes(
    chart: Chart, commands: Commands | None, warp: Warp, profile: VoiceProfile, tonal: bool, *, own: bool
) -> list[Push]:
    if commands is None:
        return []
    placed, found, source = warp.of(commands), [], (commands, warp, profile)
    for number, (onset, size) in enumerate(placed.phrases):
        unit = next(
            (at for at, span in enumerate(chart.spans) if sum(span) / 2 > onset), len(chart.spans) - 1
        )
        found.append(Push("phrase", own, range(unit, unit + 1), onset, onset, size, number, *source))
    for number, (onset, offset, size) in enumerate(placed.accents):
        kind: Kind = "accent"
        if tonal:
            unit = syllable_of(placed, number, chart.spans) or 0
            kind, units = "late" if number % 2 else "early", range(unit, unit + 1)
        else:
            units = _words_under(chart.spans, onset + _LAG, offset + _LAG)
        found.append(Push(kind, own, units, onset, offset, size, number, *source))
    return found


def _words_under(spans: tuple[Span, ...], start: float, end: float) -> range:
    first, last = np.array(spans).T
    overlap = np.minimum(last, end) - np.maximum(first, start)
    main = int(overlap.argmax()) if overlap.max() > 0 else span_at(spans, start) or 0
    covered = [main, *np.flatnonzero(overlap > _COVERED * (last - first)).tolist()]
    return range(min(covered), max(covered) + 1)
