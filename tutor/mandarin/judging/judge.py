"""Tone verdicts for a take that has been listened to."""

from dataclasses import replace

from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.clues import expected_tones
from tutor.mandarin.judging.evidence import evidence_of, tone_probabilities
from tutor.mandarin.judging.tips import with_tips
from tutor.mandarin.judging.verdicts import SyllableVerdict, ToneGrade, decide
from tutor.mandarin.judging.voice import voice_after, voice_to_judge_by
from tutor.messages import say
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP
from tutor.speech.verdicts import Strictness


def unjudged(hearing: Hearing) -> list[SyllableVerdict]:
    """Every syllable, with its time and its expected tones if it was said, for a judge to add to."""
    advice = say("This syllable was not heard.")
    verdicts = [SyllableVerdict(syllable, syllable.tones, advice=advice) for syllable in hearing.syllables]
    for index, span, expected in zip(hearing.said, hearing.spans, expected_tones(hearing), strict=True):
        start, _, end = (span * STEP).tolist()
        verdicts[index] = SyllableVerdict(hearing.syllables[index], expected, start=start, end=end)
    return verdicts


def judge(hearing: Hearing, profile: VoiceProfile, *, strictness: Strictness = "standard") -> ToneGrade:
    voice = voice_to_judge_by(hearing, profile)
    probabilities = tone_probabilities(hearing, voice)
    verdicts = unjudged(hearing)
    for index, evidence in zip(hearing.said, evidence_of(hearing, voice, probabilities), strict=True):
        verdicts[index] = decide(replace(verdicts[index], evidence=evidence), strictness)
    verdicts = with_tips(hearing, verdicts, voice)
    return ToneGrade(tuple(verdicts), hearing.pitch, *voice_after(hearing, profile, probabilities))
