"""Tones and their verdicts in plain words, for the learner's window, the class table and reports alike."""

from collections.abc import Sequence

from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.messages import Message, say
from tutor.speech.verdicts import Verdict, verdict_name, worst


def tone_name(tone: int) -> Message:
    return say("neutral tone") if tone == NEUTRAL else say("tone {tone}", tone=tone)


def short_tone_name(tone: int) -> Message:
    """For under one syllable."""
    return say("neutral") if tone == NEUTRAL else tone_name(tone)


def tone_shape(tone: int) -> Message:
    return (say("high, level"), say("rising"), say("low"), say("falling"), say("short, light"))[tone - 1]


def described_tone(tone: int) -> Message:
    return say("{tone} ({shape})", tone=short_tone_name(tone), shape=tone_shape(tone))


def _heard_instead(verdict: SyllableVerdict) -> int | None:
    """None where no other tone was heard: the contour was none of them, or a poor one of the right tone."""
    return None if verdict.heard in verdict.expected else verdict.heard


def flag_lines(syllable: Syllable, verdict: SyllableVerdict | None) -> tuple[Message, Message]:
    """The tone expected, and under it the tone heard."""
    if verdict is None:
        tone = syllable.tones[0]
        below = (
            tone_shape(tone) if tone == syllable.written else say("written {number}", number=syllable.written)
        )
        return short_tone_name(tone), below
    accepted = verdict.verdict == "right" and verdict.heard in verdict.expected
    expected = short_tone_name(verdict.heard if accepted and verdict.heard else verdict.expected[0])
    if verdict.start is None:
        return expected, say("not heard")
    if verdict.verdict == "right" and verdict.sounds and verdict.sounds.verdict == "wrong":
        return expected, say("tone right")
    if verdict.verdict != "wrong":
        return expected, verdict_name(verdict.verdict)
    if (heard := _heard_instead(verdict)) is None:
        return expected, say("unclear")
    return expected, say("heard neutral") if heard == NEUTRAL else say("heard {number}", number=heard)


def verdict_sentence(verdict: SyllableVerdict) -> Message:
    expected = described_tone(verdict.expected[0])
    if verdict.start is None:
        return say("This syllable was not heard.")
    if verdict.verdict == "right":
        return say("The tone is right.") if verdict.sounds else say("Right.")
    if verdict.verdict == "unsure":
        return say("Too close to call. Say it again, and aim for {expected}.", expected=expected)
    if (heard := _heard_instead(verdict)) is None:
        return say("That was not a clear {expected}.", expected=expected)
    return say("Expected {expected}, heard {heard}.", expected=expected, heard=described_tone(heard))


def fault_name(expected: int, verdict: SyllableVerdict | None) -> Message:
    """What was wrong with a syllable, in words that many takes can share."""
    if verdict and verdict.start is None:
        return say("A syllable left out")
    if verdict is None or (heard := _heard_instead(verdict)) is None:
        return say("{expected} not said clearly", expected=tone_name(expected))
    return say("{expected} said as {heard}", expected=tone_name(expected), heard=tone_name(heard))


def tip_lines(tips: Sequence[tuple[str, Message | None]]) -> list[Message]:
    """From each syllable's spelling and tip. A tip that several earned is given once."""
    earned = {str(tip): tip for _, tip in tips if tip}.values()
    if len(tips) == 1:
        return [say("Tip: {tip}", tip=tip) for tip in earned]
    names = (dict.fromkeys(name for name, own in tips if own == tip) for tip in earned)
    return [
        say("Tip for {syllables}: {tip}", syllables=", ".join(own), tip=tip)
        for own, tip in zip(names, earned, strict=True)
    ]


def plot_caption(spelling: str, verdict: SyllableVerdict | None) -> Message | str:
    """A plot is of tones. Its tick goes by the tone's name where the syllable was not the one written."""
    if verdict and verdict.verdict == "right" and verdict.sounds and verdict.sounds.verdict == "wrong":
        return flag_lines(verdict.syllable, verdict)[0]
    return spelling


def summary(tones: Sequence[Verdict], sounds: Sequence[Verdict] = ()) -> tuple[Message, Verdict | None]:
    """A take's headline, and the verdict whose sign goes with it."""
    outcome, alone = worst(tones), len(tones) == 1
    if outcome == "right" and "wrong" in sounds:
        if alone:
            return say("Right tone, wrong sound"), "wrong"
        several = sounds.count("wrong") > 1
        return say("Right tones, wrong sounds") if several else say("Right tones, one wrong sound"), "wrong"
    if outcome == "right" and alone:
        return say("Right tone") if "unsure" in sounds else say("Right"), outcome
    if outcome == "right":
        return say("All tones right"), outcome
    if alone:
        return (say("Not quite"), "wrong") if "wrong" in (*tones, *sounds) else (say("Not sure"), outcome)
    return say("{right} of {total} tones right", right=tones.count("right"), total=len(tones)), None
