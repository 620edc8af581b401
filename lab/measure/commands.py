"""Do right tones show their pattern of Fujisaki commands, and lie in the natives' band?"""

from collections import defaultdict
from contextlib import suppress

import numpy as np

from lab.cores import on_all_cores
from lab.corpora.zh_natives import CORPORA, Split, Utterance, utterances
from lab.corpora.zh_tones import spoken
from lab.options import parser_for
from rig.rooms import padded
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.commands import PATTERNS, commands_by_syllable, shows_pattern, tone_commands
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.judging.voice import learn_voice
from tutor.mandarin.result import ToneResult
from tutor.mandarin.speaking.reference import style_of
from tutor.practice.tone_chart import right_outside_band, tone_chart, tone_overlay
from tutor.speech.track import semitones


def graded(clips: list[Utterance]) -> list[ToneGrade]:
    """One speaker's takes, with the profile of them all."""
    rng, hearings = np.random.default_rng(0), []
    for clip in clips:
        with suppress(PitchlineError):
            hearings.append(listen(padded(clip.samples, 0.3, 0.3, rng), spoken(clip)))
    profile = learn_voice(hearings)
    return [judge(hearing, profile) for hearing in hearings]


def grades_of(split: Split, budget: float) -> list[ToneGrade]:
    by_speaker = defaultdict(list)
    for clip in (clip for corpus in CORPORA for clip in utterances(corpus, budget, split)):
        by_speaker[clip.speaker].append(clip)
    return [grade for grades in on_all_cores(graded, zip(by_speaker.values())) for grade in grades]


def report(grades: list[ToneGrade]) -> None:
    shown, errors = defaultdict(list), defaultdict(list)
    for grade in grades:
        style, spans = style_of([v.syllable for v in grade.syllables]), [v.span for v in grade.syllables]
        commands = tone_commands(grade.pitch.hertz, spans, grade.profile)
        if commands.accents:
            off = semitones(commands.contour(grade.pitch.times)) - semitones(grade.pitch.hertz)
            errors[style].append(np.sqrt(np.nanmean(off**2)))
        for verdict, sizes in zip(grade.syllables, commands_by_syllable(commands, spans), strict=True):
            if verdict.verdict == "right" and verdict.heard in PATTERNS:
                shown[style, verdict.heard].append(bool(sizes) and shows_pattern(verdict.heard, *sizes))
    for style, found in errors.items():
        tones = (f"tone {t}: {np.mean(shown[style, t]):.1%} of {len(shown[style, t])}" for t in PATTERNS)
        print(f"{style}: {', '.join(tones)}; median RMS {np.median(found):.2f} semitones")


def report_band(grades: list[ToneGrade]) -> None:
    counts = defaultdict(list)
    for grade in grades:
        syllables = [each.syllable for each in grade.syllables]
        result = ToneResult(text="", syllables=grade.syllables, pitch=grade.pitch, profile=grade.profile)
        chart = tone_chart(syllables)
        outside = right_outside_band(chart, tone_overlay(chart, result, commands=False), result)
        counts[style_of(syllables)] += [
            at in outside for at, v in enumerate(grade.syllables) if v.verdict == "right"
        ]
    for style, found in counts.items():
        print(f"{style}: {np.mean(found):.1%} of {len(found)} right syllables run above or below the band")


if __name__ == "__main__":
    parser = parser_for(__doc__, budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    found = grades_of(options.split, options.budget)
    report(found)
    report_band(found)
