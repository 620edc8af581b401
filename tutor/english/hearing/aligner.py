"""Following a reader through a text, frame by frame: a Viterbi search that allows for real reading.

Between each two words is a junction. Chains of states lead into it: the ways of saying the word before it,
and its own two loops, silence and stray speech. A jump between junctions is a skip or a repeat.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, zip_longest

import numpy as np
from numpy.typing import NDArray

from tutor.english.hearing.acoustics import SILENCE, STATES_A_PHONE
from tutor.english.text.lexicon import is_known, pronunciations
from tutor.english.text.phones import GAP, PHONES, Pronunciation
from tutor.english.text.reader import Sentence
from tutor.speech.track import Floats
from tutor.speech.viterbi import START, Beam, Graph, Viterbi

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


def _jump_costs(sentence_edges: list[int], places: NDArray[np.intp]) -> NDArray[np.float32]:
    ahead = places[:, None] - places
    a_word = JUMP_COST_A_WORD * np.where(np.isin(places, sentence_edges), SENTENCE_DISCOUNT, 1)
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

    viterbi: Viterbi
    end: int  # the last junction
    chains: dict[int, tuple[int, Pronunciation, int]]  # word, phones and number of states, by last state
    usual: list[Pronunciation]  # of each word

    @classmethod
    def start(cls, sentences: Sequence[Sentence]) -> Search:
        edges = list(accumulate((len(sentence.words) for sentence in sentences), initial=0))
        graph, chains, usual = Graph(partial(_jump_costs, edges)), {}, []
        junction = START
        for place, word in enumerate([None, *(word for sentence in sentences for word in sentence.words)]):
            graph.place = place
            before, junction = junction, graph.junction([] if word else [(START, 0.0)])
            silence = graph.chain([(junction, SILENCE_COST)], [SILENCE])
            stray = graph.chain([(junction, STRAY_COST)], [STRAY])
            graph.arcs[junction] += [(silence, 0.0), (stray, 0.0)]
            chains[stray] = place, Pronunciation(), 1
            if word:
                ways = pronunciations(word)
                shift = 0 if is_known(word.plain) or not word.plain.isalpha() else LOOSE
                usual.append(ways[0])
                for phones in ways:
                    columns = [column for phone in phones for column in columns_of(phone, shift)]
                    last = graph.chain([(before, 0.0)], columns)
                    graph.arcs[junction].append((last, 0.0))
                    chains[last] = place - 1, phones, len(columns)
        return cls(Viterbi(graph, Beam(SEARCHED, BEHIND), np.float32), junction, chains, usual)

    def advanced(self, states: Floats) -> Search:
        return replace(self, viterbi=self.viterbi.advanced(state_scores(states)))

    def visits(self) -> list[Visit]:
        """The best path so far, in order of time. Stopping short costs as much as a skip."""
        viterbi, found = self.viterbi, []
        states, edges = viterbi.path(self.end if viterbi.totals[self.end] > -np.inf else viterbi.leader)
        for passed, state in enumerate(states, 1):
            if state in self.chains:
                word, phones, length = self.chains[state]
                found.append(Visit(word, phones, tuple(edges[passed - length : passed + 1])))
        return self._with_misreadings(_without_swallowing(found))

    def _with_misreadings(self, visits: list[Visit]) -> list[Visit]:
        """Stray speech, or a word from elsewhere, where just one word is missing was that word, misread."""
        mended, place = list[Visit](), 0
        while place < len(visits):
            word = next((visit.word + 1 for visit in reversed(mended) if visit.phones), 0)
            end = place
            while end < min(len(visits), place + MOST_MISREAD_VISITS) and not (
                visits[end].phones and abs(visits[end].word - word) <= 1
            ):
                end += 1
            resumes = end == len(visits) and word + 1 == len(self.usual)
            resumes |= end < len(visits) and bool(visits[end].phones) and visits[end].word == word + 1
            if end > place and resumes:
                phones = self.usual[word]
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
