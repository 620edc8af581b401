"""Learner-like contours made from native ones, since the corpora hold too few learners to train on."""

from functools import partial

import numpy as np

from lab.train.mandarin.examples import Examples, joined
from lab.train.mandarin.shapes import draw_shape
from tutor.mandarin.hearing.contours import CLASSES, ONSET_POINTS, POINTS
from tutor.mandarin.text.syllable import NONE_OF_THESE

Rng = np.random.Generator
ALONG = np.linspace(-ONSET_POINTS / (POINTS - ONSET_POINTS - 1), 1, POINTS).clip(0).astype(np.float32)


def _per_take(examples: Examples, values: np.ndarray) -> np.ndarray:
    return values[examples.take, None].astype(np.float32)


def _only(*classes: int) -> np.ndarray:
    return np.bincount(classes, minlength=CLASSES) > 0


def _is(examples: Examples, tone: int) -> np.ndarray:
    return (examples.allowed == _only(tone)).all(axis=1)


def _read_at(values: np.ndarray, along: np.ndarray) -> np.ndarray:
    """The final's points read at other places, from 0 to 1."""
    place = ONSET_POINTS + along[:, ONSET_POINTS:].clip(0, 1) * (POINTS - ONSET_POINTS - 1.001)
    below = place.astype(int)
    left, right = (np.take_along_axis(values, index, axis=1) for index in (below, below + 1))
    return np.hstack([values[:, :ONSET_POINTS], left + (right - left) * (place - below)]).astype(np.float32)


def sample(examples: Examples, among: np.ndarray, count: int, rng: Rng) -> Examples:
    """Whole takes, drawn with replacement from those that start in `among`. Talkative speakers count less."""
    firsts = np.flatnonzero(among & examples.starts_take)
    _, speaker, takes = np.unique(examples.speaker[firsts], return_inverse=True, return_counts=True)
    chance = takes[speaker] ** -0.4
    firsts = rng.choice(firsts, count, p=chance / chance.sum())
    sizes = examples.take_size[firsts]
    return examples.rows(np.repeat(firsts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum()))


def _other_habits(alone: Examples, rng: Rng) -> Examples:
    """Lone syllables with another timing, height, tilt and loudness: a few speakers are too few habits."""
    count = len(alone)

    def draw(spread: float) -> np.ndarray:
        return rng.normal(0, spread, (count, 1)).astype(np.float32)

    start, end = np.abs(draw(0.06)), 1 - np.abs(draw(0.06))
    # A third tone may stop at the bottom.
    third = _is(alone, 3)
    half = third & (rng.random(count) < 0.25)
    end[half] = rng.uniform(0.45, 0.7, (half.sum(), 1))
    along = start + (end - start) * ALONG ** np.exp(draw(0.2))
    alone.pitch, alone.voicing, alone.loudness = (
        _read_at(values, along) for values in (alone.pitch, alone.voicing, alone.loudness)
    )
    alone.pitch += draw(0.7) + draw(0.6) * (ALONG - 0.5) + draw(0.25) * np.cos(2 * np.pi * ALONG)
    alone.pitch += draw(0.7) * np.exp(-ALONG * 8)
    # The voice may start high after a voiceless initial, and the syllable be clipped short.
    jolted = alone.sounds[:, 2:5].any(axis=1, keepdims=True) & (rng.random((count, 1)) < 0.3)
    alone.pitch += jolted * np.abs(draw(2)) * np.exp(-ALONG * 10)
    alone.seconds[:, 1:] *= np.where(rng.random((count, 1)) < 0.2, rng.uniform(0.45, 0.8, (count, 1)), 1)
    # A first tone may creep upward, and flick up as the voice stops.
    creeping = (_is(alone, 1) & (rng.random(count) < 0.25))[:, None]
    alone.pitch += creeping * (np.abs(draw(0.9)) * (ALONG - 0.7) + np.abs(draw(0.8)) * (ALONG > 0.85))
    _with_creak(alone, np.flatnonzero(third & (rng.random(count) < 0.25)), rng)
    return alone


def _with_creak(takes: Examples, rows: np.ndarray, rng: Rng) -> None:
    """A deep voice has no room to dip: it creaks, and what pitch is found there is shallow and erratic."""

    def between(low: float, high: float) -> np.ndarray:
        return rng.uniform(low, high, (len(rows), 1)).astype(np.float32)

    creak = np.exp(-(((ALONG - between(0.3, 0.6)) / between(0.08, 0.25)) ** 4))
    edge = between(-2.5, -0.5)
    shallow = edge + (takes.pitch[rows] - edge) * between(0.2, 0.8)
    erratic = between(-2, 2.5) + rng.normal(0, 0.7, creak.shape)
    takes.pitch[rows] = shallow + creak * erratic
    takes.voicing[rows] *= 1 - creak * between(0.5, 1)


