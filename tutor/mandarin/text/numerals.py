"""Arabic numerals in a Mandarin text, spelled out in characters."""

import re

from tutor.errors import PitchlineError
from tutor.mandarin.text.notation import LATIN, ZHUYIN
from tutor.messages import say

_DIGITS = str.maketrans("0123456789", "零一二三四五六七八九")
_NUMBER = re.compile(
    rf"(?<![{LATIN}{ZHUYIN}0-9])(?<![uU]:)([0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])|[0-9]+)(\.[0-9]+)?(%?)"
)
# Before these, 2 counts things and is liǎng; before 月, 号 or 楼 it names one and is èr.
_COUNTED = re.compile(
    "[个個位只隻本张張件条條杯瓶碗块塊毛元岁歲天次遍点點种種辆輛家名人周週斤口双雙份台百千万萬亿億倍]"
    "|分[钟鐘]|小[时時]|公[里斤]|年(?![级級])"
)
_LONGEST_AMOUNT = 9


def spell_numbers(text: str) -> str:
    if unclear := re.search(r"(?<![A-Za-z0-9:])[0-9]+[:/][0-9]+", text):
        raise PitchlineError(
            say("“{number}” can be read in several ways. Write it in characters.", number=unclear[0])
        )
    return _NUMBER.sub(_spelled, text)


def _spelled(match: re.Match[str]) -> str:
    from cn2an import an2cn  # slow to import, and few texts have digits

    whole, decimals, percent = match[1].replace(",", ""), match[2] or "", match[3]
    before, after = match.string[match.start() - 1 : match.start()], match.string[match.end() :][:4].lstrip()
    is_year = len(match[1]) == 4 and after.startswith("年") and whole[0] in "12"
    is_date = len(whole) == 2 and after[:1] in tuple("月日号號")
    if is_year or len(whole) > _LONGEST_AMOUNT or (whole[0] == "0" and not is_date):
        spelled = whole.translate(_DIGITS)
    elif whole == "2" and not decimals + percent and before != "第" and _COUNTED.match(after):
        spelled = "两"
    else:
        spelled = re.sub("^二(?=[千万亿])", "两", an2cn(int(whole)))
    return "百分之" * bool(percent) + spelled + decimals.replace(".", "点").translate(_DIGITS)
