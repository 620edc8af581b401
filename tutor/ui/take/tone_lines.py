"""What is said about a Mandarin take under its headline, the most pressing first."""

from collections.abc import Sequence

from tutor.mandarin.judging.sound_wording import how_to_say, sound_sentence
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.judging.wording import tip_lines, verdict_sentence
from tutor.messages import Message
from tutor.speech.verdicts import VERDICT_SYMBOLS, Verdict
from tutor.ui.kit.translation import translated
from tutor.ui.take.syllable_strip import Tile


def tone_lines(tiles: Sequence[Tile]) -> list[str]:
    """A doubtful sound gets no line: its tile says so, and it holds nothing back."""
    judged = [(tile, tile.verdict) for tile in tiles if tile.verdict]

    def begun(verdict: Verdict, name: str = "") -> str:
        return f"{VERDICT_SYMBOLS[verdict]} {name}" if len(tiles) > 1 else ""

    def tones(verdict: Verdict) -> list[str]:
        return [
            begun(verdict, f"{tile.phonetic}: ") + _tone(each)
            for tile, each in judged
            if tile.tone == verdict
        ]

    sounds = [
        begun("wrong")
        + _joined(sound_sentence(each, zhuyin=tile.zhuyin), how_to_say(each, zhuyin=tile.zhuyin))
        for tile, each in judged
        if tile.sounds == "wrong"
    ]
    return [*tones("wrong"), *dict.fromkeys(sounds), *tones("unsure"), *_tips(tiles)]


def _tone(verdict: SyllableVerdict) -> str:
    # A syllable that was left out, or can't be judged, has only its advice to give.
    if verdict.advice and verdict.support is None:
        return translated(verdict.advice)
    return _joined(verdict_sentence(verdict), verdict.advice)


def _joined(*sentences: Message | None) -> str:
    return " ".join(translated(each) for each in sentences if each)


def _tips(tiles: Sequence[Tile]) -> list[str]:
    tips = [(tile.phonetic, tile.verdict.tip if tile.verdict else None) for tile in tiles]
    return list(map(translated, tip_lines(tips)))
