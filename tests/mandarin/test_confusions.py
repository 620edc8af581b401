import pytest

from tutor.mandarin.text.confusions import (
    confused_with,
    regional_forms,
    with_confused_final,
    with_confused_initial,
)
from tutor.mandarin.text.spelling import BASES


@pytest.mark.parametrize(
    ("base", "initials", "finals"),
    [
        ("shi", "si xi", ""),
        ("xi", "shi si", "xu"),
        ("lu", "nu ru", "lv"),
        ("lv", "nv", "li lu"),
        ("fan", "han", "fang"),
        ("fang", "hang", "fan"),
        ("pa", "ba", ""),
        ("ba", "pa", ""),
        ("zhao", "chao jiao zao", "zhou zhuo"),
        ("qu", "chu cu ju", "qi"),
        ("yin", "", "ying yun"),
        ("ma", "", ""),
    ],
)
def test_what_a_syllable_is_confused_with(base, initials, finals):
    assert with_confused_initial(base) == tuple(initials.split())
    assert with_confused_final(base) == tuple(finals.split())
    assert confused_with(base) == (*initials.split(), *finals.split())


def test_a_confusion_is_another_real_syllable_and_goes_both_ways():
    pairs = {(base, other) for base in BASES for other in confused_with(base)}
    assert len(pairs) > 500
    assert {(base, other) for base, other in pairs if other == base or other not in BASES} == set()
    assert {(base, other) for base, other in pairs if (other, base) not in pairs} == set()


def test_erhua_is_confused_as_its_syllable_is():
    assert confused_with("shir") == ("si", "xi")


@pytest.mark.parametrize(
    ("base", "merged"),
    [
        ("shi", "si"),
        ("si", ""),
        ("xi", ""),
        ("zheng", "zen zeng zhen"),
        ("ning", "lin ling nin"),
        ("rou", "lou"),
        ("lou", "nou"),
        ("hu", "fu"),
        ("fang", "hang"),
        ("lv", "nv"),
        ("pa", ""),
    ],
)
def test_regional_forms_follow_the_syllable_itself(base, merged):
    assert regional_forms(base) == (base, *merged.split())


def test_a_regional_accent_may_drop_erhua():
    assert regional_forms("shir") == ("shi", "si")
