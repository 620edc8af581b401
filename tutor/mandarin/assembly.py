"""A model for any text: recorded syllables joined and given the reference contour, or that contour hummed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from tutor.audio.files import read_audio
from tutor.audio.samples import RATE, Samples, duration, excerpt
from tutor.errors import PitchlineError
from tutor.mandarin.reference import ToneContour, reference_contours
from tutor.mandarin.spelling import BASES, is_erhua, without_erhua
from tutor.mandarin.syllable import NEUTRAL, Syllable
from tutor.mandarin.voices import Voice
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import hum, resynthesize
from tutor.speech.track import STEP, Floats, PitchTrack, bridged, frame_at, semitones

Span = tuple[float, float]

# For each tone to be said, the recorded tones to make it from. Third tones creak, which PSOLA can't retune.
_SOURCES = {1: (1, 2, 4, 3), 2: (2, 1, 4, 3), 3: (2, 1, 4, 3), 4: (1, 4, 2, 3), 5: (1, 2, 4, 3)}
_ER = "er2"
_MARGIN = 0.15  # seconds of silence at either end
_PHRASE_PAUSE = 0.3
_LONGEST_CONSONANT = 0.13
_SHORTEST_VOWEL = 0.11
# A syllable recorded with its full tone has to be made short, and fade, to pass for a neutral one.
_NEUTRAL_PACE = 0.6
_NEUTRAL_GAIN = (0.8, 0.2)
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


def _clip_for(syllable: Syllable, voice: Voice) -> Path | None:
    bases = (_stem(syllable.base), without_erhua(syllable.base))
    names = (f"{base}{tone}" for base in bases for tone in _SOURCES[syllable.tones[0]])
    return next((voice.files[name] for name in names if name in voice.files), None)


@lru_cache(maxsize=256)
def _load(path: Path) -> tuple[Samples, PitchTrack]:
    """A clip cut to its sound, at a standard loudness."""
    samples = np.pad(read_audio(path), RATE // 20)
    track = track_pitch(samples)
    loud = track.loudness_db > track.loudness_db.max() - _QUIET_DB
    voiced = np.flatnonzero(track.voiced & loud)
    if len(voiced) < 5:
        raise _Unusable
    start = max(np.flatnonzero(loud)[0] - 1, voiced[0] - frame_at(2 * _LONGEST_CONSONANT), 0) * STEP
    end = (voiced[-1] + 1) * STEP
    level = 0.1 / 10 ** (np.percentile(track.loudness_db[voiced], 80) / 20)
    return excerpt(samples, start, end) * np.float32(level), track.between(start, end)


class _Unusable(Exception):
    """A clip with no voice in it."""


def _with_r(samples: Samples, ending: Samples) -> Samples:
    head, tail = samples[: len(samples) * 6 // 10], ending[len(ending) * 6 // 10 :]
    overlap = min(len(head), len(tail)) // 3
    fade = np.linspace(0, 1, overlap, dtype=np.float32)
    return np.concatenate(
        [head[:-overlap], head[-overlap:] * (1 - fade) + tail[:overlap] * fade, tail[overlap:]]
    )


def _said(
    syllable: Syllable, clip: Path, contour: ToneContour, voice: Voice, profile: VoiceProfile
) -> Samples:
    samples, track = _load(clip)
    if is_erhua(syllable.base) and _ER in voice.files:
        # Both on one note first, so that the join has no jump in pitch.
        parts = (_load(path) for path in (clip, voice.files[_ER]))
        level = (
            resynthesize(s, np.full(len(t.hertz), profile.median_hz), own_hertz=t.hertz) for s, t in parts
        )
        samples = _with_r(*level)
        track = track_pitch(samples)
    onset = int(track.voiced.argmax())
    target = np.concatenate([np.full(onset, np.nan), melody_of(contour, len(track.hertz) - onset, profile)])
    own = np.concatenate([track.hertz[:onset], bridged(track.hertz)[onset:]])
    neutral = syllable.tones[0] == NEUTRAL
    consonant = min(onset * STEP, _LONGEST_CONSONANT * (_NEUTRAL_PACE if neutral else 1))
    time_map = [(onset * STEP, consonant), (duration(samples), consonant + _seconds(syllable, contour))]
    said = resynthesize(samples, target, time_map=time_map, own_hertz=own)
    said[:_FADE] *= np.linspace(0, 1, _FADE)
    said[-2 * _FADE :] *= np.linspace(1, 0, 2 * _FADE)
    return said * np.linspace(*_NEUTRAL_GAIN, len(said), dtype=np.float32) if neutral else said


def _seconds(syllable: Syllable, contour: ToneContour) -> float:
    return max(_SHORTEST_VOWEL, contour.duration * (_NEUTRAL_PACE if syllable.tones[0] == NEUTRAL else 1))


def _profile_of(voice: Voice, clips: Sequence[Path]) -> VoiceProfile:
    """The voice's register, from its level first tones where it has some."""
    level = [path for name, path in sorted(voice.files.items()) if name[-1] == "1" and name[:-1] in BASES]
    pitch = np.concatenate([_load(path)[1].hertz for path in level[:: len(level) // 5 + 1] or clips])
    median = float(np.nanmedian(semitones(pitch)))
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
    try:
        profile = _profile_of(voice, clips)
        parts = zip(syllables, clips, reference_contours(syllables), strict=True)
        return _joined(syllables, [_said(*part, voice, profile) for part in parts])
    except (_Unusable, PitchlineError):
        return None


def hummed(syllables: Sequence[Syllable], profile: VoiceProfile) -> tuple[Samples, tuple[Span, ...]]:
    gap = np.full(frame_at(_HUM_GAP), np.nan)
    melodies = (
        melody_of(contour, frame_at(_seconds(syllable, contour)), profile)
        for syllable, contour in zip(syllables, reference_contours(syllables), strict=True)
    )
    return _joined(syllables, [hum(np.concatenate([melody, gap])) for melody in melodies])
