"""Fujisaki commands for tones: an early and a late one for each syllable (Fujisaki and Gu, 2006)."""

from collections.abc import Iterator, Sequence

import numpy as np

from tutor.speech.fujisaki import Commands
from tutor.speech.fujisaki_fit import accent_response, phrase_response
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats, Span, frame_at, span_at

# The signs of each tone's early and late command. A third tone may end either way.
PATTERNS = {1: (1, 1), 2: (-1, 1), 3: (-1, 0), 4: (1, -1)}
_TURNS = np.linspace(0.38, 0.66, 6)  # shares of the voiced part
_LAG = 0.025  # seconds from a command to its effect
_RUN_UP = 0.2  # how long before its voice a syllable's early command may start
_LEAST_VOICED, _LEAST_STEP = 4, 0.03
_PAUSE, _MOST_AT_ONCE = 0.3, 24
# In fewer syllables a phrase command can't be told from the tones.
_SHORTEST_PHRASE, _PHRASE_LEAD, _LARGEST_PHRASE = 5, 0.3, 0.3
_UNDER_PHRASES = 0.06  # ln F0 by which the base of running speech lies under the median
_SIZE_PULL = 0.2
_ROUNDS = 2

Frames = np.ndarray  # the voiced frames of one syllable


def tone_commands(hertz: Floats, spans: Sequence[Span | None], profile: VoiceProfile) -> Commands:
    """Steps above and below the speaker's median. The fit knows where the syllables are, but not their tones.

    A syllable with no pitch gets none.
    """
    voiced = np.flatnonzero(np.isfinite(hertz))
    within = (
        voiced[(voiced >= frame_at(start)) & (voiced < frame_at(end))] for start, end in filter(None, spans)
    )
    syllables = [frames for frames in within if len(frames) >= _LEAST_VOICED]
    running = len(syllables) >= _SHORTEST_PHRASE
    base = profile.median_hz * float(np.exp(-_UNDER_PHRASES * running))
    found = Commands(round(base, 2))
    for group in _breath_groups(syllables):
        frames = np.concatenate(group)
        recent = Commands(base, phrases=found.phrases[-3:], accents=found.accents[-2:])
        heights = np.log(hertz[frames] / recent.contour(frames * STEP))
        free_from = found.accents[-1][1] if found.accents else -np.inf
        phrases, accents = _fitted(group, heights, free_from, with_phrase=running)
        found = Commands(found.base_hz, phrases=found.phrases + phrases, accents=found.accents + accents)
    return found


def is_paired(commands: Commands) -> bool:
    """Results stored by earlier releases have a free fit in place of two commands a syllable."""
    return [each[1] for each in commands.accents[::2]] == [each[0] for each in commands.accents[1::2]]


def syllable_of(commands: Commands, number: int, spans: Sequence[Span | None]) -> int | None:
    """The place of the syllable that one of the tone commands belongs to."""
    turn, end, _ = commands.accents[number | 1]
    return span_at(spans, (turn + end + _LAG) / 2)


def commands_by_syllable(commands: Commands, spans: Sequence[Span | None]) -> list[tuple[float, ...]]:
    """The sizes of each syllable's early and late command, or nothing if it has none."""
    found: list[tuple[float, ...]] = [()] * len(spans)
    for number, (_, _, size) in enumerate(commands.accents):
        if (owner := syllable_of(commands, number, spans)) is not None:
            found[owner] = *found[owner][: number % 2], size
    return found


def shows_pattern(tone: int, early: float, late: float) -> bool:
    return all(sign * size > 0 for sign, size in zip(PATTERNS[tone], (early, late), strict=True) if sign)


def _breath_groups(syllables: list[Frames]) -> Iterator[list[Frames]]:
    group: list[Frames] = []
    for frames in syllables:
        if group and ((frames[0] - group[-1][-1]) * STEP > _PAUSE or len(group) == _MOST_AT_ONCE):
            yield group
            group = []
        group.append(frames)
    if group:
        yield group


def _fitted(
    group: list[Frames], heights: Floats, free_from: float, *, with_phrase: bool
) -> tuple[tuple, tuple]:
    """The sizes by least squares, and each syllable's turn by trying every place for it."""
    times = np.concatenate(group) * STEP
    firsts, lasts = (np.array([frames[edge] * STEP for frames in group]) for edge in (0, -1))
    gaps = np.append(firsts[1:] - lasts[:-1], _LAG)
    ends = lasts - _LAG + np.minimum(gaps, _LAG)
    starts = np.maximum(firsts - _RUN_UP, np.append(free_from, ends[:-1]))
    places = (firsts - _LAG)[:, None] + np.outer(lasts - firsts, _TURNS)
    places = np.maximum(np.minimum(places, ends[:, None] - _LEAST_STEP), (3 * starts + ends)[:, None] / 4)
    onset = firsts[0] - _PHRASE_LEAD
    phrase = phrase_response(times - onset) * with_phrase
    on, off, turned = (accent_response(times - edges[..., None]) for edges in (starts, ends, places))
    rows = np.arange(len(group))

    def solved(turns: np.ndarray) -> tuple[float, float, Floats]:
        shapes = np.vstack([on - turned[rows, turns], turned[rows, turns] - off, phrase])
        normal, match = shapes @ shapes.T + _SIZE_PULL * np.eye(len(shapes)), shapes @ heights
        lift = float(np.clip(np.linalg.solve(normal, match)[-1], 0, _LARGEST_PHRASE))
        sizes = np.linalg.solve(normal[:-1, :-1], match[:-1] - lift * normal[:-1, -1])
        errors = heights - sizes @ shapes[:-1] - lift * phrase
        return float(errors @ errors + _SIZE_PULL * sizes @ sizes), lift, sizes

    turns = np.full(len(group), len(_TURNS) // 2)
    for row in np.tile(rows, _ROUNDS if len(group) > 1 else 1):
        turns[row] = np.argmin(
            [solved(np.where(rows == row, place, turns))[0] for place in range(len(_TURNS))]
        )
    _, lift, sizes = solved(turns)
    turn, (early, late) = places[rows, turns], sizes.reshape(2, -1)
    accents = np.column_stack([starts, turn, early, turn, ends, late]).reshape(-1, 3).round(4)
    phrases = ((round(float(onset), 4), round(lift, 4)),) if lift > 0.01 else ()
    return phrases, tuple(map(tuple, accents.tolist()))
