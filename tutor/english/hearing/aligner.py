"""Following a reader through a text, frame by frame: a Viterbi search that allows for real reading.

Between each two words is a junction. Chains of states lead into it: the ways of saying the word before it,
and its own two loops, silence and stray speech. A jump between junctions is a skip or a repeat.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, zip_longest

import numpy as np
from numpy.typing import NDArray

from tutor.english.hearing.acoustics import SILENCE, STATES_A_PHONE
from tutor.english.text.lexicon import is_known, pronunciations
from tutor.english.text.phones import GAP, PHONES, Pronunciation
from tutor.english.text.reader import Sentence
from tutor.speech.track import Floats

STRAY, LOOSE = SILENCE + 1, SILENCE + 2  # columns of scores: any speech; the states of a guessed word

# Log probabilities. Any speech can pass for any phone at a price, so that a misread word keeps its place.
ANY_PHONE, ANY_PHONE_GUESSED, ANY_SPEECH, WORST = -6.0, -3.5, -4.0, -12.0
SILENCE_COST, STRAY_COST = 5.0, 20.0
SKIP_COST, REPEAT_COST, JUMP_COST_A_WORD = 30.0, 40.0, 1.0
SENTENCE_DISCOUNT = 0.1  # readers skip to, and go back to, the starts of sentences
USUAL_PHONE, LONGEST_PHONE = 7, 30  # frames
MOST_MISREAD_VISITS = 2

# Only the junctions around the reader are searched, so that the cost is linear in the length of the text.
BEHIND, SEARCHED = 40, 160
LOOPS = 2  # the first chains of each junction


@dataclass(frozen=True)
class Visit:
    """One pass through a word, or a run of stray speech (which has no phones)."""

    word: int
    phones: Pronunciation
    state_edges: tuple[int, ...]  # frames

    @cached_property
    def edges(self) -> tuple[int, ...]:
        """The frame where each phone starts, then the end."""
        sizes = [1 if phone == GAP else STATES_A_PHONE for phone in self.phones] or [1]
        return tuple(self.state_edges[first] for first in accumulate(sizes, initial=0))


@dataclass(frozen=True, eq=False)
class _Block:
    """The decisions of some frames, for tracing the path back. Its arrays count from junction `low`."""

    low: int
    moved: NDArray[np.uint8]  # packed bits: whether each state was entered, not stayed in
    arrivals: NDArray[np.uint8]  # the best chain into each junction
    origins: NDArray[np.uint8]  # the best junction to jump from


def state_scores(states: Floats) -> NDArray[np.float32]:
    """What each frame gives each column, against the frame's best."""
    chances = np.exp(states.astype(np.float32))
    speech = chances[:, :SILENCE].sum(axis=1, keepdims=True)
    columns = [
        chances[:, :SILENCE] + speech * np.float32(np.exp(ANY_PHONE)),
        chances[:, SILENCE:],
        speech * np.float32(np.exp(ANY_SPEECH)),
        chances[:, :SILENCE] + speech * np.float32(np.exp(ANY_PHONE_GUESSED)),
    ]
    return np.log(np.hstack(columns) / chances.max(axis=1, keepdims=True) + np.float32(np.exp(WORST)))


