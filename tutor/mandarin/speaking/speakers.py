"""The synthetic Mandarin voices."""

from dataclasses import dataclass
from functools import cached_property

from tutor.messages import Message, say
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import semitones


@dataclass(frozen=True)
class Speaker:
    name: str  # Kokoro's
    median_hz: float

    @cached_property
    def profile(self) -> VoiceProfile:
        """The melody is ours, so its place on the five-level scale is known exactly."""
        return VoiceProfile().with_register(float(semitones(self.median_hz)))

    @property
    def key(self) -> str:
        return self.name

    @property
    def credit(self) -> Message:
        name = self.name[3:].title()
        return say("{name}, a woman", name=name) if self.name[1] == "f" else say("{name}, a man", name=name)


# The first two read the whole course, and the others what ear training asks.
SPEAKERS = (
    Speaker("zf_xiaoxiao", 230),
    Speaker("zm_yunxi", 140),
    Speaker("zf_xiaoyi", 255),
    Speaker("zm_yunjian", 115),
)
COURSE_SPEAKERS = SPEAKERS[:2]
CHART_SPEAKER = SPEAKERS[1]
