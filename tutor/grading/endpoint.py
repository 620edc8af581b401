"""Where speech starts and stops in a take that is still being recorded."""

from collections import deque
from dataclasses import dataclass
from statistics import median_high

import numpy as np

from tutor.speech.track import STEP, PitchTrack, frame_at, runs

_SHORTEST_VOICING = frame_at(0.07)  # a key's thump rings for less
_SHORTEST_ROUGH_VOICE = frame_at(0.2)
_ABOVE_NOISE_DB = 7.0
_BELOW_VOICE_DB = 38.0
_JOINED_WITHIN = frame_at(0.25)
_LONGEST_CONSONANTS = frame_at(0.6)
_HISTORY = frame_at(20)
_FAR_DB = 12.0  # under the learner's voice
_OTHER_VARIES_DB = 6.0
# The learner's own quiet syllables lie no further from the loud ones than this.
_OWN_BEFORE, _OWN_AFTER = frame_at(0.35), frame_at(1.5)
_LATEST_ENTRY = frame_at(12)  # a louder sound after this is a cough or a laugh, not the learner's first word
_SURELY_NEAR_DB = -22.0


@dataclass(frozen=True)
class Speech:
    start: float  # consonants included
    voice_start: float
    end: float
    silence: float  # since `end`
    level_db: float  # at its loudest
    far_db: float  # a voice that stays under this is someone else's


class UsualLevel:
    """How loud the learner has lately been at one microphone. It tells a loudspeaker that speaks first."""

    def __init__(self) -> None:
        self._levels = deque[float](maxlen=5)

    def note(self, speech: Speech) -> None:
        self._levels.append(speech.level_db)

    @property
    def far_db(self) -> float:
        return median_high(self._levels) - _FAR_DB if self._levels else -np.inf

    def doubts(self, speech: Speech) -> bool:
        """Whether the learner may be yet to speak."""
        return speech.level_db < (self.far_db if self._levels else _SURELY_NEAR_DB)


def audible(track: PitchTrack, far_db: float = -np.inf) -> np.ndarray:
    """The frames that stand out from the room, the echo of the voice, and any voice under `far_db`."""
    if not len(track.hertz):
        return np.zeros(0, bool)
    # A low order statistic, since a take may be speech almost throughout.
    recent = track.loudness_db[-_HISTORY:]
    noise = np.partition(recent, len(recent) // 12)[len(recent) // 12]
    voice = track.loudness_db[track.voiced].max(initial=-100)
    sound = track.loudness_db > max(noise + _ABOVE_NOISE_DB, voice - _BELOW_VOICE_DB)
    near = track.loudness_db > far_db
    for start, stop in () if near.all() else runs(track.voiced):
        near[start:stop] = near[start:stop].any()
    return sound & near


def _voicing(track: PitchTrack, sound: np.ndarray) -> np.ndarray:
    """Runs of a voice. Thumps, clicks and steady hum are none."""
    voiced = sound & track.voiced
    # A creaky or echoing voice has its pitch in scraps, but goes on for longer than any knock.
    long_sound = np.zeros_like(sound)
    for start, stop in _lasting(sound, _SHORTEST_ROUGH_VOICE):
        long_sound[start:stop] = True
    return np.vstack([_lasting(voiced, _SHORTEST_VOICING), _lasting(voiced & long_sound, 4)])


def _far_db(voicing: np.ndarray, peaks: np.ndarray) -> float:
    """The level that a much quieter voice stays under, if one is heard well apart from the loudest."""
    near = voicing[peaks > peaks.max() - _FAR_DB]
    apart = (voicing[:, 1] < near.min() - _OWN_BEFORE) | (voicing[:, 1] > near.max() + _OWN_AFTER)
    if not apart.any() or near.min() > _LATEST_ENTRY:
        return -np.inf
    return float(min(peaks[apart].max() + _OTHER_VARIES_DB, peaks.max() - _FAR_DB))


def find_speech(track: PitchTrack, *, nearest: bool = False) -> Speech | None:
    """None until a voice has been heard. With `nearest`, a television or a loudspeaker is left out."""
    sound = audible(track)
    voicing = _voicing(track, sound)
    if not len(voicing):
        return None
    peaks = np.maximum.reduceat(np.append(track.loudness_db, 0), voicing.ravel())[::2]
    far_db = _far_db(voicing, peaks) if nearest else -np.inf
    if far_db > -np.inf:
        sound, voicing = audible(track, far_db), voicing[peaks > far_db]
    first, last = int(voicing.min()), int(voicing.max())
    start = first - _reach(sound[:first][::-1])
    if len(room := track.loudness_db[: max(0, first - _JOINED_WITHIN // 2)]) >= 10:
        # In a lively room, only what is louder than its bustle keeps the take going.
        bustle = np.partition(room, -len(room) // 5)[-len(room) // 5] + 4
        sound &= track.loudness_db > min(bustle, peaks.max() - 15)
    end = last + _reach(sound[last:])
    return Speech(
        start * STEP, first * STEP, end * STEP, (len(sound) - end) * STEP, float(peaks.max()), far_db
    )


def _lasting(mask: np.ndarray, frames: int) -> np.ndarray:
    found = runs(mask)
    return found[found[:, 1] - found[:, 0] >= frames]


def _reach(sound: np.ndarray) -> int:
    """How far consonants and creak carry on from the edge of the voicing, across short closures."""
    reach = 0
    for start, stop in runs(sound[:_LONGEST_CONSONANTS]):
        if start - reach > _JOINED_WITHIN:
            break
        reach = stop
    return int(reach)
