"""What a microphone, rather than the speaker, did to a recording."""

import numpy as np

from tutor.audio.samples import RATE, Samples
from tutor.messages import Message, say

_FRAME = RATE // 100


def is_dead(samples: Samples) -> bool:
    return not samples.any()


def microphone_fault(samples: Samples) -> Message | None:
    if is_dead(samples):
        return say(
            "The microphone gave no signal at all. Unmute it, and allow Pitchline to use it in the system's "
            "privacy settings."
        )
    if np.count_nonzero(np.abs(samples) > 0.985) > _FRAME / 4:
        return say(
            "The recording is too loud, and distorted. Move back a little, or turn the microphone down."
        )
    if _is_gated(samples):
        return say(
            "Parts of your voice were cut out, probably by noise suppression. Turn it off in the system's "
            "sound settings, or speak closer to the microphone."
        )
    return None


def _is_gated(samples: Samples) -> bool:
    """A voice fades by itself; a gate drops it straight to nothing and brings it straight back."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    level = np.abs(frames).max(axis=1, initial=0)
    open_frames = np.flatnonzero(level > 1e-4)
    if len(open_frames) < 2:
        return False
    before, after = open_frames[:-1], open_frames[1:]
    gap = after - before - 1
    loud = level > 0.05 * level.max()
    return bool(np.any((gap >= 2) & (gap <= 25) & loud[before] & loud[after]))
