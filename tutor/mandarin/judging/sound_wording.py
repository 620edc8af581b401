"""Verdicts on initials and finals in plain words, for the learner's window, the class table and reports."""

from tutor.mandarin.judging.sound_advice import sound_advice
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.result import SoundCheck
from tutor.mandarin.text.contrasts import Contrast, contrast
from tutor.mandarin.text.spelling import to_marked, to_zhuyin, without_erhua
from tutor.messages import Message, say

REGIONAL_ACCENTS = say(
    "Southern and Taiwan accents may say z, c and s for zh, ch and sh, and l for r, "
    "and swap n with l, f with h, in with ing, and en with eng."
)


def sound_check_name(check: SoundCheck) -> Message:
    return {
        "standard": say("Standard Mandarin"),
        "regional": say("Accept regional accents"),
        "off": say("Off: judge tones only"),
    }[check]


def _heard_instead(verdict: SyllableVerdict) -> str | None:
    sounds = verdict.sounds
    return sounds.heard if sounds and sounds.heard != verdict.syllable.base else None


def wrong_sound(verdict: SyllableVerdict) -> Contrast | None:
    """What progress and classes count. None unless the sounds were wrong and another syllable was heard."""
    heard = _heard_instead(verdict)
    if heard and verdict.sounds and verdict.sounds.verdict == "wrong":
        return contrast(verdict.syllable.base, heard)
    return None


def contrast_name(found: Contrast | None, *, zhuyin: bool = False) -> Message:
    """What was wrong with a sound, in words that many takes can share: "x said as sh"."""
    if found is None:
        return say("A sound not said clearly")
    wanted, heard = found.spelled(zhuyin=zhuyin)
    if not heard:
        return say("{sound} left out", sound=wanted)
    if not wanted:
        return say("{sound} added", sound=heard)
    return say("{expected} said as {heard}", expected=wanted, heard=heard)


def _spelled(base: str, verdict: SyllableVerdict, zhuyin: bool) -> str:
    """With the text's tone only if that was said: a mark would otherwise claim what was not heard."""
    if verdict.verdict == "right":
        return (to_zhuyin if zhuyin else to_marked)(base, verdict.syllable.written)
    return to_zhuyin(base) if zhuyin else base.replace("v", "ü")


def heard_sounds(verdict: SyllableVerdict, *, zhuyin: bool = False) -> Message:
    """Of a syllable whose sounds were wrong: "heard shí, not xí"."""
    wanted, heard = verdict.syllable.base, _heard_instead(verdict)
    if heard is None:
        return say("not a clear {expected}", expected=_spelled(wanted, verdict, zhuyin))
    if without_erhua(wanted) != without_erhua(heard):
        wanted, heard = without_erhua(wanted), without_erhua(heard)
    return say(
        "heard {heard}, not {expected}",
        heard=_spelled(heard, verdict, zhuyin),
        expected=_spelled(wanted, verdict, zhuyin),
    )


def sound_flag(verdict: SyllableVerdict, *, zhuyin: bool = False) -> Message:
    """For under one syllable, after the sign of its sounds' verdict."""
    if wrong_sound(verdict) and (heard := _heard_instead(verdict)):
        return say("heard {syllable}", syllable=_spelled(heard, verdict, zhuyin))
    return say("sounds")


def sound_sentence(verdict: SyllableVerdict, *, zhuyin: bool = False) -> Message | None:
    """None where the sounds were not checked."""
    if verdict.sounds is None:
        return None
    return {
        "right": say("Sounds: right."),
        "unsure": say("Sounds: too close to call."),
        "wrong": say("Sounds: {heard}.", heard=heard_sounds(verdict, zhuyin=zhuyin)),
    }[verdict.sounds.verdict]


def how_to_say(verdict: SyllableVerdict, *, zhuyin: bool = False) -> Message | None:
    """The advice on a wrong sound, in the learner's spelling."""
    if zhuyin and wrong_sound(verdict) and (heard := _heard_instead(verdict)):
        return sound_advice(verdict.syllable.base, heard, zhuyin=True)
    return verdict.sounds.advice if verdict.sounds else None
