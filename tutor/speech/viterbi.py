"""The Viterbi search: the likeliest path through a graph of states, given their log scores in each frame.

A state has one way in, and lasts a frame or more. A junction takes no time: it passes on the best of its arcs
from states. Costs are in nats. Of equal paths, the one that stays in a state or takes the earlier arc wins.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from copy import copy
from itertools import zip_longest
from operator import sub
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tutor.speech.track import Floats

Arcs = list[tuple[int, float]]  # the node that each comes from, and its cost
START = 0  # the node where every path is before the first frame
_BLOCK = 256  # frames whose decisions are packed together


class Graph:
    """Nodes, numbered as they are added. Each lies at the current `place`, which the builder raises.

    `jumps` takes the places of some junctions, and gives the cost from each to each, shape (to, from).
    """

    def __init__(self, jumps: Callable[[NDArray[np.intp]], Floats] | None = None) -> None:
        self.jumps, self.place = jumps, 0
        self.places, self.columns, self.sources, self.costs = [-1], [0], [START], [0.0]
        self.arcs: dict[int, Arcs] = {}  # into each junction; append to them to close a loop

    def junction(self, arcs: Arcs) -> int:
        self.arcs[len(self.places)] = list(arcs)
        return self._add(START, np.inf, 0)

    def chain(self, arcs: Arcs, columns: Sequence[int]) -> int:
        """States in a row, scored by these columns. Returns the last. Several arcs get a junction."""
        node, cost = arcs[0] if len(arcs) == 1 and arcs[0][0] != START else (self.junction(arcs), 0.0)
        for column in columns:
            node, cost = self._add(node, cost, column), 0.0
        return node

    def _add(self, source: int, cost: float, column: int) -> int:
        self.places.append(self.place)
        self.columns.append(column)
        self.sources.append(source)
        self.costs.append(cost)
        return len(self.places) - 1


class Beam(NamedTuple):
    """The places that are searched. Before each piece of frames they are put around the best junction."""

    width: int
    behind: int
    creeps: bool = False  # whether they also follow the best state from frame to frame, forwards only


class Viterbi:
    """The search after some frames. Advancing gives a new one, so a caller can try an ending and go on.

    `totals` has the log score of the best path to each node, less a constant; -inf where there is none.
    """

    def __init__(self, graph: Graph, beam: Beam, dtype: DTypeLike = np.float64) -> None:
        self._graph, self._beam, self._rows = graph, beam, {node: row for row, node in enumerate(graph.arcs)}
        self._nodes = np.array(graph.columns), np.array(graph.sources), np.array(graph.costs, dtype)
        ranks = zip_longest(*graph.arcs.values(), fillvalue=(START, np.inf))
        sources, costs = zip(*(arc for arcs in zip(*ranks, strict=True) for arc in arcs), strict=True)
        if not self._rows.keys().isdisjoint(sources):
            raise ValueError("An arc into a junction must come from a state.")
        self._junctions, shape = np.array(list(graph.arcs)), (len(graph.arcs), -1)
        self._arcs = np.array(sources).reshape(shape), np.array(costs, dtype).reshape(shape)
        # The first node and the first junction of each place, then the ends.
        self._firsts = [bisect_left(graph.places, place) for place in range(graph.places[-1] + 2)]
        self._first_rows = self._junctions.searchsorted(self._firsts).tolist()
        self._width = min(beam.width, graph.places[-1] + 1)
        self._most = [
            max(map(sub, ends[self._width :], ends, strict=False))
            for ends in (self._firsts, self._first_rows)
        ]
        self._low, self._blocks = 0, list[tuple[list[int], NDArray, NDArray]]()
        self.totals = np.full(len(graph.places), -np.inf, dtype)
        self.totals[START] = 0
        self._move(0)
        self._join(np.empty((2, len(graph.arcs)), np.intp))
        self.totals[START] = -np.inf

    @property
    def leader(self) -> int:
        """The junction with the best path."""
        return self._junctions.item(self.totals[self._junctions].argmax())

    def advanced(self, scores: Floats) -> Viterbi:
        """After one more piece of log scores, shape (frames, columns)."""
        search, leader = copy(self), self.leader
        search.totals, search._blocks = self.totals.copy(), list(self._blocks)
        if self.totals[leader] > -np.inf:
            search.totals -= self.totals[leader]  # float32 would run out of digits in a long take
            if self._low_for(leader) != self._low:
                search._move(self._low_for(leader))
        creeping = len(scores) - 1 if self._beam.creeps and self._width < len(self._firsts) - 1 else 0
        for first in range(0, len(scores), _BLOCK):
            search._hear(scores[first : first + _BLOCK].astype(self.totals.dtype), creeping - first)
        return search

    def path(self, node: int) -> tuple[list[int], list[int]]:
        """The states on the best path to `node`; and the frame where each was entered, then the end."""
        if self.totals[node] == -np.inf:
            raise ValueError("No path leads to that node.")
        graph, now = self._graph, sum(len(entered) for _, entered, _ in self._blocks)
        states, edges = [], [now]
        for lows, entered, choices in reversed(self._blocks):
            now -= len(entered)
            for frame in reversed(range(len(entered))):
                if node in self._rows:
                    row, first = self._rows[node], self._first_rows[lows[frame + 1]]
                    row = first + choices.item(frame, 1, row - first) if graph.jumps else row
                    node = self._arcs[0].item(row, choices.item(frame, 0, row - first))
                bit = node - self._firsts[lows[frame]]
                if entered.item(frame, bit >> 3) & (128 >> (bit & 7)):
                    states.append(node)
                    edges.append(now + frame)
                    node = graph.sources[node]
        return states[::-1], edges[::-1]

    def _low_for(self, leader: int) -> int:
        return max(
            0, min(self._graph.places[leader] - self._beam.behind, len(self._firsts) - 1 - self._width)
        )

    def _move(self, low: int) -> None:
        """Begin the beam at this place, and end the paths that it leaves."""
        graph, firsts, width, old = self._graph, self._firsts, self._width, self._low
        self._low, self._live = low, slice(firsts[low], firsts[low + width])
        self.totals[firsts[old] : firsts[low]] = self.totals[
            firsts[low + width] : firsts[old + width]
        ] = -np.inf
        rows = slice(self._first_rows[low], self._first_rows[low + width])
        junctions, sources, costs = self._junctions[rows], self._arcs[0][rows], self._arcs[1][rows]
        jumps = [graph.jumps(np.array([graph.places[node] for node in junctions]))] if graph.jumps else []
        steps = [(step, way, np.arange(len(way)) * way.shape[1]) for step, way in enumerate([costs, *jumps])]
        self._live_arcs = junctions, sources, steps

    def _join(self, choices: NDArray) -> None:
        """Each junction takes its best arc, then its best jump. `choices` gets a row for each of the two."""
        junctions, sources, steps = self._live_arcs
        arriving = self.totals[sources]
        for step, costs, row_starts in steps:
            options = arriving - costs
            choices[step, : len(junctions)] = best = options.argmax(1)
            arriving = options.ravel()[best + row_starts]
        self.totals[junctions] = arriving

    def _hear(self, scores: Floats, creeping: int) -> None:
        """Add a block: the beam's place, a bit for each state entered, and the junctions' choices."""
        totals, lows, (nodes, rows) = self.totals, [self._low], self._most
        entered = np.zeros((len(scores), nodes), bool)
        kind = np.min_scalar_type(max(self._arcs[0].shape[1], rows if self._graph.jumps else 0))
        choices = np.zeros((len(scores), 2 if self._graph.jumps else 1, rows), kind)
        for frame, row in enumerate(scores):
            if not frame or lows[-1] != lows[-2]:
                live, columns, sources, costs = (values[self._live] for values in (totals, *self._nodes))
                bits = entered[:, : len(live)]
            # This leaves nonsense in the junctions, which is quicker than going around them.
            entering = totals[sources] - costs
            np.greater(entering, live, bits[frame])
            np.maximum(entering, live, out=live)
            live += row[columns]
            if frame < creeping:
                totals[self._live_arcs[0]] = -np.inf
                if (low := self._low_for(self._live.start + int(live.argmax()))) > self._low:
                    self._move(low)
            self._join(choices[frame])
            lows.append(self._low)
        self._blocks.append((lows, np.packbits(entered, axis=1), choices))
