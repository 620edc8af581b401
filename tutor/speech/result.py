"""What a take is graded against, and what comes of it. Each language adds its own fields to both."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, Self

from tutor.errors import PitchlineError, Status
from tutor.messages import Message
from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import PitchTrack, Span
from tutor.speech.verdicts import Strictness, Verdict

Lang = Literal["zh", "en"]
Method = Literal["default", "paper"]
Tiers = dict[str, list[tuple[Span | None, str]]]


@dataclass(frozen=True, eq=False)
class Prompt:
    """All that grading needs to know of an item, as plain data that can go to another process."""

    lang: ClassVar[Lang]
    text: str
    strictness: Strictness = field(default="standard", kw_only=True)
    method: Method = field(default="default", kw_only=True)

    @property
    def effort(self) -> int:
        """About what a take of it costs to grade, in Mandarin syllables."""
        raise NotImplementedError

    @property
    def correctable(self) -> bool:
        """Whether there is a melody that a take could be given."""
        return True

    def resembles(self, other: Self) -> bool:
        """Whether a learner's take of one could be taken for a take of the other."""
        return self.text == other.text

    def for_listening(self) -> Self:
        """Without what only judging needs, for sending again and again."""
        return self


@dataclass(frozen=True, eq=False, kw_only=True)
class Result:
    """One graded take. A plain `Result` is a refusal: it has a `message`, and no verdicts or score."""

    lang: Lang
    text: str
    status: Status = "ok"
    message: Message | None = None
    models: str = ""  # `Language.models`, when it was judged
    duration: float = 0.0
    pitch: PitchTrack | None = None
    commands: Commands | None = None
    range_semitones: float = 0.0
    profile: VoiceProfile = field(default_factory=VoiceProfile)  # the speaker's, after this take
    other_voice: bool = False  # the speaker is not the one whose settled profile the take came with

    @property
    def outcome(self) -> Verdict:
        """Of the item as a whole."""
        return "unsure"

    @property
    def passed(self) -> bool:
        """Whether the item gets its tick."""
        return self.outcome == "right"

    @property
    def unit_times(self) -> list[Span | None]:
        """When each syllable or word of the text was said."""
        return []

    @property
    def tiers(self) -> Tiers:
        """Labelled stretches of the take, by the name of their tier in a TextGrid."""
        return {}

    def at_strictness(self, strictness: Strictness) -> Self:
        """What grading the take that strictly would have given."""
        return self

    def excused(self) -> Self:
        """With nothing called wrong, for a take that may be of another item."""
        return self


def refused(refusal: PitchlineError, prompt: Prompt, seconds: float = 0.0) -> Result:
    return Result(
        lang=prompt.lang, text=prompt.text, status=refusal.status, message=refusal.message, duration=seconds
    )