class Lattice:
    """All the chains of a text, laid end to end in the order of the junctions that they lead into."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        words = [word for sentence in sentences for word in sentence.words]
        self.junctions = len(words) + 1
        self.sentence_edges = np.cumsum([0, *(len(sentence.words) for sentence in sentences)])
        self.phones: list[Pronunciation] = []
        chains: list[tuple[list[int], int, float]] = []
        starts = []
        for junction, word in enumerate([None, *words]):
            starts.append(len(chains))
            chains += [([SILENCE], junction, SILENCE_COST), ([STRAY], junction, STRAY_COST)]
            self.phones += [(), ()]
            for phones in pronunciations(word) if word else ():
                shift = 0 if word and (is_known(word.plain) or not word.plain.isalpha()) else LOOSE
                chains.append(
                    ([column for phone in phones for column in columns_of(phone, shift)], junction - 1, 0)
                )
                self.phones.append(phones)
        self.first_chain = np.array([*starts, len(chains)])
        self.first_state = np.cumsum([0, *(len(columns) for columns, _, _ in chains)])
        self.columns = np.concatenate([columns for columns, _, _ in chains])
        self.sources = np.array([source for _, source, _ in chains])
        self.costs = np.array([cost for _, _, cost in chains], dtype=np.float32)

    def jump_costs(self, low: int, high: int) -> NDArray[np.float32]:
        """Shape (to, from)."""
        places = np.arange(low, high)
        ahead = places[:, None] - places
        a_word = JUMP_COST_A_WORD * np.where(np.isin(places, self.sentence_edges), SENTENCE_DISCOUNT, 1)
        costs = np.where(ahead > 0, SKIP_COST, REPEAT_COST) + a_word[:, None] * np.abs(ahead)
        np.fill_diagonal(costs, 0)
        return costs.astype(np.float32)


def _without_swallowing(visits: list[Visit]) -> list[Visit]:
    """A last phone that goes on and on before a missing word has taken that word's sound: call it stray."""
    parted = []
    for visit, following in zip_longest(visits, visits[1:]):
        skips = visit.phones and following and following.phones and following.word == visit.word + 2
        if skips and visit.edges[-1] - visit.edges[-2] > LONGEST_PHONE:
            start, end = visit.edges[-2:]
            kept = np.linspace(start, start + USUAL_PHONE, STATES_A_PHONE + 1).astype(int).tolist()
            parted.append(replace(visit, state_edges=(*visit.state_edges[: -len(kept)], *kept)))
            parted.append(Visit(visit.word + 1, (), (kept[-1], end)))
        else:
            parted.append(visit)
    return parted


def columns_of(phone: str, shift: int = 0) -> list[int]:
    if phone == GAP:
        return [SILENCE]
    first = shift + PHONES.index(phone.rstrip("012")) * STATES_A_PHONE
    return list(range(first, first + STATES_A_PHONE))


