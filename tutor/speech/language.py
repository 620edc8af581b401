"""What every language does. The floors above reach a language through this, by `tutor.languages`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from tutor.audio.samples import Samples
from tutor.speech.models import fingerprint
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Lang, Prompt, Result
from tutor.speech.sound import ModelSound, Sound
from tutor.speech.track import Span

if TYPE_CHECKING:
    from tutor.speech.synthesiser import Synthesiser


class Written(Protocol):
    """A text and its author's choices, as a pack's item has them."""

    @property
    def text(self) -> str: ...
    @property
    def reading(self) -> str: ...
    @property
    def tones(self) -> tuple[tuple[int, ...], ...]: ...
    @property
    def weights(self) -> tuple[float, ...]: ...


@dataclass(frozen=True, eq=False)
class Heard[P: Prompt, H]:
    """A take that has been listened to, and waits to be judged. `H` is the language's `Hearing`."""

    prompt: P
    hearing: H
    seconds: float


@dataclass(frozen=True)
class Pauses:
    """How a live take is followed, in seconds."""

    ask_after: float  # of silence, before asking whether that was the end
    stop_after: float  # before stopping, if it was
    patience: float  # before stopping, if it wasn't
    a_character: float  # the most that a take may last, for each character of its text
    to_read_a_pass: float  # how long hands-free shows the result of a good take
    feed_every: float | None = None  # None if the follower gains nothing from sound before a pause
    # In place of `stop_after`, for a voice too faint to be surely the learner's. None if any voice counts.
    stop_after_faint: float | None = None


@dataclass(frozen=True)
class Followed:
    """How far a live take has come."""

    fed: int = 0  # how many samples the follower has; send the rest from here
    complete: bool = False  # the last syllable or word was among them
    unit_times: tuple[Span | None, ...] = ()


class Follower[H](ABC):
    fed = 0

    @abstractmethod
    def follow(self, samples: Samples, look: bool) -> Followed:
        """`samples` continue the take from `fed`. A `look` for the speaker's place may cost extra."""

    @abstractmethod
    def finish(self, samples: Samples) -> H:
        """What `Language.listen` makes of the whole take, without doing again what is done."""


class Language[P: Prompt, H](ABC):
    """Importing one is quick: its methods import their analysis, and load their networks, when called."""

    lang: Lang
    pauses: Pauses
    judges_by_voice: bool  # whether a speaker's other takes bear on the verdicts of one
    model_files: tuple[str, ...]  # those that the default method's results rest on
    rules: int  # raise it with any change of code that moves verdicts or scores

    @property
    def models(self) -> str:
        """Names what judges a take. Results with different names are not on one scale."""
        return f"{self.lang}{self.rules}-{fingerprint(*self.model_files)}"

    @abstractmethod
    def read(self, written: Written) -> P:
        """Raises PitchlineError for a text that can't be graded. Quick: it opens no recording."""

    @abstractmethod
    def listen(self, samples: Samples, prompt: P) -> H:
        """The signal work, which needs no profile. Raises PitchlineError with a status."""

    @abstractmethod
    def follower(self, prompt: P) -> Follower[H]:
        """For listening while the take is spoken."""

    @abstractmethod
    def judge(self, take: Heard[P, H], profile: VoiceProfile, *, commands: bool) -> Result:
        """`commands` asks for Fujisaki commands even where they serve only for drawing."""

    def judge_together(self, takes: Sequence[Heard[P, H]], *, commands: bool) -> list[Result]:
        """The takes of one speaker, of whom nothing else is known."""
        return [self.judge(take, VoiceProfile(), commands=commands) for take in takes]

    @abstractmethod
    def split_list(self, samples: Samples, prompts: Sequence[P]) -> list[Span | None]:
        """Where each item lies in one recording of them all. None for one that was not read."""

    @abstractmethod
    def correct(self, samples: Samples, prompt: P, result: Any) -> Sound:
        """The speaker's own take with the right melody. `result` is this language's, of that take."""

    @abstractmethod
    def speak(self, prompt: P, folders: Sequence[str], preferred: str, turn: int = 0) -> ModelSound | None:
        """A model that this computer has already, in the user's `folders` or from the synthesiser.

        `turn` goes round the voices that have the text.
        """

    @abstractmethod
    def synthesise(self, prompt: P, preferred: str, synthesiser: Synthesiser) -> None:
        """Make a model for `speak` to find."""
