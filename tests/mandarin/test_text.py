import re

import pytest

from tutor.errors import PitchlineError
from tutor.mandarin.text.lexicon import look_up, parse_readings
from tutor.mandarin.text.polyphones import rules
from tutor.mandarin.text.reader import LONGEST_TEXT, is_mandarin, read_text
from tutor.mandarin.text.script import to_simplified, to_traditional


def key(text, **options):
    """Each syllable's dictionary form, then ">" and its spoken tones where those differ."""
    return " ".join(
        s.pinyin + ("" if s.tones == (s.written,) else ">" + "/".join(map(str, s.tones)))
        for s in read_text(text, **options)
    )


def cases(table):
    lines = [line.strip().split(" = ") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(("text", "expected"), lines, ids=[ascii(line[1]) for line in lines])


@cases("""
    lao3shi1 = lao3 shi1
    Lǎoshī, zǎo! = lao3 shi1 zao3
    LU:4 CHA2 = lv4 cha2
    nüe4 = nve4
    qv4 = qu4
    xǜ = xu4
    ｈｅ１ = he1
    mĕi = mei3
    hɑ̌o = hao3
    shu¹dian⁴ = shu1 dian4
    pí’ǎo = pi2 ao3
    piāo = piao1
    fāngàn = fan1 gan4
    fāng'àn = fang1 an4
    kěài = ke3 ai4
    nǚrén = nv3 ren2
    zhuōzi = zhuo1 zi5
    ba4ba = ba4 ba5
    de0 = de5
    ńg n4 = en2 en4
    wánr = wanr2
    wan2r = wanr2
    wan2 r5 = wanr2
    wán'er = wanr2
    yīng'ér = ying1 er2
    bu4 men2 = bu4 men2
    bu4 dui4 = bu4 dui4
    yìqǐ = yi4 qi3
    ㄌㄠˇㄕ = lao3 shi1
    ㄅㄚˋ˙ㄅㄚ = ba4 ba5
    ㄍㄜ˙ㄍㄜ = ge1 ge5
    ㄨㄛˇㄉㄜ˙ㄕㄨ = wo3 de5 shu1
    ㄨㄢˊㄦ = wanr2
    ㄧㄥㄦˊ = ying1 er2
    ㄌㄩˋ ㄒㄩㄥˊ = lv4 xiong2
""")
def test_pinyin_and_zhuyin(text, expected):
    assert key(text) == expected


@cases("""
    雨水 = yu3>2 shui3
    买表 = mai3>2 biao3
    洗脸水 = xi3>2 lian3>2 shui3
    纸雨伞 = zhi3>3/2 yu3>2 san3
    你也很冷 = ni3>2/3 ye3>3/2 hen3>2 leng3
    永远美好 = yong3>2 yuan3>3/2 mei3>2 hao3
    汉语老师 = han4 yu3>2/3 lao3 shi1
    给我打电话 = gei3>3/2 wo3>2/3 da3 dian4 hua4
    他很喜欢 = ta1 hen3>2 xi3 huan5>5/1
    小雨点 = xiao3>3/2 yu3>2 dian3
    走，买酒 = zou3 mai3>2 jiu3
    小姐 = xiao3>2 jie5>5/3
    奶奶 = nai3 nai5
    饺子 = jiao3 zi5
    走走 = zou3>2 zou5>5/3
    shui3guo3 jiu3 = shui3>2 guo3>2 jiu3
    shui3 guo3 jiu3 = shui3>3/2 guo3>2 jiu3
    有点儿冷 = you3>2 dianr3>2 leng3
""")
def test_third_tones(text, expected):
    assert key(text) == expected


@cases("""
    一本书 = yi1>4 ben3 shu1
    一件 = yi1>2 jian4
    一个 = yi1>2 ge4>4/5
    第一课 = di4 yi1 ke4
    三月一日 = san1 yue4 yi1 ri4
    一九八四年 = yi1 jiu3 ba1 si4 nian2
    二十一岁 = er4 shi2 yi1 sui4
    一千一百 = yi1>4 qian1 yi1>4/1 bai3
    三点一四 = san1 dian3 yi1 si4
    星期一上课 = xing1 qi1 yi1 shang4 ke4
    唯一的 = wei2 yi1 de5
    唯一一个 = wei2 yi1 yi1>2 ge4>4/5
    独一无二 = du2 yi1>1/4 wu2 er4
    统一战线 = tong3 yi1 zhan4 xian4
    一年级 = yi1 nian2 ji2
    这一天 = zhe4 yi1>4 tian1
    听一听 = ting1 yi1>5/4 ting1
    一步一步 = yi1>2 bu4 yi1>2 bu4
    不一样 = bu4 yi1>2 yang4
    不去 = bu4>2 qu4
    不听 = bu4 ting1
    我不 = wo3 bu4
    去不去 = qu4 bu4>5/2 qu4
    吃不了 = chi1 bu4>5/4 liao3
    找不到 = zhao3 bu5>5/2 dao4
    部队 = bu4 dui4
    衣柜 = yi1 gui4
""")
def test_yi_and_bu(text, expected):
    assert key(text) == expected


@cases("""
    哥哥 = ge1 ge5
    天天 = tian1 tian1
    桌子 = zhuo1 zi5
    电子 = dian4 zi3
    衣服 = yi1 fu5>5/2
    知道 = zhi1 dao4>4/5
    他的书呢 = ta1 de5 shu1 ne5
    去过 = qu4 guo5>5/4
    过年 = guo4 nian2
    走吧 = zou3 ba5
    小孩儿 = xiao3 hair2
    聊天兒 = liao2 tianr1
    门儿 = menr2
    婴儿 = ying1 er2
    他儿子 = ta1 er2 zi5
    这儿有儿童 = zher4 you3 er2 tong2
""")
def test_neutral_tones_and_erhua(text, expected):
    assert key(text) == expected


@cases("""
    他长得很高 = ta1 zhang3 de5 hen3 gao1
    路太長 = lu4 tai4 chang2
    他还没还 = ta1 hai2 mei2 huan2
    他得去 = ta1 dei3 qu4
    得了第一 = de2 le5 di4 yi1
    认真地看 = ren4 zhen1 de5 kan4
    都会说 = dou1 hui4 shuo1
    为了解决 = wei4 le5 jie3 jue2
    三只猫 = san1 zhi1 mao1
    只吃饭 = zhi3 chi1 fan4
    曬乾 = shai4 gan1
    別幹 = bie2 gan4
    看著 = kan4 zhe5
    著名 = zhu4 ming2
    穿着红鞋 = chuan1 zhe5 hong2 xie2
    很美的花 = hen3>2 mei3 de5 hua1
    姓曾 = xing4 zeng1
    重来 = chong2 lai2
    爲什麽 = wei4 shen2 me5
    银 行 = yin2 hang2
""")
def test_polyphones_in_both_scripts(text, expected):
    assert key(text) == expected


@pytest.mark.parametrize(
    ("digits", "characters"),
    [
        ("有2个", "有两个"),
        ("第2课", "第二课"),
        ("2024年01月2日", "二零二四年一月二日"),
        ("105元", "一百零五元"),
        ("1,200人", "一千二百人"),
        ("３．５米", "三点五米"),
        ("50%", "百分之五十"),
    ],
)
def test_digits(digits, characters):
    assert key(digits) == key(characters)


def test_a_reading_in_doubt_accepts_each_tone_and_is_marked():
    (syllable,) = read_text("教")
    assert (syllable.tones, syllable.alternatives) == ((1, 4), ("jiao4",))
    assert read_text("好")[0].tones == (3,)


def test_taiwans_reading_is_offered_for_traditional_text_but_not_accepted():
    assert [(s.tones, s.alternatives) for s in read_text("企業")] == [((3,), ("qi4",)), ((4,), ())]
    assert read_text("企业")[0].alternatives == ()


def test_sandhi_is_explained_and_is_optional_before_a_pause():
    first, second = read_text("雨水")
    assert str(first.reason) == "Written 3, said 2, because a third tone follows."
    assert (first.tones_before_pause, second.reason, second.ends_phrase) == ((3,), None, True)


@pytest.mark.parametrize(
    ("text", "reading", "expected"),
    [
        ("教", "jiào", "jiao4"),
        ("星期", "ㄒㄧㄥ ㄑㄧˊ", "xing1 qi2"),
        ("一定", "yi1 ding4", "yi1>2 ding4"),
        ("一定", "yídìng", "yi1>2 ding4"),
        ("雨水", "yǔshuǐ", "yu3>2 shui3"),
        ("玩儿", "wánr", "wanr2"),
        ("玩", "wánr", "wanr2"),
        ("花儿", "huā ér", "hua1 er2"),
        ("老师", "lao shi", "lao3 shi1"),
        ("的", "de", "de5"),
        ("打110", "dǎ yāo yāo líng", "da3 yao1 yao1 ling2"),
        ("T恤", "tī xù", "ti1 xu4"),
    ],
)
def test_an_authors_reading(text, reading, expected):
    assert key(text, reading=reading) == expected
    assert not any(syllable.alternatives for syllable in read_text(text, reading=reading))


def test_an_authors_accepted_tones():
    assert key("星期", accepted=[(), (1, 2)]) == "xing1 qi1>1/2"


@pytest.mark.parametrize(
    ("text", "options", "named"),
    [
        ("hao7", {}, "hao7"),
        ("gib2", {}, "gib2"),
        ("hǎo4", {}, "hǎo4"),
        ("lao shi", {}, "lao shi"),
        ("卡拉OK", {}, "OK"),
        ("ㄅㄩˋ", {}, "ㄅㄩˋ"),
        ("老师です", {}, "で"),
        ("在3:30", {}, "3:30"),
        ("一+一", {}, "+"),
        ("。！", {}, "nothing to say"),
        ("老师", {"reading": "lao3"}, "one syllable for each"),
        ("玩", {"reading": "wanr2 r5"}, "one syllable for each"),
        ("老师", {"accepted": [(3,)]}, "2 syllables"),
        ("老师", {"accepted": [(3,), (6,)]}, "from 1 to 5"),
        pytest.param("好" * (LONGEST_TEXT + 1), {}, "Divide it", id="too long"),
    ],
)
def test_what_cannot_be_read_is_named(text, options, named):
    with pytest.raises(PitchlineError, match=re.escape(named)):
        read_text(text, **options)


def test_language_follows_from_the_text():
    assert all(
        map(
            is_mandarin,
            ["老师", "lǎoshī", "lao3 shi1", "ㄌㄠˇ", "hao7", "LAO3 SHI1", "卡拉OK", "我用 Apple Pay"],
        )
    )
    english = [
        "She can go.",
        "A café in 2024",
        "Play the mp3 file.",
        "It’s naïve",
        "We say 你 to a good friend.",
        "B2",
    ]
    assert not any(map(is_mandarin, english))


def test_scripts_convert_by_word_and_leave_their_own_alone():
    assert to_traditional("头发发黄") == "頭髮發黃"
    assert to_simplified("看著裡面") == "看着里面"
    assert (to_simplified("什么著作"), to_traditional("台灣")) == ("什么著作", "台灣")


def test_every_context_rule_names_a_word_and_fits_its_length():
    for word, lines in rules().items():
        assert look_up(word), word
        assert all(
            len(reading) == len(word) for written, _ in lines for reading in parse_readings(written)
        ), word