def _casual(words: Examples, rng: Rng) -> Examples:
    """Studio words as people say them at a desk: narrower, with a last third tone that only falls."""
    last = np.append(words.starts_take[1:], True)
    half = last & _is(words, 3) & (rng.random(len(words)) < 0.45)
    along = ALONG * np.where(half, rng.uniform(0.35, 0.65, len(words)), 1)[:, None]
    words.pitch, words.voicing = _read_at(words.pitch, along), _read_at(words.voicing, along)
    words.pitch *= _per_take(words, rng.uniform(0.6, 1.1, len(words)))
    words.seconds *= _per_take(words, rng.uniform(0.6, 1.1, len(words)))
    return words


def _phrase_ends(sentences: Examples, rng: Rng) -> Examples:
    """The last syllables before a pause, which stand in for the words of hundreds of speakers."""
    last = np.flatnonzero(np.append(sentences.starts_take[1:] | (sentences.seconds[1:, 0] > 0.15), True))
    last = last[sentences.seconds[last, 2] > 0.14]
    sizes = np.minimum(rng.choice([2, 2, 2, 3], len(last)), last + 1)
    words = sentences.rows(np.repeat(last + 1 - np.cumsum(sizes), sizes) + np.arange(sizes.sum()))
    words.starts_take = np.isin(np.arange(len(words)), np.cumsum(sizes) - sizes)
    words.seconds[words.starts_take, 0] = 0
    # Said alone, a word has not drifted down as the end of a sentence has.
    words.pitch += _per_take(words, rng.uniform(0, 2, len(words)))
    return words


def _cut_out(sentences: Examples, count: int, rng: Rng) -> Examples:
    """Long syllables from running speech, which stand in for the lone syllables of hundreds of speakers."""
    full = (sentences.allowed.sum(axis=1) == 1) & ~sentences.allowed[:, 5]
    alone = sentences.rows(rng.choice(np.flatnonzero(full & (sentences.seconds[:, 2] > 0.2)), count))
    alone.starts_take[:], alone.seconds[:, 0] = True, 0
    alone.pitch = alone.pitch * _per_take(alone, rng.uniform(1, 1.4, count)) + np.float32(0.5)
    return alone


def _with_other_delivery(examples: Examples, share: float, rng: Rng) -> None:
    """Pitch must decide: a learner may put one tone's melody on another's length and loudness."""
    for group in (examples.take_size == 1, examples.take_size > 1):
        rows = np.flatnonzero(group & ~examples.allowed[:, 5])
        chosen = rows[rng.random(len(rows)) < share]
        donors = rng.choice(rows, len(chosen))
        examples.loudness[chosen] = examples.loudness[donors]
        examples.seconds[chosen, 1:] = examples.seconds[donors, 1:]
        clear = rng.random(len(chosen)) < 0.3
        examples.voicing[chosen[clear]] = np.maximum(
            examples.voicing[chosen[clear]], examples.voicing[donors[clear]]
        )


def _chained(alone: Examples, rng: Rng) -> Examples:
    """Lone syllables strung into slow words and sentences, in any order of tones."""
    count = len(alone)
    alone.starts_take = rng.random(count) < 0.35
    alone.starts_take[0] = True
    alone.seconds[:, 0] = rng.exponential(0.2, count) * (rng.random(count) < 0.65) * ~alone.starts_take
    alone.seconds[:, 2] *= rng.uniform(0.6, 1, count)
    alone.timbre = alone.timbre[alone.starts_take][alone.take]
    return alone


def _with_wrong_neighbours(takes: Examples, rng: Rng) -> Examples:
    """Some syllables swapped for others of the take, so that no tone is guessed from the one beside it."""
    order = np.lexsort([rng.random(len(takes)), takes.take])
    order = np.where(rng.random(len(takes)) < 0.25, order, np.arange(len(takes)))
    swapped = takes.rows(order)
    swapped.starts_take, swapped.seconds[:, 0] = takes.starts_take, takes.seconds[:, 0]
    # Out of its context a quick syllable is no fair example; it is there to disturb its neighbours.
    swapped.allowed[(order != np.arange(len(takes))) & (swapped.seconds[:, 2] < 0.2)] = True
    return swapped


def _flattened(takes: Examples, rng: Rng) -> Examples:
    """Rises and falls with too little movement left: whatever they are, they are not that tone."""
    moving = _is(takes, 2) | _is(takes, 4)
    moving &= (takes.take_size == 1) | ((rng.random(len(takes)) < 0.5) & (takes.seconds[:, 2] > 0.17))
    level = takes.contours.level[:, None]
    flat = level + (takes.pitch - level) * rng.uniform(0.03, 0.22, (len(takes), 1))
    # A second tone after a high one may be nearly level in a word, so only a clear rise is taken away.
    moving &= np.ptp(takes.pitch[:, ONSET_POINTS + 3 : -1], axis=1) > 3
    takes.pitch[moving] = flat[moving] + rng.normal(0, 0.06, flat[moving].shape)
    takes.allowed[moving] = _only(NONE_OF_THESE, 1, 3)
    middling = moving & (takes.take_size == 1) & (level[:, 0] > -2.5) & (level[:, 0] < -0.5)
    takes.allowed[middling] = _only(NONE_OF_THESE)
    # High and dead level is a first tone, however it came about.
    takes.allowed[moving & (level[:, 0] > 2) & (np.ptp(flat, axis=1) < 1)] = _only(1)
    return takes


