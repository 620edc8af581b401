"""Forced alignment of syllables to the acoustic network's output."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.hearing.phones import PARTS, SILENCE, states_of
from tutor.speech.track import Floats

FRAME = 0.02
PAUSE, STRAY = -1, -2  # owners of frames that belong to no syllable

# Costs in nats. Stray speech (a false start, a filler) matches the best sound of each frame, at a price.
_PAUSE_COST = 2.0
_STRAY_COST = 6.0
_STRAY_FRAME_COST = 2.5
_SKIP_COST = 12.0
_HURRY_COST = 4.0
_MOST_SKIPPED = 3
# Only some 60 to 100 syllables around the leading path are searched, which keeps long texts linear.
_BEAM_NODES = 720


@dataclass(frozen=True)
class Path:
    """For each frame: the syllable's index (or `PAUSE`, `STRAY`) and the acoustic state."""

    owner: NDArray[np.intp]
    state: NDArray[np.intp]
    in_final: NDArray[np.bool_]


def _graph(
    bases: Sequence[str], stray_state: int, exact: bool, least_final: int
) -> tuple[NDArray, NDArray, Floats, Floats]:
    """Nodes as (owner, state, in final); each node's sources and their costs; the cost of ending on each."""
    nodes: list[tuple[int, int, bool]] = []
    arcs: list[list[tuple[int, float]]] = []

    def add(node: tuple[int, int, bool], sources: list[tuple[int, float]]) -> int:
        arcs.append([(len(nodes), 0.0), *sources])
        nodes.append(node)
        return len(nodes) - 1

    gaps: list[list[tuple[int, float]]] = []  # where each syllable could have begun, had it been said
    previous: list[tuple[int, float]] = []
    for index in range(len(bases) + 1):
        inner = 0 < index < len(bases)
        pause = add((PAUSE, SILENCE, False), [(node, cost + _PAUSE_COST * inner) for node, cost in previous])
        gap = [*previous, (pause, 0.0)]
        if not exact:
            stray = add((STRAY, stray_state, False), [(node, cost + _STRAY_COST) for node, cost in gap])
            arcs[pause].append((stray, 0.0))
            # A false start breaks off, so running straight on from stray speech costs more.
            gap.append((stray, _STRAY_COST))
        gaps.append([*previous[-1:], (pause, 0.0)])
        sources = gap + [
            (node, skipped * _SKIP_COST)
            for skipped in range(1, 0 if exact else min(index, _MOST_SKIPPED) + 1)
            for node, _ in gaps[index - skipped]
        ]
        if index < len(bases):
            states = states_of(bases[index])
            for state in states[:-PARTS]:
                sources = [(add((index, state, False), sources), 0.0)]
            for part, state in enumerate(states[-PARTS:]):
                # Copies of a state make a final shorter than `least_final` frames pay for each one missing.
                copies = (least_final + (part + 1) % PARTS) // PARTS
                chain = []
                for copy in range(copies):
                    sources = [(add((index, state, True), sources), 0.0)]
                    chain.append((sources[0][0], _HURRY_COST * (copies - 1 - copy)))
                sources = chain
            previous = sources
    widest = max(map(len, arcs))
    table = np.array([row + [(0, np.inf)] * (widest - len(row)) for row in arcs])
    ending = np.full(len(nodes), np.inf)
    for unread, early in enumerate(reversed([] if exact else gaps[1:-1]), 1):
        # Stopping early is one decision, however much is left.
        ending[[node for node, _ in early]] = min(unread, _MOST_SKIPPED) * _SKIP_COST
    for node, cost in gap:
        ending[node] = cost
    return np.array(nodes), table[..., 0].astype(np.intp), table[..., 1], ending


def align(scores: Floats, bases: Sequence[str], *, exact: bool = False) -> Path:
    """The likeliest path through toneless syllables, given log scores of shape (frames, states).

    Pauses are always allowed. Unless `exact`, so are stray speech and syllables left out.
    """
    frames_a_syllable = np.sum(scores.argmax(axis=1) != SILENCE) / len(bases)
    least_final = int(np.clip(0.4 * frames_a_syllable, PARTS, 3 * PARTS))
    nodes, sources, costs, ending = _graph(bases, scores.shape[1], exact, least_final)
    scores = np.column_stack([scores, scores[:, 1:].max(axis=1) - _STRAY_FRAME_COST])
    states = nodes[:, 1]
    best = np.full(len(nodes), -np.inf)
    best[0] = 0
    width = min(len(nodes), _BEAM_NODES)
    came_from = np.empty((len(scores), width), dtype=np.int8)
    offsets = np.zeros(len(scores), dtype=np.intp)
    everyone, offset = np.arange(width), 0
    for frame, row in enumerate(scores):
        if width < len(nodes):
            leader = offset + int(best[offset : offset + width].argmax())
            moved = min(max(offset, leader - width // 2), len(nodes) - width)
            best[offset:moved] = -np.inf
            offsets[frame] = offset = moved
        beam = slice(offset, offset + width)
        options = best[sources[beam]] - costs[beam]
        came_from[frame] = choice = options.argmax(axis=1)
        best[beam] = options[everyone, choice] + row[states[beam]]
    node = int((best - ending).argmax())
    visited = np.empty(len(scores), dtype=np.intp)
    for frame in reversed(range(len(scores))):
        visited[frame] = node
        node = sources[node, came_from[frame, node - offsets[frame]]]
    owner, state, in_final = nodes[visited].T
    return Path(owner, state, in_final.astype(bool))
