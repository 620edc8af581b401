"""Telling the voice at the microphone from a loudspeaker's or a television's, by how loud each is."""

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.hearing.acoustics import Percept
from tutor.mandarin.hearing.aligner import Path
from tutor.mandarin.hearing.phones import SILENCE
from tutor.speech.track import Floats, runs

Frames = NDArray[np.bool_]

_FAR_DB = 10.0  # a whole attempt this much quieter than the loudest speech is another voice's
_QUIET_FRAME_COST = 1.0  # nats: the text keeps the quiet frames that fit it better than this
_SAME_VOICE_DB = 2.0
_SOUNDING_DB = 20.0
# In the aligner's frames.
_OWN_REACH = 10
_LEAST_VOICE = 4
_PAUSE = 8
_LONG_SYLLABLE = 30
_NEIGHBOURHOOD = 75


def _widened(frames: Frames, reach: int) -> Frames:
    return np.convolve(frames, np.ones(2 * reach + 1))[reach : reach + len(frames)] > 0


class Nearness:
    """How each of the aligner's frames stands to the loudest speech of a take with this many syllables."""

    def __init__(self, percept: Percept, syllables: int) -> None:
        self._level_db = percept.level_db[::2]
        self._voiced = percept.voiced[::2]
        # One shout in a long take is not its level.
        self._syllables, self._rank = syllables, 1 + syllables
        self._far_db = self._peak(self._voiced, self._rank) - _FAR_DB
        self.quiet: Frames = self._level_db < self._far_db
        # The learner's own quiet syllables are among these, until the text has claimed them.
        self.distant = ~_widened(~self.quiet & self._voiced, _OWN_REACH)
        self._apart = self._voiced & self.distant

    def _peak(self, frames: Frames | slice, rank: int = 2) -> float:
        loudest = np.sort(self._level_db[frames])[-rank:]
        return float(loudest[0]) if len(loudest) else -np.inf

    def as_near_as(self, path: Path) -> Frames:
        """The frames with a voice that is not much quieter than this attempt."""
        return self._voiced & (self._level_db > self._peak(path.owner >= 0, self._rank) - _FAR_DB)

    def forgiving(self, scores: Floats) -> Floats:
        """Scores by which quiet speech can pass for a pause, if the take may have another voice."""
        if self._apart.sum() < _LEAST_VOICE:
            return scores
        scores = scores.copy()
        cost = np.full(len(scores), _QUIET_FRAME_COST)
        if self._apart.sum() > _LONG_SYLLABLE * self._syllables:
            # This is too much to be the text's, and somewhere in it is any syllable that one looks for.
            cost[self.distant] *= -1
        passing = np.maximum(scores[:, SILENCE], scores.max(axis=1) - cost)
        scores[self.quiet, SILENCE] = passing[self.quiet]
        return scores

    def other_voice(self, path: Path) -> Frames:
        """The frames of quiet speech that is no part of this path, unless they are too few for a voice."""
        frames = self._apart & ~_widened(path.owner >= 0, _LEAST_VOICE)
        return frames & (frames.sum() >= _LEAST_VOICE)

    def sounding(self, frames: Frames) -> int:
        """How many of these frames are loud. The network hears a syllable go on after it is cut off."""
        return int(np.sum(self._level_db[frames] > self._peak(frames) - _SOUNDING_DB))

    def near_part(self, path: Path) -> Path:
        """An attempt without what another voice said: all of it, or syllables at the edge of a phrase."""
        said = path.owner >= 0
        if self._peak(said, self._rank) < self._far_db:
            return path.without(np.ones_like(said))
        other, far = self.other_voice(path), np.zeros_like(said)
        for start, stop in runs(_widened(said, _PAUSE // 2)) if other.any() else ():
            around = np.zeros_like(said)
            around[max(0, start - _NEIGHBOURHOOD) : stop + _NEIGHBOURHOOD] = True
            around &= other
            most_db = min(self._far_db, self._peak(around) + _SAME_VOICE_DB)
            owners = np.unique(path.owner[start:stop][said[start:stop]])
            near = [each for each in owners if self._peak((path.owner == each) & path.in_final) >= most_db]
            if not near:
                far[start:stop] = True
            elif around[:start].any() and around[stop:].any():
                # Only a voice that talks straight through can run on from the learner's.
                far |= np.isin(path.owner, owners[(owners < near[0]) | (owners > near[-1])])
        return path.without(far)
