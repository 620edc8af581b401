from itertools import product

import pytest

from rig.results import tone_result, with_sounds
from tutor.mandarin.judging.sound_advice import sound_advice
from tutor.mandarin.judging.sound_wording import contrast_name, heard_sounds, how_to_say, wrong_sound
from tutor.mandarin.text.confusions import confused_with
from tutor.mandarin.text.spelling import BASES


def syllable(text, heard, tone="right"):
    return with_sounds(tone_result(text, tone), heard).syllables[0]


@pytest.mark.parametrize(
    ("wanted", "heard", "begins", "says"),
    [
        ("xi", "shi", "For x,", "down behind your bottom teeth"),
        ("shi", "xi", "For sh,", "lift the tip"),
        ("qu", "chu", "For q,", "Don't curl"),
        ("si", "shi", "For s,", "forward"),
        ("zi", "ji", "For z,", "put the tip of your tongue just behind"),
        ("dong", "dun", "For -ong,", "“book”"),
        ("qun", "qiong", "For -ün,", "lips tightly rounded"),
        ("lv", "lu", "For -ü,", "tongue forward"),
        ("ju", "ji", "For -ü,", "round your lips"),
        ("fang", "fan", "For -ang,", "back raised"),
        ("fan", "fang", "For -an,", "behind your top teeth"),
        ("ba", "pa", "For b,", "no puff"),
        ("pa", "ba", "For p,", "strong puff"),
        ("yan", "yang", "For -ian,", "“pen”"),
        ("gui", "gai", "For -ui,", "quick “oo”, then slide from “eh”"),
        ("wanr", "wang", "For -uan,", "no air through your nose"),
        ("nar", "la", "For n,", "through your nose"),
        ("nar", "na", "For -er,", "curl"),
        ("ai", "hai", "Start straight", "no consonant"),
    ],
)
def test_advice_is_aimed_at_the_confusion(wanted, heard, begins, says):
    advice = str(sound_advice(wanted, heard))
    assert advice.startswith(begins) and says in advice


def test_any_two_syllables_get_short_advice():
    for wanted, heard, zhuyin in product([*BASES, "nar", "shir"], ["ma", "shi", "yuan", "er"], (False, True)):
        for pair in ((wanted, heard), (heard, wanted)):
            assert 20 < len(str(sound_advice(*pair, zhuyin=zhuyin))) < 135


def test_the_two_sides_of_a_confusion_get_different_advice():
    for base in BASES:
        for other in confused_with(base):
            assert sound_advice(base, other).values["how"] != sound_advice(other, base).values["how"]


@pytest.mark.parametrize(
    ("text", "heard", "pinyin", "zhuyin"),
    [
        ("xi2", "shi", "x said as sh", "ㄒ said as ㄕ"),
        ("xu1", "shu", "x said as sh", "ㄒ said as ㄕ"),
        ("yu2", "yi", "-ü said as -i", "ㄩ said as ㄧ"),
        ("si4", "se", "-i said as -e", "ㄭ said as ㄜ"),
        ("hai4", "ai", "h left out", "ㄏ left out"),
        ("ai4", "hai", "h added", "ㄏ added"),
    ],
)
def test_a_contrast_has_one_name_in_every_syllable(text, heard, pinyin, zhuyin):
    found = wrong_sound(syllable(text, heard))
    assert (str(contrast_name(found)), str(contrast_name(found, zhuyin=True))) == (pinyin, zhuyin)


def test_what_was_heard_has_a_tone_mark_only_if_the_tone_was_said():
    assert str(heard_sounds(syllable("xi2", "shi"))) == "heard shí, not xí"
    assert str(heard_sounds(syllable("xi2", "shi"), zhuyin=True)) == "heard ㄕˊ, not ㄒㄧˊ"
    assert str(heard_sounds(syllable("lv4", "lu", "wrong"))) == "heard lu, not lü"
    assert str(how_to_say(syllable("xi2", "shi"), zhuyin=True)).startswith("For ㄒ,")


@pytest.mark.parametrize(
    ("tone", "heard", "outcomes", "passed"),
    [
        ("right", "xi", ("right", "right", "right"), True),
        ("right", "?", ("right", "unsure", "right"), True),
        ("right", "shi", ("right", "wrong", "wrong"), False),
        ("unsure", "shi", ("unsure", "wrong", "wrong"), False),
        ("unsure", "xi", ("unsure", "right", "unsure"), False),
        ("wrong", "xi", ("wrong", "right", "wrong"), False),
    ],
)
def test_an_item_passes_with_right_tones_and_no_wrong_sound(tone, heard, outcomes, passed):
    result = with_sounds(tone_result("习惯", tone), heard)
    assert (result.tones_outcome, result.sounds_outcome, result.outcome) == outcomes
    assert result.passed is passed


def test_sounds_are_excused_and_have_a_tier_only_when_checked():
    unchecked = tone_result("习惯")
    assert unchecked.passed and unchecked.sounds_outcome is None and "sounds" not in unchecked.tiers
    result = with_sounds(unchecked, "shi")
    assert [label for _, label in result.tiers["sounds"]] == ["wrong: shi", "right"]
    excused = result.excused().syllables
    assert [(each.sounds.verdict, each.sounds.advice) for each in excused] == [
        ("unsure", None),
        ("right", None),
    ]
    assert wrong_sound(excused[0]) is None
