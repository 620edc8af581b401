"""Where the neutral tone is a must, and where it is a choice."""

import re

from tutor.mandarin.text.lexicon import look_up
from tutor.mandarin.text.phrase import Draft, around, distinct
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say

_ALWAYS_NEUTRAL = "子们么的了着得地头吗呢吧啊呀啦嘛哪哇呗喽一不"
_NOT_ACTIONS = "是有会要能在来去给到为可使让没无爱"
_DIRECTIONS = re.compile("[上下进出回过起开][来去]")
# Dictionaries give these a full last tone, and many speakers lighten it.
_OFTEN_LIGHT = re.compile(
    "[就还要倒老]是|和气|[这那哪家心手夜城屋]里|[上下里外前后]面|[这那哪上下里外前后左右东西南北]边|[这那哪一]个"
    "|[这那哪]些|[上下进出回过起][来去]|[看听遇碰梦瞧]见|因为|知道|已经|太阳|聪明|道理|机会|照顾|愿意|力量"
    "|父亲|母亲|小心|黄瓜|玻璃|糊涂|打算|价钱|态度|关系|客人|主人|工人|夫人|成分|毛病|味道|新鲜|得到|记住"
    "|意见|气氛|情形|佩服|喜鹊|早晨|底下|邻居"
)


def settle_neutral_tones(phrase: list[Draft]) -> None:
    for index, draft in enumerate(phrase):
        if draft.word is None or draft.base == "r":
            continue
        if draft.written == NEUTRAL:
            _allow_full_tone(phrase, index)
        elif index and draft.simplified not in "一不":
            _allow_neutral_tone(phrase, index)
        if NEUTRAL in draft.tones and len(draft.tones) > 1 and draft.reason is None:
            draft.reason = say("This syllable may be light (neutral) or keep its full tone.")


def _allow_full_tone(phrase: list[Draft], index: int) -> None:
    """朋友 is péngyou in Beijing and péngyǒu in Taipei; 妈妈 and 桌子 have no such choice."""
    draft = phrase[index]
    doubled = index > 0 and phrase[index - 1].hanzi == draft.hanzi and draft.tag not in ("d", "a", "z")
    if draft.simplified in _ALWAYS_NEUTRAL or doubled or not (character := look_up(draft.hanzi)):
        return
    if draft.alone and draft.simplified != "过":
        return
    for readings in (character.usual, character.rare):
        if len(draft.tones) == 1:
            draft.tones = distinct(NEUTRAL, *(int(r[0][-1]) for r in readings if r[0][:-1] == draft.base))


def _allow_neutral_tone(phrase: list[Draft], index: int) -> None:
    draft, previous = phrase[index], phrase[index - 1]
    before, after = around(phrase, index)
    character, pair = draft.simplified, before[-1] + draft.simplified
    is_action = previous.tag.startswith("v") and before[-1] not in _NOT_ACTIONS + "想该以"
    if _is_doubled_verb(phrase, index):
        draft.tones = distinct(NEUTRAL, *draft.tones)
        draft.written = draft.written if draft.given else NEUTRAL
        draft.starts_word, previous.tight = False, True
        draft.reason = say("The second half of a doubled verb is light (neutral).")
    elif (
        draft.alone
        and character in "上里"
        and re.match("n|s|r", previous.tag)
        and before[-1] not in "我你他她们"
    ):
        draft.tones = distinct(*draft.tones, NEUTRAL) if after[:1] != "" else distinct(NEUTRAL, *draft.tones)
    elif pair in ("好好", "慢慢", "远远", "早早", "满满") and draft.offset:
        draft.tones = distinct(*draft.tones, 1)
        draft.reason = say("In speech, the second half of a doubled adjective may take the first tone.")
    elif (
        (_OFTEN_LIGHT.fullmatch(pair) and (draft.offset or character == "个"))
        or (character == "个" and draft.alone)
        or (character in "上里" and draft.offset and draft.ends_word and draft.tag in ("s", "f"))
        or (is_action and draft.starts_word and _DIRECTIONS.match(character + after))
        or (is_action and draft.alone and character in "来去上下")
        or (before[-1] == character and draft.offset == 1 and re.match(r"(.)\1", after))
    ):
        draft.tones = distinct(*draft.tones, NEUTRAL)


def _is_doubled_verb(phrase: list[Draft], index: int) -> bool:
    """Whether this is the second half of a doubled verb that the dictionary does not list: 想想, 尝尝."""
    draft, previous = phrase[index], phrase[index - 1]
    return (
        previous.alone
        and previous.hanzi == draft.hanzi
        and previous.starts_word
        and draft.starts_word
        and (previous.tag == "v" or previous.simplified in "等试数量比洗点问帮闻算查谈画学教选练念")
        and draft.simplified not in _NOT_ACTIONS
    )
