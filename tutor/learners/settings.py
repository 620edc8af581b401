"""What the user has chosen.

The store keeps each field by name, so a new field needs only a default.

Renaming one needs a step in `migrations`.
"""

from dataclasses import dataclass, replace
from typing import Literal

from tutor.mandarin.result import SoundCheck, TonePrompt
from tutor.packs.model import Pack
from tutor.speech.result import Prompt


@dataclass(frozen=True)
class Settings:
    # For the whole computer; these are the fields in `SHARED`.
    theme: Literal["system", "light", "dark"] = "system"
    interface: Literal["system", "en", "zh"] = "system"
    microphone: str | None = None  # by name; None is the system's default
    recordings_budget_mb: int = 500
    voice_folders: tuple[str, ...] = ()
    voice_source: str = ""  # a mirror's address or a folder, for the synthesiser; empty for its hub
    mandarin_source: str = ""  # the address of a mirror of audio-cmn; empty for its home
    mandarin_voice: str = ""  # the key of the voice to try first
    geometry: bytes = b""  # the window's size and place, as Qt saves them
    learner: int | None = None  # who practised last

    # For each learner.
    language: Literal["zh", "en"] | None = None  # what they are learning; None until their first start
    script: Literal["simplified", "traditional"] = "simplified"
    phonetics: Literal["pinyin", "zhuyin"] = "pinyin"
    strictness: Literal["lenient", "standard", "strict"] | None = None  # None follows the pack
    sounds: Literal["regional", "off"] | None = None  # None follows the pack
    show_commands: bool = True  # whether the Fujisaki plot is unfolded
    show_guide: bool = True  # whether an English text shows pauses and stresses before it is read
    show_earlier: bool = False  # whether the last few takes of an item are drawn behind the newest
    play_model_first: bool = True  # whether choosing an item plays its model
    demonstration_seen: bool = False  # whether the four tones that open Mandarin were shown and closed
    place: tuple[str, int, int] | None = None  # pack, lesson and item last on screen

    def sound_check_for(self, pack: Pack) -> SoundCheck:
        """The more lenient of the two, so that accepting an accent never turns sounds on."""
        return "off" if pack.sounds == "off" else self.sounds or pack.sounds

    def applied_to(self, prompt: Prompt, pack: Pack) -> Prompt:
        """A prompt of that pack, as this learner's takes of it are graded."""
        if isinstance(prompt, TonePrompt):
            prompt = replace(prompt, sound_check=self.sound_check_for(pack))
        return replace(prompt, strictness=self.strictness or pack.strictness)


SHARED = frozenset(
    {
        "theme",
        "interface",
        "microphone",
        "recordings_budget_mb",
        "voice_folders",
        "voice_source",
        "mandarin_source",
        "mandarin_voice",
        "geometry",
        "learner",
    }
)
