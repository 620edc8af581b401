"""Where speech starts and stops in a take that is still being recorded."""

from dataclasses import dataclass

import numpy as np

from tutor.speech.track import STEP, PitchTrack, frame_at, runs

_SHORTEST_VOICING = frame_at(0.07)  # a key's thump rings for less
_SHORTEST_ROUGH_VOICE = frame_at(0.2)
_ABOVE_NOISE_DB = 7.0
_BELOW_VOICE_DB = 38.0
_JOINED_WITHIN = frame_at(0.25)
_LONGEST_CONSONANTS = frame_at(0.6)
_HISTORY = frame_at(20)


@dataclass(frozen=True)
class Speech:
    start: float  # consonants included
    voice_start: float
    end: float
    silence: float  # since `end`


def audible(track: PitchTrack) -> np.ndarray:
    """The frames that stand out from the room, and from the echo of the voice."""
    if not len(track.hertz):
        return np.zeros(0, bool)
    # A low order statistic, since a take may be speech almost throughout.
    recent = track.loudness_db[-_HISTORY:]
    noise = np.partition(recent, len(recent) // 12)[len(recent) // 12]
    voice = track.loudness_db[track.voiced].max(initial=-100)
    return track.loudness_db > max(noise + _ABOVE_NOISE_DB, voice - _BELOW_VOICE_DB)


def find_speech(track: PitchTrack) -> Speech | None:
    """None until a voice has been heard. Thumps, clicks and steady hum are not a voice."""
    sound = audible(track)
    voiced = sound & track.voiced
    # A creaky or echoing voice has its pitch in scraps, but goes on for longer than any knock.
    long_sound = np.zeros_like(sound)
    for start, stop in _lasting(sound, _SHORTEST_ROUGH_VOICE):
        long_sound[start:stop] = True
    voicing = np.vstack([_lasting(voiced, _SHORTEST_VOICING), _lasting(voiced & long_sound, 4)])
    if not len(voicing):
        return None
    first, last = int(voicing.min()), int(voicing.max())
    start = first - _reach(sound[:first][::-1])
    if len(room := track.loudness_db[: max(0, first - _JOINED_WITHIN // 2)]) >= 10:
        # In a lively room, only what is louder than its bustle keeps the take going.
        bustle = np.partition(room, -len(room) // 5)[-len(room) // 5] + 4
        sound &= track.loudness_db > min(bustle, track.loudness_db[voiced].max() - 15)
    end = last + _reach(sound[last:])
    return Speech(start * STEP, first * STEP, end * STEP, (len(sound) - end) * STEP)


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
