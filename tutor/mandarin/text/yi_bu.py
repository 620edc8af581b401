"""The tones of 一 and 不, which follow from what comes next and from how they are used."""

import re

from tutor.mandarin.text.phrase import Draft, around, distinct
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say

_DIGIT = "[〇零一二三四五六七八九]"
_NUMERAL = "[〇零一二两三四五六七八九十]"
# The use of 一, by what stands before and after it. The first that fits wins.
_USES_OF_YI = (
    ("counts", f"[唯统之]一|(周|星期|礼拜){_DIGIT}", ""),
    ("names", f"{_DIGIT}|十|星期|礼拜|分之", ""),
    ("names", "[大高]", "[学新]生|[的那时]|[上下]学期"),
    ("names", f"{_NUMERAL}点", f"{_DIGIT}|[米倍万亿元秒公]"),
    ("names", "月", "日"),
    ("likely counts", "", "[二三五][十百千万一]|月又"),
    ("names", "", f"{_DIGIT}|[月号楼]|年级|等于|[加减乘除比][以上去]?{_NUMERAL}"),
    ("likely names", "", "[班级等线期审战季十]|中$|对一|.二$|路(公交|汽)?车|单元"),
    ("likely counts", "午|晚上|凌晨|夜里", "点"),
    ("likely counts", "", f"[层日流类区队组册章课卷栋]|是.*二是|来.*二来|点[钟半整]|[点到至]{_NUMERAL}"),
)
_COMPLEMENTS = "了起到见懂完动下上出来去过住掉清惯开着及得通透成进回倒好会定"
_TAKES_NO_COMPLEMENT = "是有要想会能说就还也都并可敢肯让使"


def settle_yi_and_bu(phrase: list[Draft]) -> None:
    for index, draft in enumerate(phrase):
        if (draft.simplified, draft.base) not in (("一", "yi"), ("不", "bu")):
            continue
        citation = 1 if draft.simplified == "一" else 4
        if draft.given and draft.written not in (citation, NEUTRAL):
            draft.written = citation  # the author wrote the spoken tone, which stands
            draft.reason = say("The pack's author gives this tone.")
        elif index + 1 < len(phrase):
            (_settle_yi if citation == 1 else _settle_bu)(phrase, index)


def _changed(following: Draft) -> tuple[int, ...]:
    """Second tone before a fourth, and otherwise fourth. A neutral tone counts as the tone that it hides."""
    full = [tone for tone in following.tones if tone != NEUTRAL] or [4 if following.simplified == "个" else 1]
    if following.simplified in "一不":
        full = [1 if following.simplified == "一" else 4]
    return distinct(*(2 if tone == 4 else 4 for tone in full))


def _between_twins(phrase: list[Draft], index: int) -> bool:
    """看一看, 好不好 and 喜欢不喜欢, but not 一步一步 or 不去不去."""
    before, after = around(phrase, index)
    size = next((size for size in (1, 2) if len(before) >= size and before[-size:] == after[:size]), 0)
    return size > 0 and before[-size - 1 : -size] != phrase[index].simplified


def _use_of_yi(draft: Draft, before: str, after: str) -> str:
    """Whether 一 "names" a number and keeps its tone, "counts" and changes, or is "likely" to do one."""
    if re.search("[百千万亿]$", before) and re.match("[十百千万]", after):
        return "likely names" if after[0] == "十" else "likely counts"
    if before.endswith("第") or (draft.offset and (draft.ends_word or before[-1] in "统唯之单专初")):
        return "names"
    starts_adverb = draft.starts_word and not draft.ends_word and after[0] in "起直定样共般切边些"
    for use, left, right in () if starts_adverb else _USES_OF_YI:
        if re.search(f"(?:{left})$", before) and re.match(right, after):
            return use
    return "counts"


def _settle_yi(phrase: list[Draft], index: int) -> None:
    draft = phrase[index]
    before, after = around(phrase, index)
    changed = _changed(phrase[index + 1])
    use = _use_of_yi(draft, before, after)
    if after[0] == "不" and index + 2 < len(phrase) and 4 in phrase[index + 2].tones:
        changed = (2, 4)  # in 一不做 the 不 has itself become a second tone
    if _between_twins(phrase, index) and not re.match(f"{_DIGIT}|[十百千万]|.二", after):
        draft.tones = distinct(NEUTRAL, *changed)
        draft.reason = say("一 is light (neutral) between the halves of a doubled verb.")
    elif use == "names":
        draft.tones = (1,)
    elif use == "counts":
        draft.tones = distinct(*[NEUTRAL] * (draft.written == NEUTRAL), *changed)
        draft.tones_before_pause = (1,)
        draft.reason = (
            say("Written 1, said 2, because a fourth tone follows 一.")
            if changed[0] == 2
            else say("Written 1, said 4, because a first, second or third tone follows 一.")
        )
    else:
        draft.tones = distinct(1, *changed) if use == "likely names" else distinct(*changed, 1)
        draft.reason = say(
            "一 keeps its first tone in a name or a date, and changes when it counts. Both fit here."
        )


def _settle_bu(phrase: list[Draft], index: int) -> None:
    draft = phrase[index]
    before, after = around(phrase, index)
    changed = _changed(phrase[index + 1])
    previous = phrase[index - 1]
    complement = (
        index > 0
        and after[0] in _COMPLEMENTS
        and before[-1] not in _TAKES_NO_COMPLEMENT
        and (
            previous.tag.startswith("v")
            if draft.starts_word
            else len(draft.word.text if draft.word else "") == 3
        )
    )
    if _between_twins(phrase, index):
        draft.tones = distinct(NEUTRAL, *changed)
        draft.reason = say("不 is light (neutral) in the middle of a question like 好不好.")
    elif draft.written == NEUTRAL or complement:
        # After a whole word, 不会 and 不好 may as well start the next one: 工作不好.
        likely = (
            draft.written == NEUTRAL
            or not draft.starts_word
            or (previous.alone and after[0] not in "好会去来")
        )
        draft.tones = distinct(NEUTRAL, *changed) if likely else distinct(*changed, NEUTRAL)
        draft.reason = say("不 is usually light (neutral) between a verb and its result.")
    else:
        draft.tones = distinct(
            *changed, *[4] * (before.endswith("要") and draft.offset > 0 and draft.ends_word)
        )
        if 2 in changed:
            draft.tones_before_pause = (4,)
            draft.reason = say("Written 4, said 2, because a fourth tone follows 不.")
