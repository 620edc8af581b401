"""The four tones on one syllable, to open the Mandarin course: as models, and in a learner's own range."""

from collections.abc import Sequence

from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import Syllable
from tutor.packs.model import Item, Pack
from tutor.practice.model_voice import model_for
from tutor.speech.profile import VoiceProfile
from tutor.speech.sound import ModelSound, Sound

_TEXTS = ("ma1", "ma2", "ma3", "ma4")


def four_tones() -> list[Syllable]:
    return [read_text(text)[0] for text in _TEXTS]


def four_models(folders: Sequence[str], preferred: str) -> list[ModelSound]:
    models = (model_for(Pack("", "zh"), Item(text), folders, preferred) for text in _TEXTS)
    return [model for model in models if model]


def four_hums(profile: VoiceProfile) -> list[Sound]:
    from tutor.mandarin.speaking.assembly import hummed

    return [Sound(*hummed([syllable], profile)) for syllable in four_tones()]
