import numpy as np
import pytest

from tutor.audio.samples import RATE
from tutor.mandarin.language import Mandarin
from tutor.mandarin.speaking import voices
from tutor.packs.model import Item
from tutor.practice.drill import drill_model, drill_of
from tutor.speech.sound import ModelSound, voice_credit


@pytest.mark.parametrize(("word", "kind"), [(range(2, 3), "recorded"), (range(1), "hummed")])
def test_with_no_voice_a_word_is_cut_from_the_sentence_unless_its_tone_differs_there(monkeypatch, word, kind):
    monkeypatch.setattr(voices, "GCIN_FOLDERS", ())
    item = Item("我想去")
    spans = [(0, 1), (1, 2), (2, 3)]
    teacher = ModelSound(np.ones(3 * RATE, np.float32), spans, "recorded", voice_credit("Teacher"))
    model = drill_model(drill_of(item, Mandarin().read(item), teacher, word), (), "")
    assert (model.kind, len(model.spans)) == (kind, 1)
