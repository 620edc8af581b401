"""In the worker: following a take while it is spoken, so that it can stop and be graded at once."""

from tutor.audio.samples import Samples
from tutor.grading.take import grade_take
from tutor.languages import LANGUAGES
from tutor.speech.language import Followed, Follower
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt, Result

_followers: dict[str, Follower] = {}  # only ever the latest take's


def follow(take: str, prompt: Prompt, offset: int, samples: Samples, look: bool) -> Followed:
    """`samples` continue the take from `offset`. A `look` for the speaker's place costs extra."""
    if take not in _followers:
        _followers.clear()
        _followers[take] = LANGUAGES[prompt.lang].follower(prompt)
    follower = _followers[take]
    if offset != follower.fed:  # this worker replaces one that died
        return Followed(follower.fed)
    return follower.follow(samples, look)


def grade_followed(take: str, samples: Samples, prompt: Prompt, profile: VoiceProfile) -> Result:
    """What `grade_take` gives, without doing again what was done while the learner spoke."""
    follower = _followers.pop(take, None)
    listen = follower.finish if follower and follower.fed <= len(samples) else None
    return grade_take(samples, prompt, profile, listen=listen)
