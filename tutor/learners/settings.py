"""What the user has chosen.

The store keeps each field by name, so a new field needs only a default.

Renaming one needs a step in `migrations`.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Settings:
    # For the whole computer; these are the fields in `SHARED`.
    theme: Literal["system", "light", "dark"] = "system"
    interface: Literal["system", "en", "zh"] = "system"
    microphone: str | None = None  # by name; None is the system's default
    recordings_budget_mb: int = 500
    voice_folders: tuple[str, ...] = ()
    voice_source: str = ""  # a mirror's address or a folder, for English voices; empty for their hub
    mandarin_source: str = ""  # the address of a mirror of audio-cmn; empty for its home
    mandarin_voice: str = ""  # the `Voice.key` to try first
    geometry: bytes = b""  # the window's size and place, as Qt saves them
    learner: int | None = None  # who practised last

    # For each learner.
    language: Literal["zh", "en"] | None = None  # what they are learning; None until their first start
    script: Literal["simplified", "traditional"] = "simplified"
    phonetics: Literal["pinyin", "zhuyin"] = "pinyin"
    strictness: Literal["lenient", "standard", "strict"] | None = None  # None follows the pack
    show_commands: bool = True  # whether the Fujisaki plot is unfolded
    show_guide: bool = True  # whether an English text shows pauses and stresses before it is read
    play_model_first: bool = True  # whether choosing an item plays its model
    place: tuple[str, int, int] | None = None  # pack, lesson and item last on screen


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
