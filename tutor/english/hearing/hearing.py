"""A recording of an English text, aligned and measured."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.english.hearing.acoustics import SILENCE, STATES_A_PHONE, Stretch
from tutor.english.hearing.aligner import Visit
from tutor.english.hearing.template import Template
from tutor.english.text.lexicon import is_known
from tutor.english.text.phones import GAP, PHONES, SpokenWord
from tutor.english.text.reader import Sentence, split_sentences
from tutor.speech.fujisaki import Commands
from tutor.speech.track import STEP, Floats, PitchTrack

# A fit is the mean log probability of the text's phones against the likeliest ones: 0 at best.
WORST_FIT = -6.0
SENTENCE_FIT = -3.3  # under this, what was said in a sentence's place was something else


@dataclass(frozen=True, eq=False)
class SentenceHearing:
    sentence: Sentence
    spoken: Template | None  # None if it was not read
    sound: Floats | None = None  # the mean and the deviation of the encoder's view of its words
    fits: tuple[Floats, ...] = ()  # of each phone of each word
    repeated: frozenset[int] = frozenset()  # the words that were said again
    stray_seconds: float = 0.0  # of fillers, false starts and repeats

    @property
    def words_read(self) -> int:
        return sum(word is not None for word in self.spoken.words) if self.spoken else 0


@dataclass(frozen=True, eq=False)
class Hearing:
    text: str
    pitch: PitchTrack  # of the whole take
    sentences: tuple[SentenceHearing, ...]
    fit: float  # of all the speech in the take to the text

    @property
    def completeness(self) -> float:
        """The share of the words that were read."""
        return sum(each.words_read for each in self.sentences) / sum(
            len(each.sentence.words) for each in self.sentences
        )

    @property
    def match(self) -> float:
        """A fit that says whether this text was read. The less of it was found, the better that must fit."""
        phones = [fit for each in self.sentences for fit in each.fits]
        if not phones:
            return WORST_FIT
        return float(2 * self.fit + np.concatenate(phones).mean()) / 3 - 0.8 * (1 - self.completeness)

    @property
    def commands(self) -> Commands:
        """Those of all the sentences, on the take's time axis."""
        read = [each.spoken for each in self.sentences if each.spoken]
        return Commands.joined([spoken.commands.delayed(spoken.offset) for spoken in read])


def phone_fits(stretches: Sequence[Stretch]) -> tuple[Floats, Floats]:
    """For each frame, the fit of each phone, and the chance that it is speech."""
    fits, speech = [], []
    for stretch in stretches:
        chances = np.exp(stretch.states[:, :SILENCE].astype(np.float32))
        phones = chances.reshape(-1, len(PHONES), STATES_A_PHONE).sum(axis=2) + 1e-9
        fits.append(np.maximum(np.log(phones / phones.max(axis=1, keepdims=True)), WORST_FIT))
        speech.append(phones.sum(axis=1))
    return np.concatenate(fits), np.concatenate(speech)


def last_attempts(visits: Sequence[Visit]) -> dict[int, Visit]:
    """By word, the most visits that are in the text's order; of two attempts, the later."""
    spoken = [visit for visit in visits if visit.phones]
    tails: list[int] = []
    parents = []
    for place, visit in enumerate(spoken):
        length = bisect_left(tails, visit.word, key=lambda tail: spoken[tail].word)
        parents.append(tails[length - 1] if length else -1)
        tails[length : length + 1] = [place]
    chosen, place = {}, tails[-1] if tails else -1
    while place >= 0:
        chosen[spoken[place].word] = spoken[place]
        place = parents[place]
    return chosen


def assemble(
    text: str,
    stretches: Sequence[Stretch],
    visits: Sequence[Visit],
    commands_of: Callable[[int, int, Floats], Commands],
) -> Hearing:
    """What was heard along a path. `commands_of` takes a sentence's first frame, its end and its pitch."""
    pitch = PitchTrack(
        np.concatenate([stretch.pitch.hertz for stretch in stretches]),
        np.concatenate([stretch.pitch.loudness_db for stretch in stretches]),
    )
    frame_fits, speech = phone_fits(stretches)
    chosen = last_attempts(visits)
    strays = [visit for visit in visits if chosen.get(visit.word) is not visit]
    sentences, first = [], 0
    for sentence in split_sentences(text):
        places = range(first, first := first + len(sentence.words))
        own = [chosen.get(place) for place in places]
        fits = tuple(_fits(visit, frame_fits) for visit in own)
        read = [visit for visit in own if visit]
        known = [
            fit for fit, word in zip(fits, sentence.words, strict=True) if len(fit) and is_known(word.plain)
        ]
        if len(read) < min(len(own), 2) or (known and np.concatenate(known).mean() < SENTENCE_FIT):
            sentences.append(SentenceHearing(sentence, None))
            continue
        start, end = read[0].edges[0], read[-1].edges[-1]
        words = tuple(_spoken_word(visit, start) if visit else None for visit in own)
        hertz, loudness = pitch.hertz[start:end], np.maximum(pitch.loudness_db[start:end], -120)
        measures = hertz.astype(np.float16), loudness.astype(np.float16), commands_of(start, end, hertz)
        inside = [
            visit
            for visit in strays
            if (visit.word in places if visit.phones else start <= visit.edges[0] < end)
        ]
        sentences.append(
            SentenceHearing(
                sentence,
                Template(sentence.text, "", False, round(start * STEP, 2), words, *measures),
                _sound(stretches, read),
                fits,
                frozenset(visit.word - places.start for visit in inside if visit.phones),
                sum(visit.edges[-1] - visit.edges[0] for visit in inside) * STEP,
            )
        )
    return Hearing(text, pitch, tuple(sentences), _overall_fit(visits, frame_fits, speech))


def _spoken_word(visit: Visit, start: int) -> SpokenWord:
    return SpokenWord(visit.phones, tuple(round((edge - start) * STEP, 2) for edge in visit.edges))


def _phone_frames(visit: Visit) -> list[tuple[slice, int]]:
    return [
        (slice(*visit.edges[place : place + 2]), PHONES.index(phone.rstrip("012")))
        for place, phone in enumerate(visit.phones)
        if phone != GAP
    ]


def _fits(visit: Visit | None, frame_fits: Floats) -> Floats:
    return np.array([frame_fits[cells].mean() for cells in _phone_frames(visit)] if visit else [])


def _overall_fit(visits: Sequence[Visit], frame_fits: Floats, speech: Floats) -> float:
    along = np.full(len(speech), WORST_FIT / 2)
    for visit in visits:
        for frames, phone in _phone_frames(visit):
            along[frames] = frame_fits[frames, phone]
    return float(np.average(along, weights=speech))


def _sound(stretches: Sequence[Stretch], visits: Sequence[Visit]) -> Floats:
    frames = np.concatenate([np.arange(visit.edges[0] // 2, visit.edges[-1] // 2) for visit in visits])
    bounds = np.cumsum([0, *(len(stretch.embedding) for stretch in stretches)])
    owners = np.searchsorted(bounds, frames, side="right") - 1
    rows = [
        stretches[owner].embedding[frames[owners == owner] - bounds[owner]]
        for owner in np.unique(owners).tolist()
    ]
    embedding = np.concatenate(rows, dtype=np.float32)
    return np.concatenate([embedding.mean(axis=0), embedding.std(axis=0)])
