"""The four tones on one syllable, to open the Mandarin course: as models, and in a learner's own range."""

from collections.abc import Sequence

from tutor.mandarin.speaking.model import hummed, models_of
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.profile import VoiceProfile
from tutor.speech.sound import ModelSound, Sound

_TEXTS = ("ma1", "ma2", "ma3", "ma4")


def four_tones() -> list[Syllable]:
    return [read_text(text)[0] for text in _TEXTS]


def four_models(folders: Sequence[str], preferred: str) -> list[ModelSound]:
    return models_of([[syllable] for syllable in four_tones()], folders, preferred)


def four_hums(profile: VoiceProfile) -> list[Sound]:
    return [hummed([syllable], profile) for syllable in four_tones()]
