from dataclasses import replace

import pytest

from tutor.mandarin.language import Mandarin
from tutor.mandarin.speaking.model import hummed
from tutor.packs.model import Item
from tutor.practice.drill import drill_model, drill_of
from tutor.speech.profile import VoiceProfile


@pytest.mark.parametrize(("word", "kind"), [(range(4, 6), "recorded"), (range(2), "hummed")])
def test_with_no_voice_a_word_is_cut_from_the_sentence_unless_its_tone_differs_there(word, kind):
    item = Item("天使喜爱茶社", tones=((), (2,), (), (), (), ()))
    prompt = Mandarin().read(item)
    teacher = replace(hummed(prompt.syllables, VoiceProfile()), kind="recorded")
    model = drill_model(drill_of(Item(item.text), prompt, teacher, word), (), "")
    assert (model.kind, len(model.spans), len(model.commands.accents)) == (kind, 2, 4)
