"""Third-tone sandhi, with every grouping that a native speaker might choose.

Inside a word's innermost group a third tone must rise before another. Between groups it must rise only if
the next one stays a third tone, and there is no room for a break: each side of a break needs two syllables.
"""

from tutor.mandarin.text.phrase import Draft, distinct
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say

# Their neutral tone hides a third tone, which still makes the first syllable rise.
_RISES_BEFORE_NEUTRAL = {("xiao", "jie"), ("na", "li"), ("xiang", "xiang"), ("zou", "zou"), ("deng", "deng")}
_STAYS_LOW_BEFORE_NEUTRAL = {"耳朵", "马虎"}
_DOUBLED_NOUNS = "姐奶姥嫂婶宝痒"


def apply_third_tone_sandhi(phrase: list[Draft]) -> None:
    underlying = [draft.tones for draft in phrase]
    for index in range(len(phrase) - 2, -1, -1):
        draft = phrase[index]
        if 3 not in draft.tones:
            continue
        spoken = _spoken(phrase, index, underlying[index + 1])
        if spoken == (3,):
            continue
        draft.tones = distinct(*(new for tone in draft.tones for new in (spoken if tone == 3 else (tone,))))
        draft.tones_before_pause = () if 3 in draft.tones else (3,)
        if underlying[index][0] == 3:
            draft.reason = (
                say("Written 3, said 2, because a third tone follows.")
                if spoken == (2,)
                else say("Written 3, said 2 or 3: it depends on how you group the third tones.")
            )


def _spoken(phrase: list[Draft], index: int, next_tones: tuple[int, ...]) -> tuple[int, ...]:
    """What a third tone becomes. `next_tones` are those of the next syllable before its own sandhi."""
    draft, following = phrase[index], phrase[index + 1]
    if following.written == NEUTRAL:
        doubled = draft.hanzi != "" and draft.hanzi == following.hanzi
        if (doubled and draft.simplified not in _DOUBLED_NOUNS) or (
            (draft.base, following.base) in _RISES_BEFORE_NEUTRAL
        ):
            return (2,)
        if draft.simplified + following.simplified in _STAYS_LOW_BEFORE_NEUTRAL:
            return (3, 2)
    if 3 not in next_tones:
        return (3,)
    # 哪里 and 手里 rise whether 里 is light or not; in 好好 and 马马虎虎 it depends on the second syllable.
    rises_anyway = draft.tight and next_tones == (3, NEUTRAL) and draft.hanzi != following.hanzi
    if next_tones != (3,) and not rises_anyway:
        return (2, 3) if next_tones[0] in (3, NEUTRAL) else (3, 2)
    if draft.tight:
        return (2,)
    if 2 in following.tones:
        return (3, 2) if following.tones[0] == 2 else (2, 3)
    return (2, 3) if _may_break_after(phrase, index) else (2,)


def _may_break_after(phrase: list[Draft], index: int) -> bool:
    draft, previous = phrase[index], phrase[index - 1]
    if index == 0 or index + 2 >= len(phrase) or not phrase[index + 1].starts_word:
        return False
    # A word of one syllable can close a group by leaning on the one before: 给我, 我想, 七点.
    return (
        not draft.starts_word
        or (draft.simplified in "我你" and previous.tag in ("v", "p"))
        or (draft.simplified in "想有也" and previous.tag == "r" and previous.alone)
        or (draft.tag in ("m", "q") and previous.tag == "m")
    )
