"""A model for any text: recorded syllables joined and given the reference contour, or that contour hummed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from tutor.audio.files import read_audio
from tutor.audio.samples import RATE, Samples, duration, excerpt
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.phones import VOICED_INITIALS
from tutor.mandarin.speaking.reference import ToneContour, reference_contours
from tutor.mandarin.speaking.voices import Voice
from tutor.mandarin.text.spelling import BASES, is_erhua, without_erhua
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import hum, resynthesize
from tutor.speech.track import STEP, Floats, PitchTrack, Span, bridged, frame_at, semitones

Clip = tuple[Samples, PitchTrack]

# For each tone to be said, the recorded tones to make it from. Third tones creak, which PSOLA can't retune.
_SOURCES = {1: (1, 2, 4, 3), 2: (2, 1, 4, 3), 3: (2, 1, 4, 3), 4: (1, 4, 2, 3), 5: (1, 2, 4, 3)}
_ER = "er2"
_MARGIN = 0.15  # seconds of silence at either end
_PHRASE_PAUSE = 0.3
_LONGEST_CONSONANT = 0.13
_SHORTEST_VOWEL = 0.11
_INITIAL_SHARE = 0.25
# A syllable recorded with its full tone has to be made short, and fade, to pass for a neutral one.
_NEUTRAL_PACE = 0.5
_NEUTRAL_FADE_DB = 12
_DB_PER_LEVEL = 3
_LEAST_VOICED_FRAMES = 5
_QUIET_DB = 32  # below a clip's peak
_FADE = round(0.008 * RATE)
_HUM_GAP = 0.06


def melody_of(contour: ToneContour, frames: int, profile: VoiceProfile) -> Floats:
    """A reference contour in hertz for one voice, spread over some frames."""
    along = np.linspace(0, len(contour.line) - 1, frames)
    return profile.from_chao(np.interp(along, np.arange(len(contour.line)), contour.line))


def _stem(base: str) -> str:
    """The syllable that erhua starts from: its -n or -i gives way to the r, so wanr begins as wa."""
    plain = without_erhua(base)
    opened = re.sub("(?<=[ae])[ni]$", "", plain)
    return opened if is_erhua(base) and opened in BASES else plain


def clips_wanted(syllable: Syllable) -> list[str]:
    """The recorded syllables that this one is best made from."""
    return [f"{_stem(syllable.base)}{_SOURCES[syllable.tones[0]][0]}", *[_ER] * is_erhua(syllable.base)]


def _clip_for(syllable: Syllable, voice: Voice) -> Clip | None:
    bases = (_stem(syllable.base), without_erhua(syllable.base))
    return next(
        _clips(voice, (f"{base}{tone}" for base in bases for tone in _SOURCES[syllable.tones[0]])), None
    )


def _clips(voice: Voice, names: Iterable[str]) -> Iterator[Clip]:
    return (clip for name in names if name in voice.files and (clip := _load(voice.files[name])))


@lru_cache(maxsize=256)
def _load(path: Path) -> Clip | None:
    """A recording cut to its sound, at a standard loudness. None if it is damaged or has no voice in it."""
    try:
        samples = np.pad(read_audio(path), RATE // 20)
    except PitchlineError:
        return None
    track = track_pitch(samples)
    loud = track.loudness_db > track.loudness_db.max() - _QUIET_DB
    voiced = np.flatnonzero(track.voiced & loud)
    if len(voiced) < _LEAST_VOICED_FRAMES:
        return None
    start = max(int(np.flatnonzero(loud)[0]) - 1, int(voiced[0]) - frame_at(2 * _LONGEST_CONSONANT), 0) * STEP
    end = (voiced[-1] + 1) * STEP
    level = 0.1 / 10 ** (np.percentile(track.loudness_db[voiced], 80) / 20)
    return excerpt(samples, start, end) * np.float32(level), track.between(start, end)


def _with_r(clip: Clip, er: Clip, hertz: float) -> Clip:
    # Both on one note first, so that the join has no jump in pitch.
    start, ending = (
        resynthesize(samples, np.full(len(track.hertz), hertz), own_hertz=track.hertz)
        for samples, track in (clip, er)
    )
    vowel = round(clip[1].voiced.argmax() * STEP * RATE)
    head, tail = start[: (vowel + len(start)) // 2], ending[len(ending) // 2 :]
    overlap = min(len(head) - vowel, len(tail)) // 2
    fade = np.linspace(0, 1, overlap, dtype=np.float32)
    join = head[-overlap:] * (1 - fade) + tail[:overlap] * fade
    samples = np.concatenate([head[:-overlap], join, tail[overlap:]])
    return samples, track_pitch(samples)


def _said(
    syllable: Syllable, clip: Clip, contour: ToneContour, voice: Voice, profile: VoiceProfile
) -> Samples:
    if is_erhua(syllable.base) and (er := next(_clips(voice, [_ER]), None)):
        clip = _with_r(clip, er, profile.median_hz)
    samples, track = clip
    onset = int(track.voiced.argmax())
    if syllable.base.startswith(VOICED_INITIALS):
        # The contour belongs to the final, so a voiced initial must not use up its start.
        onset += round(_INITIAL_SHARE * (len(track.hertz) - onset))
    target = np.concatenate([np.full(onset, np.nan), melody_of(contour, len(track.hertz) - onset, profile)])
    own = np.concatenate([track.hertz[:onset], bridged(track.hertz)[onset:]])
    neutral = syllable.tones[0] == NEUTRAL
    consonant = min(onset * STEP, _LONGEST_CONSONANT * (_NEUTRAL_PACE if neutral else 1))
    time_map = [(onset * STEP, consonant), (duration(samples), consonant + _seconds(syllable, contour))]
    said = resynthesize(samples, target, time_map=time_map, own_hertz=own)
    # A voice is quieter where it is low, and a neutral tone dies away.
    decibels = _DB_PER_LEVEL * np.minimum(contour.line - 4, 0)
    decibels -= neutral * _NEUTRAL_FADE_DB * np.linspace(0, 1, len(decibels)) ** 2
    times = np.linspace(consonant, duration(said), len(decibels))
    gain = 10 ** (np.interp(np.arange(len(said)) / RATE, times, decibels) / 20)
    gain[:_FADE] *= np.linspace(0, 1, _FADE)
    gain[-2 * _FADE :] *= np.linspace(1, 0, 2 * _FADE)
    return (said * gain).astype(np.float32)


def _seconds(syllable: Syllable, contour: ToneContour) -> float:
    return max(_SHORTEST_VOWEL, contour.duration * (_NEUTRAL_PACE if syllable.tones[0] == NEUTRAL else 1))


def _profile_of(voice: Voice, clips: Sequence[Clip]) -> VoiceProfile:
    """The voice's register, from its level first tones where it has some."""
    names = sorted(name for name in voice.files if name[-1] == "1" and name[:-1] in BASES)
    level = list(_clips(voice, names[:: len(names) // 5 + 1]))
    median = float(np.nanmedian(semitones(np.concatenate([track.hertz for _, track in level or clips]))))
    return VoiceProfile().with_tone(1, np.array([median])) if level else VoiceProfile().with_register(median)


def _joined(syllables: Sequence[Syllable], sounds: Sequence[Samples]) -> tuple[Samples, tuple[Span, ...]]:
    parts, spans, time = [np.zeros(round(_MARGIN * RATE), np.float32)], [], _MARGIN
    for index, (syllable, sound) in enumerate(zip(syllables, sounds, strict=True)):
        pause = _MARGIN if index == len(sounds) - 1 else _PHRASE_PAUSE * syllable.ends_phrase
        spans.append((time, time + duration(sound)))
        parts += [sound, np.zeros(round(pause * RATE), np.float32)]
        time += duration(sound) + pause
    return np.concatenate(parts), tuple(spans)


def assembled(syllables: Sequence[Syllable], voice: Voice) -> tuple[Samples, tuple[Span, ...]] | None:
    """The text in this voice, and where each syllable is. None if the voice lacks one of them."""
    clips = [clip for syllable in syllables if (clip := _clip_for(syllable, voice))]
    if len(clips) < len(syllables):
        return None
    profile = _profile_of(voice, clips)
    parts = zip(syllables, clips, reference_contours(syllables), strict=True)
    return _joined(syllables, [_said(*part, voice, profile) for part in parts])


def hummed(
    syllables: Sequence[Syllable], profile: VoiceProfile | None = None
) -> tuple[Samples, tuple[Span, ...]]:
    gap = np.full(frame_at(_HUM_GAP), np.nan)
    melodies = (
        melody_of(contour, frame_at(_seconds(syllable, contour)), profile or VoiceProfile())
        for syllable, contour in zip(syllables, reference_contours(syllables), strict=True)
    )
    return _joined(syllables, [hum(np.concatenate([melody, gap])) for melody in melodies])
