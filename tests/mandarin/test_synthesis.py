import numpy as np
import pytest

from tutor.errors import PitchlineError
from tutor.mandarin.speaking.audition import WRONG, auditioned
from tutor.mandarin.speaking.bundle import key_of
from tutor.mandarin.speaking.melody import melody_of
from tutor.mandarin.speaking.model import LONGEST_SYNTHESISED, sources, spoken_by, synthesise
from tutor.mandarin.speaking.symbols import symbols_of
from tutor.mandarin.text.reader import read_text, with_punctuation
from tutor.mandarin.text.spelling import BASES
from tutor.mandarin.text.syllable import plain
from tutor.speech.synthesiser import installed_synthesiser, known_symbols
from tutor.speech.track import frame_at


def notes(text):
    return melody_of(read_text(text))


def test_lone_syllables_have_their_citation_range_and_length():
    first, second, third, fourth = (notes(f"ma{tone}")[0] for tone in range(1, 5))
    assert first.levels.min() > 4.5 and np.ptp(second.levels) > 2.2 and third.levels.min() < 1.2
    assert fourth.levels[0] > 5 and fourth.levels[-1] < 1.1
    assert min(each.seconds for each in (first, second, third, fourth)) > 0.38


def test_a_sentence_has_light_neutral_tones_and_a_long_end():
    ta, de, _, _, _, last = notes("ta1 de5 ma1 ta1 ma1 ta1")
    assert de.seconds < 0.8 * ta.seconds and last.seconds > 1.2 * ta.seconds


def test_a_question_ends_higher_than_its_statement_and_keeps_its_tone():
    told, asked = notes("你去。")[-1].levels, notes("你去？")[-1].levels
    assert asked.mean() > told.mean() + 0.8 and asked[0] - asked[-1] > 1.5
    assert key_of(read_text("你去。")) != key_of(read_text("你去?")) == key_of(read_text("nǐ qù？"))


def test_punctuation_is_kept_and_can_be_found_again():
    text = "“请问，\n你去吗?!”"
    syllables = read_text(text)
    assert [each.punctuation for each in syllables] == ["", "，", "", "", "？！"]
    bare = read_text("请问 ，你去吗")
    assert [each.punctuation for each in with_punctuation(bare, text)] == ["", "，", "", "", "？！"]


def test_every_syllable_has_its_own_symbols_and_the_synthesiser_knows_them():
    spelled = {base: "".join(symbols_of(base, 3)) for base in (*BASES, "nar", "wanr", "shir")}
    assert all(known_symbols(each) == each for each in spelled.values())
    assert len(set(spelled.values())) >= len(spelled) - 1  # lo and luo


@pytest.mark.parametrize("text", ["茶社", "图书馆的猫睡着了。你看见了吗？"])
def test_any_text_is_synthesised_on_our_melody_and_kept(synthesiser, text):
    syllables = read_text(text)
    assert spoken_by(syllables, sources()).kind == "hummed"
    synthesise(syllables, "", installed_synthesiser())
    model = spoken_by(syllables, sources())
    assert model.kind == "synthetic" and max(auditioned(model.samples, syllables).tone_flaws) < WRONG
    for note, span in zip(melody_of(syllables), model.spans, strict=True):
        levels = model.profile.to_chao(model.hertz[slice(*map(frame_at, span))])
        assert note.levels.min() - 0.7 < np.nanmedian(levels) < note.levels.max() + 0.7


def test_an_overlong_text_is_refused_before_any_work():
    with pytest.raises(PitchlineError, match="Divide it"):
        synthesise([plain("ma1")] * (LONGEST_SYNTHESISED + 1), "", None)
