from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import PitchlineError
from tutor.mandarin.text.polyphones import rules
from tutor.mandarin.text.reader import is_mandarin, read_text
from tutor.mandarin.text.spelling import BASES, FINALS, INITIALS, initial_and_final, without_erhua
from tutor.mandarin.text.syllable import plain

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
bases = st.sampled_from(sorted(BASES - {"er"}))
toned = st.builds("{}{}{}".format, bases, st.sampled_from(["", "", "r"]), st.integers(1, 4))
toned = toned.filter(lambda pinyin: pinyin[:-1] != "er").map(plain)
TRICKY = [*rules(), *"一一一不不儿儿我你很好想看三十百第月"]
characters = st.lists(st.sampled_from(TRICKY), min_size=1, max_size=12).map("".join)
pieces = [*TRICKY[::7], *"一不儿aeiounrgvü0123456:.,%'-˙ˇˊㄇㄚㄦㄧ々 \n\u0301ǎ", "ma", "r5", "er"]
scraps = st.lists(st.sampled_from(pieces), max_size=10).map("".join) | st.text(max_size=10)


def test_each_syllable_has_its_own_cell_in_the_chart():
    cells = {initial_and_final(base) for base in BASES}
    assert len(cells) == len(BASES) > 400
    assert all(initial in INITIALS and final in FINALS for initial, final in cells)


@seeded
@given(st.lists(toned, min_size=1, max_size=6))
def test_every_notation_gives_the_same_syllables(syllables):
    numbered = [syllable.pinyin for syllable in syllables]
    marked = "".join(("'" if s.base[0] in "aoe" else "") + s.marked for s in syllables)
    for text in (
        "".join(numbered),
        " ".join(numbered).upper(),
        marked,
        " ".join(s.zhuyin for s in syllables),
    ):
        assert [syllable.pinyin for syllable in read_text(text)] == numbered, text


@seeded
@given(characters)
def test_characters_come_back_whole_with_tones_that_exist(text):
    syllables = read_text(text)
    assert "".join(syllable.hanzi for syllable in syllables) == text
    for syllable in syllables:
        assert without_erhua(syllable.base) in BASES
        assert syllable.tones and len(set(syllable.tones)) == len(syllable.tones)
        assert set(syllable.tones) <= {1, 2, 3, 4, 5}
        assert syllable.tones == (syllable.written,) or syllable.reason


@seeded
@given(characters)
def test_our_own_reading_is_accepted_back(text):
    ours = read_text(text)
    again = read_text(text, reading=" ".join(syllable.pinyin for syllable in ours))
    assert [syllable.pinyin for syllable in again] == [syllable.pinyin for syllable in ours]


@seeded
@given(st.integers(2, 9))
def test_a_run_of_third_tones_is_never_taught_with_two_together(length):
    taught = "".join(str(syllable.tones[0]) for syllable in read_text("ma3 " * length))
    assert "33" not in taught and taught.endswith("23")


@seeded
@given(scraps, st.none() | scraps)
def test_any_text_is_read_or_refused_with_a_message(text, reading):
    assert is_mandarin(text) in (True, False)
    with suppress(PitchlineError):
        syllables = read_text(text, reading=reading)
        assert syllables[-1].ends_phrase
        assert all(s.marked and s.zhuyin and s.written in range(1, 6) for s in syllables)
