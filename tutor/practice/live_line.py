"""The line that grows while the learner speaks."""

from dataclasses import dataclass

import numpy as np

from tutor.grading.endpoint import Speech, audible
from tutor.practice.chart import Chart, UnitTimes, Warp, guess_voice
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats, PitchTrack, frame_at, range_in_semitones, runs

_LONGEST_PAUSE = frame_at(0.15)  # a longer one is drawn this short, so that the line waits for the learner
_KEPT = frame_at(15)
_STRAY = frame_at(0.12)


@dataclass(frozen=True, eq=False)
class LiveLine:
    times: Floats  # in the take
    places: Floats  # on the chart
    levels: Floats
    range_semitones: float


def live_line(
    track: PitchTrack,
    speech: Speech | None,
    origin: float,
    chart: Chart,
    profile: VoiceProfile,
    heard: UnitTimes = (),
    far_db: float = -np.inf,
) -> LiveLine | None:
    """`origin` is where the take begins in `track`. Words that were `heard` pin the line to the chart.

    Nothing is drawn until a voice is louder than `far_db`.
    """
    if speech and speech.level_db < far_db:
        speech = None
    sound = audible(track, speech.far_db if speech else far_db)
    voice_start = frame_at(speech.voice_start) if speech else _budding(sound & track.voiced)
    if voice_start is None:
        return None
    first = max(voice_start, len(sound) - _KEPT)
    sound = sound[first:]
    frames = np.arange(len(sound))
    moving = frames - np.maximum.accumulate(np.where(sound, frames, 0)) <= _LONGEST_PAUSE
    places = (np.cumsum(moving) - 1 + first - voice_start) * STEP
    times = track.times[first:] - origin
    if any(heard):
        warp = Warp.between(heard, chart.spans)
        latest = min(warp.source[-1], times[-1])
        unpinned = places - np.interp(latest, times, places) + warp(latest)
        places = np.where(times <= latest, warp(times), unpinned)
    else:
        places += _first_voicing(chart)
    hertz = _tidied(np.where(sound, track.hertz[first:], np.nan))
    if not profile.known:
        profile = guess_voice(hertz, chart)
    return LiveLine(times, places, profile.to_chao(hertz), range_in_semitones(hertz))


def _budding(voiced: np.ndarray) -> int | None:
    """A voice is drawn before it is sure to be one: waiting would make every take start late."""
    return int(runs(voiced)[-1, 0]) if len(voiced) >= 2 and voiced[-2:].all() else None


def _tidied(hertz: Floats) -> Floats:
    """With hindsight, drop what the tracker could not know was wrong: ragged edges and stray octaves."""
    found = runs(np.isfinite(hertz))
    if not len(found):
        return hertz
    middle = np.nanmedian(hertz)
    for start, stop in found[found[:, 1] - found[:, 0] < _STRAY]:
        if abs(np.log2(hertz[start] / middle)) > 0.8 or (stop - start < 4 and stop < len(hertz)):
            hertz[start:stop] = np.nan
    hertz[found[:, 0]] = np.nan
    hertz[found[found[:, 1] < len(hertz), 1] - 1] = np.nan
    smooth = (hertz[:-2] + hertz[1:-1] + hertz[2:]) / 3
    hertz[1:-1] = np.where(np.isfinite(smooth), smooth, hertz[1:-1])
    return hertz


def _first_voicing(chart: Chart) -> float:
    return float(np.isfinite(chart.line).argmax() * STEP)