def _monotone(takes: Examples, rng: Rng) -> Examples:
    takes.pitch = takes.pitch * _per_take(takes, rng.uniform(0, 0.15, len(takes))) + _per_take(
        takes, rng.normal(-0.5, 1.2, len(takes))
    )
    takes.allowed[:] = _only(NONE_OF_THESE, 1)
    return takes


def _drawn(alone: Examples, rng: Rng) -> Examples:
    """Real syllables with their pitch replaced by a drawn shape."""
    for row in range(len(alone)):
        knots, classes = draw_shape(rng)
        # The voice may begin before the final does, and end before it ends.
        along = rng.uniform(-0.05, 0.15) + ALONG * rng.uniform(0.9, 1.05)
        alone.pitch[row] = np.convolve(
            np.pad(np.interp(along, *knots), 1, "edge"), [0.25, 0.5, 0.25], "valid"
        )
        alone.allowed[row] = _only(*classes)
    middle = alone.voicing[:, ONSET_POINTS + 1 : -2]
    np.maximum(middle, rng.uniform(0.7, 1, (len(alone), 1)), out=middle)
    return alone


def _noise(takes: Examples, rng: Rng, spread: float, points: int = 1) -> np.ndarray:
    return spread * rng.standard_normal((len(takes), points), dtype=np.float32)


def blur(takes: Examples, rng: Rng) -> None:
    """Blur the detail by which a network would recognise a training syllable instead of its tone."""
    noise = partial(_noise, takes, rng)
    amount = rng.uniform(0, 1.6, (len(takes), 1)).astype(np.float32)
    start, end = noise(0.05) * amount, 1 + noise(0.05) * amount
    along = start + (end - start) * ALONG ** np.exp(noise(0.12) * amount)
    takes.pitch = _read_at(takes.pitch, along) + amount * (
        noise(0.3) + noise(0.5) * (ALONG - 0.5) + noise(0.06, POINTS)
    )
    takes.voicing = (_read_at(takes.voicing, along) + amount * (noise(0.08) + noise(0.12, POINTS))).clip(0, 1)
    takes.loudness = takes.loudness + amount * (noise(2, POINTS) + noise(5) * (ALONG - 0.5) + noise(2))
    takes.seconds = takes.seconds * np.exp(noise(0.12, 3))


def _unfamiliar(quick: Examples, rng: Rng) -> None:
    """More blur for sentences, which are few enough to be learned by heart."""
    noise = partial(_noise, quick, rng)
    quick.pitch += noise(0.3) + noise(0.4) * (ALONG - 0.5) + noise(0.15) * np.cos(2 * np.pi * ALONG)
    quick.loudness += noise(2)
    quick.sounds &= rng.random((len(quick), 1)) > 0.2


def prompts(takes: Examples, wrong_share: float, rng: Rng) -> np.ndarray:
    """The tones asked for: those that were said, but for a share of others."""
    tones = np.eye(CLASSES, dtype=bool)[rng.integers(1, 5, len(takes))]
    return np.where(takes.allowed[:, :1] | (rng.random((len(takes), 1)) < wrong_share), tones, takes.allowed)


def one_epoch(examples: Examples, rng: Rng) -> Examples:
    """A fresh draw of native takes and learner-like ones."""
    size = examples.take_size
    natural = ~examples.remade
    single, word, sentence = natural & (size == 1), natural & (size > 1) & (size <= 4), natural & (size > 4)

    def draw(among: np.ndarray, takes: int) -> Examples:
        return sample(examples, among, takes, rng)

    def lone(count: int) -> Examples:
        return _other_habits(draw(single, count), rng)

    slow = joined([lone(20_000), _chained(lone(9000), rng), _casual(draw(word, 7000), rng)])
    _with_other_delivery(slow, 0.4, rng)
    quick = joined(
        [
            _phrase_ends(draw(sentence, 3000), rng),
            _cut_out(draw(sentence, 1000), 1500, rng),
            draw(sentence, 3600),
            _with_wrong_neighbours(draw(sentence, 700), rng),
        ]
    )
    _unfamiliar(quick, rng)
    made = joined(
        [
            _flattened(lone(6500), rng),
            _flattened(draw(word, 1200), rng),
            _monotone(joined([draw(word, 300), draw(sentence, 60)]), rng),
            _drawn(lone(7000), rng),
            _chained(_drawn(lone(3000), rng), rng),
            _with_wrong_neighbours(draw(word, 500), rng),
            # Only sound that was really retoned shows how the guess from the timbre follows a wrong pitch.
            draw(examples.remade & (size == 1), 14_000),
            draw(examples.remade & (size > 4), 1200),
        ]
    )
    takes = joined([slow, quick])
    takes.pitch *= _per_take(takes, np.exp(rng.normal(-0.05, 0.2, len(takes)).clip(-0.55, 0.35)))
    takes = joined([takes, made])
    takes.seconds[:, 1:] *= _per_take(takes, np.exp(rng.normal(0, 0.15, len(takes))))
    blur(takes, rng)
    return takes.rows(np.argsort(rng.random(len(takes))[takes.take], kind="stable"))