@dataclass(frozen=True, eq=False)
class Search:
    """The search after some frames. Advancing gives a new one, so a caller can try an ending and go on."""

    lattice: Lattice
    scores: NDArray[np.float32]  # of each state
    reached: NDArray[np.float32]  # of each junction
    place: int = 0  # the junction that the reader is nearest to
    blocks: tuple[_Block, ...] = ()

    @classmethod
    def start(cls, sentences: Sequence[Sentence]) -> "Search":
        lattice = Lattice(sentences)
        reached = np.full(lattice.junctions, -np.inf, dtype=np.float32)
        reached[:SEARCHED] = -lattice.jump_costs(0, min(SEARCHED, lattice.junctions))[:, 0]
        return cls(lattice, np.full(len(lattice.columns), -np.inf, dtype=np.float32), reached)

    def advanced(self, states: Floats) -> "Search":
        lattice = self.lattice
        low = max(0, min(self.place - BEHIND, lattice.junctions - SEARCHED))
        high = min(low + SEARCHED, lattice.junctions)
        chains = lattice.first_chain[low : high + 1]
        bounds = lattice.first_state[chains[0] : chains[-1] + 1]
        live, firsts, lasts = (
            slice(bounds[0], bounds[-1]),
            bounds[:-1] - bounds[0],
            bounds[1:] - bounds[0] - 1,
        )
        sources = lattice.sources[chains[0] : chains[-1]] - low
        costs = np.where(sources < 0, np.float32(np.inf), lattice.costs[chains[0] : chains[-1]])
        # The last states of each junction's chains, its last chain repeated to fill the row.
        ends = lasts[
            np.minimum(chains[:-1, None] + np.arange(np.diff(chains).max()), chains[1:, None] - 1) - chains[0]
        ]
        jumps, rows = lattice.jump_costs(low, high), np.arange(high - low)

        heard = state_scores(states)[:, lattice.columns[live]]
        scores, reached = self.scores[live].copy(), self.reached[low:high]
        entering = np.empty_like(scores)
        moved = np.empty(heard.shape, dtype=bool)
        arrivals, origins = np.empty((2, len(heard), high - low), dtype=np.uint8)
        for frame, gains in enumerate(np.ascontiguousarray(heard)):
            entering[1:] = scores[:-1]
            entering[firsts] = reached[sources] - costs
            np.greater(entering, scores, out=moved[frame])
            np.maximum(entering, scores, out=scores)
            scores += gains
            arriving = scores[ends]
            arrivals[frame] = best = arriving.argmax(axis=1)
            jumping = arriving[rows, best] - jumps
            origins[frame] = best = jumping.argmax(axis=1)
            reached = jumping[rows, best]

        all_scores, all_reached = np.full_like(self.scores, -np.inf), np.full_like(self.reached, -np.inf)
        all_scores[live], all_reached[low:high] = scores - reached.max(), reached - reached.max()
        block = _Block(low, np.packbits(moved, axis=1), arrivals, origins)
        return replace(
            self,
            scores=all_scores,
            reached=all_reached,
            place=low + int(reached.argmax()),
            blocks=(*self.blocks, block),
        )

    def visits(self) -> list[Visit]:
        """The best path so far, in order of time. Stopping short costs as much as a skip."""
        lattice = self.lattice
        junction = lattice.junctions - 1 if np.isfinite(self.reached[-1]) else self.place
        now = sum(len(block.arrivals) for block in self.blocks)
        found, chain, state, edges = [], -1, -1, []
        for block in reversed(self.blocks):
            base = int(lattice.first_state[lattice.first_chain[block.low]])
            for frame in reversed(range(len(block.arrivals))):
                if chain < 0:
                    junction = block.low + block.origins.item(frame, junction - block.low)
                    chain = lattice.first_chain.item(junction) + block.arrivals.item(
                        frame, junction - block.low
                    )
                    state, edges = lattice.first_state.item(chain + 1) - 1, [now]
                now -= 1
                if block.moved.item(frame, (state - base) >> 3) & (128 >> ((state - base) & 7)):
                    edges.append(now)
                    state -= 1
                    if state < lattice.first_state.item(chain):
                        junction = lattice.sources.item(chain)
                        if lattice.phones[chain] or lattice.columns[state + 1] == STRAY:
                            found.append(Visit(junction, lattice.phones[chain], tuple(edges[::-1])))
                        chain = -1
        return self._with_misreadings(_without_swallowing(found[::-1]))

    def _with_misreadings(self, visits: list[Visit]) -> list[Visit]:
        """Stray speech, or a word from elsewhere, where just one word is missing was that word, misread."""
        lattice, mended, place = self.lattice, list[Visit](), 0
        while place < len(visits):
            word = next((visit.word + 1 for visit in reversed(mended) if visit.phones), 0)
            end = place
            while end < min(len(visits), place + MOST_MISREAD_VISITS) and not (
                visits[end].phones and abs(visits[end].word - word) <= 1
            ):
                end += 1
            resumes = end == len(visits) and word + 2 == lattice.junctions
            resumes |= end < len(visits) and bool(visits[end].phones) and visits[end].word == word + 1
            if end > place and resumes:
                phones = lattice.phones[lattice.first_chain[word + 1] + LOOPS]
                states = sum(len(columns_of(phone)) for phone in phones)
                first, last = visits[place].edges[0], visits[end - 1].edges[-1]
                if last - first >= states:
                    edges = np.linspace(first, last, states + 1).astype(int)
                    mended.append(Visit(word, phones, tuple(edges.tolist())))
                    place = end
                    continue
            mended.append(visits[place])
            place += 1
        return mended
