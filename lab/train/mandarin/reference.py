"""Fit the reference contours: natives' tones alone, in words and in sentences."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from lab.cores import on_all_cores
from lab.corpora.zh_natives import CORPORA, Split, Utterance, teaches, utterances
from lab.corpora.zh_tones import spoken
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.acoustics import perceive
from tutor.mandarin.hearing.aligner import align
from tutor.mandarin.hearing.contours import ONSET_POINTS, Contours, contours_of
from tutor.mandarin.hearing.listener import spans_of
from tutor.mandarin.hearing.matching import misfit, sound_scores
from tutor.mandarin.speaking.reference import Style, ToneFit, style_of, terms_of
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import NEUTRAL, Syllable, phrases_of
from tutor.speech.profile import VoiceProfile, tone_witness
from tutor.speech.track import filtered, from_semitones

POINTS = 16
BAND = (0.1, 0.9)
# Alone, the third tone is taught with its dip, which other voices lack or hide in creak.
TEXTBOOK_VOICES = ("chen_wang", "yue_tan")
_WORST_MISFIT = 2.0
_PAUSE = 0.15
_SMOOTHING = np.array([0.25, 0.5, 0.25])

Heard = tuple[tuple[Syllable, ...], Contours]


@dataclass(frozen=True)
class Row:
    speaker: str
    style: Style
    tone: int
    terms: dict[str, float]
    levels: np.ndarray
    seconds: float


def _heard(clip: Utterance) -> Heard | None:
    """Phrases end where the speaker paused, and words where our reader ends them."""
    syllables = spoken(clip)
    percept, bases = perceive(np.pad(clip.samples, 4000)), [each.base for each in syllables]
    path = align(scores := sound_scores(percept), bases, exact=True)
    said, spans = spans_of(path, percept)
    try:
        ours = read_text(clip.text) if len(syllables) > 1 else syllables
    except PitchlineError:
        return None
    if not len(said) == len(bases) == len(ours) or misfit(scores, path) > _WORST_MISFIT:
        return None
    contours = contours_of(percept, spans, bases)
    pauses = [*contours.seconds[1:, 0], _PAUSE]
    return tuple(
        replace(syllable, starts_word=word.starts_word, ends_phrase=bool(pause >= _PAUSE))
        for syllable, word, pause in zip(syllables, ours, pauses, strict=True)
    ), contours


def _rows_of(speaker: str, takes: list[Heard]) -> list[Row]:
    """On the speaker's Chao scale, placed as a learner's is: by tones said alone, or else by speech."""
    pitches = [each.pitch[:, ONSET_POINTS:][each.voicing[:, ONSET_POINTS:] > 0.5] for _, each in takes]
    alone = [
        tone_witness(said[0].tones[0], pitch)
        for (said, _), pitch in zip(takes, pitches, strict=True)
        if len(said) == 1 and len(pitch) and said[0].tones[0] != NEUTRAL
    ]
    profile = VoiceProfile().with_witnesses(alone)
    if not alone:
        profile = profile.with_speech(from_semitones(np.concatenate(pitches)))
    rows = []
    for syllables, contours in takes:
        places = [(phrase, index) for phrase in phrases_of(syllables) for index in range(len(phrase))]
        for row, (phrase, index) in enumerate(places):
            pitch, voiced = contours.pitch[row, ONSET_POINTS:], contours.voicing[row, ONSET_POINTS:] > 0.5
            if len(phrase[index].tones) > 1 or voiced.mean() < 0.55 or np.abs(np.diff(pitch)).max() > 5:
                continue
            along = np.linspace(*np.flatnonzero(voiced)[[0, -1]], POINTS)
            levels = profile.to_chao(from_semitones(np.interp(along, range(len(pitch)), pitch))).clip(
                0.5, 5.6
            )
            style, seconds = style_of(syllables), float(contours.seconds[row, 2])
            rows.append(Row(speaker, style, phrase[index].tones[0], terms_of(phrase, index), levels, seconds))
    return rows


def rows_of(budget: float, splits: tuple[Split, ...]) -> list[Row]:
    clips = [clip for corpus in CORPORA for clip in utterances(corpus, budget) if clip.split in splits]
    clips = [clip for clip in clips if teaches(clip.speaker)]
    by_speaker = defaultdict(list)
    for clip, heard in zip(clips, on_all_cores(_heard, zip(clips)), strict=True):
        if heard:
            by_speaker[clip.speaker].append(heard)
    return [row for speaker, takes in by_speaker.items() for row in _rows_of(speaker, takes)]


def _weights(rows: list[Row]) -> np.ndarray:
    """A speaker's say grows only as the root of their syllables."""
    counts = Counter(row.speaker for row in rows)
    weights = np.array([counts[row.speaker] ** -0.5 for row in rows])
    return weights / weights.mean()


def _fit(terms: dict[str, np.ndarray], residuals: np.ndarray, weights: np.ndarray) -> ToneFit:
    low, high = np.quantile(residuals, BAND, axis=0, weights=weights, method="inverted_cdf")
    below, above = (filtered(edge, _SMOOTHING).clip(0.15).round(2).tolist() for edge in (-low, high))
    smooth = {
        name: np.append(filtered(values[:-1], _SMOOTHING), values[-1]).round(2).tolist()
        for name, values in terms.items()
    }
    return ToneFit(smooth, below, above)


def _alone(rows: list[Row]) -> ToneFit:
    textbook = [row for row in rows if row.speaker in TEXTBOOK_VOICES] or rows
    typical = np.median([np.append(row.levels, np.log(row.seconds)) for row in textbook], axis=0)
    return _fit({"always": typical}, np.array([row.levels for row in rows]) - typical[:-1], _weights(rows))


def _in_context(rows: list[Row], style: Style) -> ToneFit:
    """Sentences fill in, with little say, the contexts that words lack."""
    own = np.array([row.style == style for row in rows])
    weights = _weights(rows) * np.where(own, 1, 0.1 * own.sum() / max(1, (~own).sum()))
    skipped = {"starts a word", "ends a word", "drift"} if style == "word" else set()
    names = sorted({name for row in rows for name in row.terms} - skipped)
    design = np.array([[*(row.terms.get(name, 0) for name in names), row.style != style] for row in rows])
    targets = np.array([np.append(row.levels, np.log(row.seconds)) for row in rows])
    pull = np.diag([1e-3 if name == "always" else 1 for name in (*names, "")])
    fit = np.linalg.solve(design.T * weights @ design + pull, design.T * weights @ targets)
    return _fit(dict(zip(names, fit, strict=False)), (targets - design @ fit)[own, :-1], weights[own])


def table_of(rows: list[Row]) -> bytes:
    def having(tone: int, *styles: Style) -> list[Row]:
        return [row for row in rows if row.tone == tone and row.style in styles]

    tones = range(1, NEUTRAL + 1)
    return msgspec.json.encode(
        {
            "alone": {tone: _alone(having(tone, "alone")) for tone in tones[:-1]},
            "word": {tone: _in_context(having(tone, "word", "sentence"), "word") for tone in tones},
            "sentence": {tone: _in_context(having(tone, "sentence"), "sentence") for tone in tones},
        }
    )


def fitted(budget: float) -> bytes:
    return table_of(rows_of(budget, ("train", "tune")))
