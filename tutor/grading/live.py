"""In the worker: following a take while it is spoken, so that it can stop and be graded at once."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.audio.samples import Samples, duration
from tutor.errors import PitchlineError
from tutor.grading.result import Prompt, Result
from tutor.speech.profile import VoiceProfile

if TYPE_CHECKING:
    from tutor.english.hearing.listener import Listener


@dataclass(frozen=True)
class Heard:
    fed: int  # how many samples the worker has; send the rest from here
    complete: bool = False  # the last syllable or word was among them
    word_times: tuple[tuple[float, float] | None, ...] = ()


@dataclass
class _Reader:
    listener: "Listener"
    fed: int = 0


_readers: dict[str, _Reader] = {}  # only ever the latest take's


def follow_tones(samples: Samples, prompt: Prompt) -> Heard:
    """A Mandarin take is short enough to be heard afresh at each pause."""
    from tutor.mandarin.hearing.listener import heard_to_end

    return Heard(0, heard_to_end(samples, prompt.syllables))


def follow_reading(take: str, text: str, offset: int, samples: Samples, look: bool) -> Heard:
    """`samples` continue the take from `offset`. A `look` for the reader's place costs extra."""
    from tutor.english.hearing.listener import Listener

    if take not in _readers:
        _readers.clear()
        _readers[take] = _Reader(Listener(text))
    reader = _readers[take]
    if offset != reader.fed:  # this worker replaces one that died
        return Heard(reader.fed)
    reader.listener.feed(samples)
    reader.fed += len(samples)
    if not look:
        return Heard(reader.fed)
    return Heard(reader.fed, reader.listener.heard_to_end(), tuple(reader.listener.word_times()))


def grade_followed(take: str, samples: Samples, prompt: Prompt, profile: VoiceProfile) -> Result:
    """What `grade_take` gives, without doing again what was done while the learner read."""
    from tutor.grading.take import grade_take, refused, result_of

    reader = _readers.pop(take, None)
    if reader is None or reader.fed > len(samples):
        return grade_take(samples, prompt, profile)
    try:
        reader.listener.feed(samples[reader.fed :])
        return result_of(reader.listener.finish(), prompt, profile, duration(samples))
    except PitchlineError as refusal:
        return refused(refusal, prompt, profile, duration(samples))
