"""Where speech starts and stops in a take that is still being recorded."""

from dataclasses import dataclass

import numpy as np

from tutor.speech.track import STEP, PitchTrack, frame_at, runs

_SHORTEST_VOICING = frame_at(0.07)  # a key's thump rings for less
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
    voicing = runs(sound & track.voiced)
    voicing = voicing[voicing[:, 1] - voicing[:, 0] >= _SHORTEST_VOICING]
    if not len(voicing):
        return None
    first, last = voicing[0, 0], voicing[-1, 1]
    start = first - _reach(sound[:first][::-1])
    end = last + _reach(sound[last:])
    return Speech(start * STEP, first * STEP, end * STEP, (len(sound) - end) * STEP)


def _reach(sound: np.ndarray) -> int:
    """How far consonants and creak carry on from the edge of the voicing, across short closures."""
    reach = 0
    for start, stop in runs(sound[:_LONGEST_CONSONANTS]):
        if start - reach > _JOINED_WITHIN:
            break
        reach = stop
    return int(reach)
