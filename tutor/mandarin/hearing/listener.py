"""Listening to a take: is it this text, and where is each syllable?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.acoustics import VOICED, Percept, perceive
from tutor.mandarin.hearing.aligner import FRAME, PAUSE, Path, align
from tutor.mandarin.hearing.contours import Contours, contours_of
from tutor.mandarin.hearing.creak import is_creak
from tutor.mandarin.hearing.embedding import Embeddings, embeddings_of
from tutor.mandarin.hearing.isolating import counted_attempt
from tutor.mandarin.hearing.matching import match, misfit, sound_scores
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import say
from tutor.speech.noise import snr_db
from tutor.speech.track import HOP, Floats, PitchTrack, Span, frame_at, from_semitones, with_margins

_LEAST_SPEECH_FRAMES = 3
_LEAST_SNR_DB = 3.0
_FAINT_DB = -28.0
_CREAK_DB = 16.0
_MOST_GROWTH = 50  # frames
_CLEAR_MISFIT = 1.6
_SCRAP = 5  # the aligner's frames
_LIST_MARGIN = 10  # the aligner's frames


@dataclass(frozen=True, eq=False)
class Hearing:
    """A take reduced to what judging needs. The arrays have a row for each syllable that was said."""

    syllables: tuple[Syllable, ...]
    said: NDArray[np.intp]  # indices into `syllables`
    spans: NDArray[np.intp]  # start, start of the final and end, in 10 ms frames
    contours: Contours
    embeddings: Embeddings
    creaks: tuple[bool, ...]  # whether a final that has no pitch is creak
    pitch: PitchTrack
    timbre: float  # the register that the voice's timbre suggests, in semitones
    snr_db: float  # infinite where the take shows no background


def spans_of(path: Path, percept: Percept) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Which syllables the path visits, and their spans as in `Hearing`.

    A vowel in a strange accent may be placed only in part, and half a contour is another tone. So a final
    grows over any unbroken voice beside it that no other syllable has.
    """
    frames = np.flatnonzero(path.owner >= 0)
    said, first, length = np.unique(path.owner[frames], return_index=True, return_counts=True)
    initial = np.bincount(path.owner[frames], ~path.in_final[frames])[said].astype(np.intp)
    spans = 2 * (frames[first, None] + np.column_stack([0 * said, initial, length]))
    voiced = (percept.voicing > VOICED) & (percept.loudness > _FAINT_DB)
    background = np.percentile(percept.level_db, 20)

    def reach(beside: NDArray[np.bool_]) -> int:
        return int(np.append(beside[:_MOST_GROWTH], False).argmin())

    for row, (start, onset, end) in enumerate(spans):
        earliest = spans[row - 1, 2] if row else 0
        latest = spans[row + 1, 0] if row + 1 < len(spans) else len(voiced)
        # Creak has no pitch, but stays loud.
        loud = max(percept.level_db[onset:end].max() - _CREAK_DB, background + _CREAK_DB / 2)
        end += reach(voiced[end:latest] | (percept.level_db[end:latest] > loud))
        # An initial that is voiced for long has swallowed the start of its vowel.
        voice_starts = onset - reach(voiced[earliest:onset][::-1])
        if start > earliest or not row:
            onset = min(onset, voice_starts + (end - voice_starts) // 4) if onset > start else voice_starts
        spans[row] = min(start, voice_starts), onset, end
    return said, spans


def timbre_of(percept: Percept) -> float:
    return float(np.average(percept.register, weights=percept.voicing**2 + 1e-9))


def _snr_db(voice_db: Floats, around: Percept) -> float:
    """Of a voice with these levels, over whatever is not speech in `around`."""
    levels = np.append(voice_db, around.level_db[~around.speech])
    return snr_db(levels, np.arange(len(levels)) < len(voice_db), percentile=80, least_frames=30)


def _own_snr_db(whole: Percept, alone: Percept, own: NDArray[np.bool_]) -> float:
    """A short stretch may show no background, and the whole take hears another voice as speech."""
    speech = own & alone.speech
    voice_db = alone.level_db[speech if speech.any() else own]
    return min(_snr_db(voice_db, around) for around in {whole, alone})


def _check_audible(percept: Percept) -> None:
    speech = percept.speech
    if speech.sum() < 2 * _LEAST_SPEECH_FRAMES:
        raise PitchlineError(
            say("No speech was heard. Speak up, or move closer to the microphone."), "no_speech"
        )
    if _snr_db(percept.level_db[speech], percept) < _LEAST_SNR_DB:
        raise PitchlineError(
            say("The background is as loud as your voice. Move closer or find a quieter place."), "too_noisy"
        )
    if percept.voiced.sum() < _LEAST_SPEECH_FRAMES:
        raise PitchlineError(say("No pitch was heard. Say it aloud, not in a whisper."), "no_speech")


def listen(
    samples: Samples, syllables: Sequence[Syllable], *, spans: Sequence[Span] | None = None
) -> Hearing:
    """All the signal work on a take. `spans`, in seconds, are a teacher's boundaries and replace ours.

    Raises `PitchlineError` with the status `no_speech`, `too_noisy` or `text_mismatch`.
    """
    whole, bases = perceive(samples), [syllable.base for syllable in syllables]
    _check_audible(whole)
    if spans is None:
        start, samples, percept, path = counted_attempt(samples, whole, bases)
        said, frames = spans_of(path, percept)
    else:
        start, percept = 0, whole
        said, frames = np.arange(len(syllables)), _fixed_spans(sound_scores(whole), syllables, spans)
    # From here `samples`, `percept` and `frames` are those of the stretch that begins at `start`.
    own = np.zeros(len(percept.pitch), bool)
    for first, _, end in frames:
        own[first:end] = True
    hertz = np.full(len(whole.pitch), np.nan, np.float32)
    voiced = np.flatnonzero(own & percept.voiced)
    hertz[start + voiced] = from_semitones(percept.pitch[voiced])
    return Hearing(
        tuple(syllables),
        said,
        start + frames,
        contours_of(percept, frames, [bases[index] for index in said.tolist()]),
        embeddings_of(samples, frames),
        tuple(is_creak(samples[onset * HOP : end * HOP]) for _, onset, end in frames),
        PitchTrack(hertz, whole.level_db),
        timbre_of(replace(percept, voicing=percept.voicing * own)),
        _own_snr_db(whole, percept, own),
    )


def _fixed_spans(scores: Floats, syllables: Sequence[Syllable], spans: Sequence[Span]) -> NDArray[np.intp]:
    rows = []
    for syllable, (start, end) in zip(syllables, spans, strict=True):
        first = min(frame_at(start), 2 * len(scores) - 2)
        last = min(max(frame_at(end), first + 2), 2 * len(scores))
        onset = align(scores[first // 2 : last // 2], [syllable.base], exact=True).in_final.argmax()
        rows.append([first, first + 2 * onset, last])
    return np.array(rows)


def heard_to_end(samples: Samples, syllables: Sequence[Syllable]) -> bool:
    """Whether the take so far holds the text up to its last syllable, and silence after that."""
    found = match(perceive(samples), [syllable.base for syllable in syllables])
    if found is None or found.path.owner[-1] != PAUSE:
        return False
    begun_again = found.other_attempts[np.flatnonzero(found.path.owner >= 0)[-1] :].any()
    # A wrong no only costs a wait, and a wrong yes the take, so the last syllable must be beyond doubt.
    last = len(syllables) - 1
    after_a_gap = last > 0 and last - 1 not in found.path.said
    # The tail of the syllable before can pass for a scrap of the last: the -ng of tang for ma.
    limit = _CLEAR_MISFIT / (2 if np.count_nonzero(found.path.owner == last) <= _SCRAP else 1)
    return not (begun_again or after_a_gap) and misfit(found.scores, found.path, last) < limit


def split_list(samples: Samples, items: Sequence[Sequence[Syllable]]) -> list[Span | None]:
    """Where each item lies in one recording of a whole list. None for an item that was not read."""
    scores = sound_scores(perceive(samples))
    path = align(scores, [syllable.base for item in items for syllable in item])
    item_of = np.repeat(np.arange(len(items)), [len(item) for item in items])
    owner = np.where(path.owner >= 0, item_of[path.owner], path.owner)
    frames = (np.flatnonzero(owner == index).tolist() for index in range(len(items)))
    tight = [(own[0], own[-1] + 1) if own else None for own in frames]
    spans = with_margins(tight, _LIST_MARGIN, len(owner))
    return [span and (span[0] * FRAME, span[1] * FRAME) for span in spans]
