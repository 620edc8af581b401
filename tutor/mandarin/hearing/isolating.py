"""Cutting the attempt that counts out of a take with repeats or another voice, to hear it by itself."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.acoustics import Percept, perceive
from tutor.mandarin.hearing.aligner import Path
from tutor.mandarin.hearing.matching import Match, match
from tutor.mandarin.hearing.nearness import Nearness
from tutor.messages import say
from tutor.speech.track import HOP

_LEAP = 3.0  # semitones from one frame to the next
_ROOM = 15  # the aligner's frames
_LEAST_OTHER_VOICE, _EDGE, _SLOW_SYLLABLE = 15, 20, 70  # 10 ms frames


def _stretch_of(found: Match) -> slice:
    """The counted attempt with some room around it, but none of another, in 10 ms frames."""
    first, last = np.flatnonzero(found.path.owner >= 0)[[0, -1]]
    others = np.flatnonzero(found.other_attempts)
    before = np.min((first - others[others < first]) * 2 // 3, initial=min(_ROOM, first))
    after = np.min((others[others > last] - last) * 2 // 3, initial=_ROOM)
    return slice(2 * int(first - before), 2 * int(last + 1 + after))


def _without_scraps(alone: Percept, path: Path, other_db: float) -> Percept:
    """Unvoices each stretch of pitch no louder than the other voice, except a syllable's loudest."""
    voiced = alone.voiced
    leaps = np.abs(np.diff(alone.pitch, prepend=0)) > _LEAP
    stretch = np.cumsum(leaps | np.diff(voiced, prepend=False))
    loud = voiced & (alone.level_db > other_db)
    for syllable in path.said:
        own = np.flatnonzero(voiced & ((path.owner == syllable) & path.in_final).repeat(2))
        loud[own[np.argsort(alone.level_db[own])[-1:]]] = True
    return replace(alone, voicing=alone.voicing * (~voiced | np.isin(stretch, stretch[loud])))


def _has_other_voice(samples: Samples, whole: Percept, syllables: int) -> bool:
    """Whether speech runs from end to end of a take too long for the text, or fills its quiet parts."""
    speech = whole.speech
    if speech[:_EDGE].any() and speech[-_EDGE:].any() and speech.sum() > _SLOW_SYLLABLE * (syllables + 1):
        return True
    # Beside a near voice the network takes a far one for silence, so it is given those parts alone.
    far = Nearness(whole, syllables).distant.repeat(2 * HOP)[: len(samples)]
    return bool(far.any() and perceive(samples[far]).voiced.sum() >= _LEAST_OTHER_VOICE)


def counted_attempt(
    samples: Samples, whole: Percept, bases: Sequence[str]
) -> tuple[int, Samples, Percept, Path]:
    """A stretch of the take with the attempt: its first frame, its sound, how it is heard, and the path.

    Raises `PitchlineError` if the nearest voice did not say the text.
    """
    found = match(whole, bases)
    if found and not (found.other_attempts | found.other_voice).any():
        return 0, samples, whole, found.path
    if found:
        # The network scales by the loudest sound, and ignores a quieter voice only close beside a near one.
        stretch = _stretch_of(found)
        sound = samples[stretch.start * HOP : stretch.stop * HOP - 1]
        alone = perceive(sound)
        if again := match(alone, bases):
            other = found.other_voice.repeat(2)
            if other[: stretch.start].any() and other[stretch.stop :].any():  # it talks straight through
                alone = _without_scraps(alone, again.path, float(whole.level_db[other].max()))
            return stretch.start, sound, alone, again.path
    if _has_other_voice(samples, whole, len(bases)):
        problem = say(
            "Another voice, such as a television or a loudspeaker, got in the way. "
            "Turn it down and try again."
        )
        raise PitchlineError(problem, "too_noisy")
    raise PitchlineError(say("That did not sound like this text. Say just what is shown."), "text_mismatch")
