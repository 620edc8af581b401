"""What a take is graded against, and what comes of it. Light to import."""

from dataclasses import dataclass, field
from typing import Literal

from tutor.english.hearing.template import Template
from tutor.english.judging.scores import Prosody
from tutor.errors import Status
from tutor.mandarin.judging.verdicts import Strictness, SyllableVerdict
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message
from tutor.packs.model import Lang
from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import PitchTrack

Method = Literal["default", "paper"]
Normalization = Literal["none", "mean", "meanvar", "cdf"]


@dataclass(frozen=True, eq=False)
class Prompt:
    """All that grading needs to know of an item, as plain data that can go to another process."""

    text: str
    lang: Lang
    syllables: tuple[Syllable, ...] = ()  # zh
    bank: dict[str, tuple[Template, ...]] = field(default_factory=dict)  # en, by sentence key
    weights: tuple[float, ...] = ()  # en: PRI weights, one a sentence; none means the default ones
    strictness: Strictness = "standard"
    method: Method = "default"
    normalize: Normalization = "cdf"  # for the paper's tone method
    distances: bool = True  # en: report DTW and EMD, which no default score needs and which are slow to load


@dataclass(frozen=True, eq=False)
class Result:
    """One graded take. Unless `status` is "ok" it has a `message`, and no verdicts or score."""

    status: Status
    message: Message | None
    lang: Lang
    text: str
    duration: float = 0.0
    pitch: PitchTrack | None = None
    commands: Commands | None = None
    range_semitones: float = 0.0
    profile: VoiceProfile = field(default_factory=VoiceProfile)  # the speaker's, after this take
    syllables: tuple[SyllableVerdict, ...] = ()  # zh
    prosody: Prosody | None = None  # en
