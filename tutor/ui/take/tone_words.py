"""Tones and verdicts in plain words."""

from collections.abc import Sequence

from tutor.mandarin.judging.verdicts import SyllableVerdict, Verdict
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.ui.kit.theme import VERDICT_SYMBOLS
from tutor.ui.kit.translation import tr


def tone_shape(tone: int) -> str:
    return (tr("high, level"), tr("rising"), tr("low"), tr("falling"), tr("short, light"))[tone - 1]


def tone_label(tone: int) -> str:
    return tr("neutral") if tone == NEUTRAL else tr("tone {number}", number=tone)


def tone_name(tone: int) -> str:
    return tr("{tone} ({shape})", tone=tone_label(tone), shape=tone_shape(tone))


def flag_lines(syllable: Syllable, verdict: SyllableVerdict | None) -> tuple[str, str]:
    """The tone expected, and under it the tone heard."""
    if verdict is None:
        tone = syllable.tones[0]
        if tone != syllable.written:
            return tone_label(tone), tr("written {number}", number=syllable.written)
        return tone_label(tone), tone_shape(tone)
    accepted = verdict.verdict == "right" and verdict.heard in verdict.expected
    expected = verdict.heard if accepted and verdict.heard else verdict.expected[0]
    if verdict.start is None:
        heard = tr("not heard")
    elif verdict.verdict == "unsure":
        heard = tr("unsure")
    elif verdict.verdict == "right":
        heard = tr("right")
    elif verdict.heard is None or verdict.heard in verdict.expected:
        heard = tr("unclear")
    else:
        heard = (
            tr("heard neutral") if verdict.heard == NEUTRAL else tr("heard {number}", number=verdict.heard)
        )
    return f"{VERDICT_SYMBOLS[verdict.verdict]} {tone_label(expected)}", heard


def verdict_sentence(verdict: SyllableVerdict) -> str:
    expected = tone_name(verdict.expected[0])
    if verdict.start is None:
        return tr("This syllable was not heard.")
    if verdict.verdict == "right":
        return tr("Right.")
    if verdict.verdict == "unsure":
        return tr("Too close to call. Say it again, and aim for {expected}.", expected=expected)
    if verdict.heard is None or verdict.heard in verdict.expected:
        return tr("That was not a clear {expected}.", expected=expected)
    return tr("Expected {expected}, heard {heard}.", expected=expected, heard=tone_name(verdict.heard))


def summary(verdicts: Sequence[SyllableVerdict]) -> tuple[str, Verdict | None]:
    kinds = [each.verdict for each in verdicts]
    worst: Verdict = "wrong" if "wrong" in kinds else "unsure" if "unsure" in kinds else "right"
    if worst == "right":
        text = tr("Right") if len(kinds) == 1 else tr("All tones right")
    elif len(kinds) == 1:
        text = tr("Not quite") if worst == "wrong" else tr("Not sure")
    else:
        return tr("{right} of {total} right", right=kinds.count("right"), total=len(kinds)), None
    return f"{VERDICT_SYMBOLS[worst]} {text}", worst
