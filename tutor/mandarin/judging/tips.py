"""A tip for a tone that is right, but has more of some fault than natives' tones have."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from msgspec import Struct

from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.faults import Fault, Reading, Style, readings_of, style_of
from tutor.mandarin.judging.verdicts import SyllableVerdict, decide
from tutor.messages import Message, say
from tutor.speech.models import read_calibration
from tutor.speech.profile import VoiceProfile

TIPS_FILE = "mandarin/tips.toml"
# A take is said syllable by syllable if this many of its joints, and this share, break for this long in all.
_LEAST_BREAKS, _BROKEN_SHARE, _BROKEN_SECONDS = 2, 0.7, 0.25
_TIPS_A_TAKE, _SYLLABLES_FOR_ONE_MORE = 2, 12

TIPS: dict[Fault, Message] = {
    "full_dip": say("Your voice came back up. Before another syllable, a third tone just stays low."),
    "dip": say("Your voice sank before it rose. Start in the middle and climb straight away."),
    "high_start": say("It started high. Start lower, in the middle of your voice, so there is room to rise."),
    "shallow_fall": say("It fell only a little. Start high and let it drop further, as in a firm “No!”"),
    "heavy": say("It was heavy for a neutral tone. Make it shorter and lighter."),
    "break": say("The syllables came one at a time. Run this one into the next, and join the others too."),
}


class Limit(Struct, frozen=True):
    """The size of a fault that few natives pass: `base`, plus a weight for each part of the setting."""

    base: float
    weights: dict[str, float]
    spread: float  # from natives' median size to the limit, on average

    def excess(self, reading: Reading) -> float:
        """In spreads, so that different faults can be ranked."""
        limit = self.base + sum(self.weights[name] * value for name, value in reading.setting.items())
        return (reading.size - limit) / self.spread


@cache
def _limits() -> dict[Style, dict[Fault, Limit]]:
    return read_calibration(TIPS_FILE, dict[Style, dict[Fault, Limit]])


def tips_for(hearing: Hearing, said: Sequence[SyllableVerdict], voice: VoiceProfile) -> list[Message | None]:
    """For each syllable said, whatever the strictness. A long take gets only its worst few."""
    limits = _limits()[style_of(hearing)]
    readings = readings_of(hearing, [each.expected for each in said], voice)
    over = [each for each in readings if each.audible and limits[each.fault].excess(each) > 0]
    # A tip shows only beside a tick, so those that the usual strictness would hide come last.
    ticked = sorted(
        (each for each in over if _ticks(said[each.row])),
        key=lambda each: (_ticks(said[each.row]) < 2, -limits[each.fault].excess(each)),
    )
    tips: dict[int, Message] = {}
    breaks = [each.row for each in ticked if each.fault == "break"]
    if breaks and _is_broken_up(readings, over):
        # A break inside a word is worse than any between words.
        worst = min(breaks, key=lambda row: (-_ticks(said[row]), said[row + 1].syllable.starts_word))
        tips[worst] = TIPS["break"]
    most = _TIPS_A_TAKE + len(said) // _SYLLABLES_FOR_ONE_MORE
    for each in ticked:
        if each.fault != "break" and len(tips) < most and _said_as_taught(said[each.row]):
            tips.setdefault(each.row, TIPS[each.fault])
    return [tips.get(row) for row in range(len(said))]


def _is_broken_up(readings: Sequence[Reading], over: Sequence[Reading]) -> bool:
    joints, breaks = ([each.size for each in some if each.fault == "break"] for some in (readings, over))
    return len(breaks) >= max(_LEAST_BREAKS, _BROKEN_SHARE * len(joints)) and sum(breaks) >= _BROKEN_SECONDS


def with_tips(
    hearing: Hearing, verdicts: Sequence[SyllableVerdict], voice: VoiceProfile
) -> list[SyllableVerdict]:
    """`verdicts`, which are of every syllable in the text, with the tips in their evidence."""
    tips = tips_for(hearing, [verdicts[index] for index in hearing.said], voice)
    tipped = list(verdicts)
    for index, tip in zip(hearing.said, tips, strict=True):
        if tip and (evidence := verdicts[index].evidence):
            tipped[index] = replace(verdicts[index], evidence=replace(evidence, tip=tip))
    return tipped


def _ticks(syllable: SyllableVerdict) -> int:
    return list(syllable.evidence.verdicts.values()).count("right") if syllable.evidence else 0


def _said_as_taught(syllable: SyllableVerdict) -> bool:
    return decide(syllable, "lenient").heard == syllable.expected[0]
