"""The synthetic English voices."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.audio.samples import Samples
from tutor.english.speaking.phonemes import phonemes
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.synthesiser import MOST_SYMBOLS, Score, Synthesiser, known_symbols
from tutor.speech.track import Floats

Edit = Callable[[Score], tuple[Score, Floats]]  # gives what `Synthesiser.sound` takes


@dataclass(frozen=True)
class Voice:
    name: str

    @property
    def british(self) -> bool:
        return self.name.startswith("b")

    @property
    def label(self) -> str:
        return f"Kokoro {self.name}"

    @property
    def accent(self) -> str:
        return "British" if self.british else "American"


# In order of use: the best of each accent first, then variety; those after the tenth are spares.
VOICES = tuple(
    map(
        Voice,
        (
            "af_heart bf_emma am_michael bm_george af_bella am_fenrir af_sarah am_puck bm_fable af_aoede "
            "af_kore bf_isabella am_liam af_nova am_eric bf_alice af_jessica bm_daniel"
        ).split(),
    )
)


class Reader:
    def __init__(self, synthesiser: Synthesiser) -> None:
        self._synthesiser = synthesiser

    def speak(self, sentence: str, voice: Voice, edit: Edit | None = None) -> Samples:
        symbols = known_symbols(phonemes(sentence, british=voice.british))
        if len(symbols) > MOST_SYMBOLS:
            raise PitchlineError(
                say(
                    "The sentence that begins “{start}” is too long for the synthetic voices. "
                    "Split it into sentences of under 70 words.",
                    start=sentence[:40],
                )
            )
        score = self._synthesiser.score(symbols, voice.name)
        return self._synthesiser.sound(*edit(score)) if edit else self._synthesiser.sound(score)
