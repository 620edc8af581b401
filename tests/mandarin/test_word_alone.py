import pytest

from tutor.files.paths import LESSONS
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.mandarin.text.word_alone import said_alone, word_around
from tutor.packs.folder import read_pack


def alone(text, index, **written):
    return said_alone(text, word_around(read_text(text, **written), index), **written)


def spelled(syllables):
    return " ".join(each.base + "/".join(map(str, each.tones)) for each in syllables)


@pytest.mark.parametrize(
    ("text", "index", "expected"),
    [
        ("我想去银行", 4, "yin2 hang2"),
        ("他长得很高", 1, "zhang3"),
        ("我想去银行", 0, "wo3"),
        ("汉语老师", 1, "han4 yu3"),
        ("水果很好", 0, "shui2 guo3"),
        ("展览馆很好", 0, "zhan2 lan2 guan3"),
        ("请你说慢一点儿", 5, "yi4 dianr3"),
        ("我不去", 1, "bu2 qu4"),
        ("他不喜欢猫", 1, "bu4 xi3 huan5/1"),
        ("我要一杯水", 2, "yi4 bei1"),
        ("第一课很难", 1, "di4 yi1"),
        ("你去不去", 2, "qu4 bu5/2 qu4"),
        ("老师的书", 2, "lao3 shi1 de5"),
        ("我去了吗", 3, "qu4 le5 ma5"),
        ("我有3个苹果", 3, "ge4"),
        ("不，我去", 0, "bu4"),
        ("wǒ qù Běijīng", 3, "bei3 jing1"),
        ("wǒ hěn xǐhuan tā", 1, "hen2 xi3 huan5"),
        ("ni3 hao3 lao3 shi1", 2, "lao3"),
        ("ta1 shuo1 ni3 hao3", 2, "ni2 hao3"),
        ("ta1 shuo1 ni2 hao3", 2, "ni2 hao3"),
        ("xie4 xie5 ni3", 0, "xie4 xie5"),
        ("wo3 bu2 shi4", 1, "bu2 shi4"),
        ("wo3xiang3qu4bei3jing1", 2, "qu4"),
        ("ㄨㄛˇㄕˋㄌㄠˇㄕ˙ㄇㄚ", 4, "shi1 ma5"),
    ],
)
def test_a_word_keeps_its_reading_and_takes_the_tones_that_it_has_alone(text, index, expected):
    assert spelled(alone(text, index)) == expected


def test_a_third_tone_that_rose_in_the_sentence_says_so():
    assert "In the sentence it rises" in str(alone("我想去", 0)[0].reason)
    assert alone("我想去", 1)[0].reason is None


def test_a_neutral_tone_with_nothing_before_it_has_no_word():
    assert word_around(read_text("hao3, ma5"), 1) is None


@pytest.mark.parametrize(
    ("text", "index", "written", "expected"),
    [
        ("这家企業很大", 2, {"reading": "zhè jiā qì yè hěn dà"}, "qi4 ye4"),
        ("他姓单", 2, {"reading": "tā xìng shàn"}, "shan4"),
        ("我很好", 0, {"reading": "wó hén hǎo"}, "wo3"),
        ("卡拉OK很好", 0, {"reading": "kǎlā ōukèi hěn hǎo"}, "ka3 la1"),
        ("星期很长", 0, {"accepted": [[], [1, 2], [], []]}, "xing1 qi1/2"),
        ("我想去", 0, {"accepted": [[2], [3], [4]]}, "wo3"),
        ("汉语老师", 0, {"accepted": [[], [2], [], []]}, "han4 yu3"),
        ("法很好", 0, {"accepted": [[2, 4], [], []]}, "fa3/4"),
        ("法很好", 0, {"accepted": [[4], [], []]}, "fa4"),
    ],
)
def test_the_authors_reading_and_added_tones_hold_but_not_their_sandhi(text, index, written, expected):
    assert spelled(alone(text, index, **written)) == expected


def test_every_syllable_of_the_courses_sentences_has_a_short_word_that_can_be_said():
    lessons = [each for each in read_pack(LESSONS / "mandarin").lessons if each.title.startswith("Sentences")]
    for text in (item.text for lesson in lessons for item in lesson.items):
        syllables = read_text(text)
        for index in range(len(syllables)):
            word = word_around(syllables, index)
            said = said_alone(text, word)
            assert index in word and len(word) <= 5, text
            assert [each.pinyin for each in said] == [syllables[at].pinyin for at in word], text
            assert NEUTRAL not in said[0].tones and said[-1].ends_phrase, text
            assert said[-1].written in said[-1].tones, text
