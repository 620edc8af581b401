"""Forced alignment of syllables to the acoustic network's output."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.hearing.phones import PARTS, SILENCE, STATES, states_of
from tutor.speech.track import Floats
from tutor.speech.viterbi import START, Arcs, Beam, Graph, Viterbi

FRAME = 0.02
PAUSE, STRAY = -1, -2  # owners of frames that belong to no syllable
_AGAIN = -3  # the pause before another attempt at the text

# Costs in nats. Stray speech (a false start, a filler) matches the best sound of each frame, at a price.
_PAUSE_COST = 2.0
_STRAY_COST = 6.0
_STRAY_FRAME_COST = 2.5
SKIP_COST = 12.0
_HURRY_COST = 4.0
_MOST_SKIPPED = 3
_AGAIN_COST = 4.0
_BREAK_OFF_COST = 3.0
_LEAST_AGAIN_FRAMES = 2
# Where syllables are alike, as in "ma ma ma", this tips the balance: a new attempt follows the longest pause.
_AGAIN_FRAME_GAIN = 0.01
# Only some 60 to 100 syllables around the leading path are searched, which keeps long texts linear.
_BEAM = Beam(width=720, behind=360, creeps=True)
_MOST_REPEATED = 58  # syllables: the way back to the first must lie within the beam
_STRAY_STATE, _AGAIN_STATE = len(STATES), len(STATES) + 1


@dataclass(frozen=True, eq=False)
class Path:
    """For each frame: the syllable's index (or `PAUSE`, `STRAY`) and the acoustic state."""

    owner: NDArray[np.intp]
    state: NDArray[np.intp]
    in_final: NDArray[np.bool_]

    @property
    def said(self) -> NDArray[np.intp]:
        return np.unique(self.owner[self.owner >= 0])

    def without(self, frames: NDArray[np.bool_]) -> Path:
        return replace(self, owner=np.where(frames, PAUSE, self.owner))


def _graph(
    bases: Sequence[str], least_final: int, *, exact: bool, repeats: bool
) -> tuple[Graph, list[tuple[int, int, bool]], Arcs]:
    """The graph, with a place for each state; each place's (owner, state, in final); the ways to end."""
    graph, labels = Graph(), list[tuple[int, int, bool]]()

    def add(owner: int, state: int, arcs: Arcs, in_final: bool = False) -> int:
        node = graph.chain(arcs, [state])
        labels.append((owner, state, in_final))
        graph.place += 1
        return node

    gaps: list[list[int]] = []  # where each syllable could have begun, had it been said
    previous: Arcs = [(START, 0.0)]
    if repeats:
        again = graph.junction([])
        breath = again
        for _ in range(_LEAST_AGAIN_FRAMES):
            breath = add(_AGAIN, _AGAIN_STATE, [(breath, 0.0)])
        previous.insert(0, (breath, _AGAIN_COST))
    for index in range(len(bases) + 1):
        inner = 0 < index < len(bases)
        pausing = graph.junction([(node, cost + _PAUSE_COST * inner) for node, cost in previous])
        pause = add(PAUSE, SILENCE, [(pausing, 0.0)])
        gap = [*previous, (pause, 0.0)]
        if not exact:
            stray = add(STRAY, _STRAY_STATE, [(node, cost + _STRAY_COST) for node, cost in gap])
            graph.arcs[pausing].append((stray, 0.0))
            # A false start breaks off, so running straight on from stray speech costs more.
            gap.append((stray, _STRAY_COST))
        gaps.append([previous[-1][0], pause])
        if index < len(bases):
            skips = range(1, 0 if exact else min(index, _MOST_SKIPPED) + 1)
            previous = gap + [(node, skip * SKIP_COST) for skip in skips for node in gaps[index - skip]]
            states = states_of(bases[index])
            for state in states[:-PARTS]:
                previous = [(add(index, state, previous), 0.0)]
            for part, state in enumerate(states[-PARTS:]):
                # Copies of a state make a final shorter than `least_final` frames pay for each one missing.
                arcs, previous = previous, []
                for missing in reversed(range((least_final + (part + 1) % PARTS) // PARTS)):
                    arcs = [(add(index, state, arcs, in_final=True), 0.0)]
                    previous.append((arcs[0][0], _HURRY_COST * missing))
    # Stopping early is one decision, however much is left.
    early = [
        (node, min(len(bases) - read, _MOST_SKIPPED) * SKIP_COST)
        for read in range(1, 0 if exact else len(bases))
        for node in gaps[read]
    ]
    if repeats:
        # In a text that repeats itself, breaking off costs the same first or last, so that pauses decide.
        most = np.inf if bases[0] in bases[1:] else _BREAK_OFF_COST
        graph.arcs[again] += [*((node, min(cost, most)) for node, cost in early[1::2]), (pause, 0.0)]
    return graph, labels, early + gap


def _best_path(scores: Floats, bases: Sequence[str], *, exact: bool, repeats: bool) -> Path:
    frames_a_syllable = np.count_nonzero(scores.argmax(axis=1) != SILENCE) / len(bases)
    least_final = int(min(max(0.4 * frames_a_syllable, PARTS), 3 * PARTS))
    graph, labels, endings = _graph(bases, least_final, exact=exact, repeats=repeats)
    stray, again = scores[:, 1:].max(axis=1) - _STRAY_FRAME_COST, scores[:, SILENCE] + _AGAIN_FRAME_GAIN
    search = Viterbi(graph, _BEAM).advanced(np.column_stack([scores, stray, again]))
    end, _ = max(endings, key=lambda ending: search.totals[ending[0]] - ending[1])
    if search.totals[end] == -np.inf:
        return Path(np.full(len(scores), PAUSE), np.full(len(scores), SILENCE), np.zeros(len(scores), bool))
    nodes, edges = search.path(end)
    places = np.array(graph.places)[nodes].repeat(np.subtract(edges[1:], edges[:-1]))
    owner, state, in_final = np.array(labels).take(places, axis=0).T
    return Path(owner, state, in_final.astype(bool))


def align(scores: Floats, bases: Sequence[str], *, exact: bool = False) -> Path:
    """The likeliest path through toneless syllables, given log scores of shape (frames, states).

    Pauses are always allowed. Unless `exact`, so are stray speech and syllables left out.
    Frames too few to hold the text are all pause.
    """
    return _best_path(scores, bases, exact=exact, repeats=False)


def align_attempts(scores: Floats, bases: Sequence[str]) -> list[Path]:
    """As `align`, for a text that may be begun again: a path for each attempt, with the others as pause."""
    path = _best_path(scores, bases, exact=False, repeats=len(bases) <= _MOST_REPEATED)
    between = path.owner == _AGAIN
    number = np.cumsum(np.diff(between, prepend=False) & between)
    return [path.without(between | (number != each)) for each in range(number[-1] + 1)]
