"""A model for any Mandarin text, from the best of the voices that this computer has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.files import read_audio
from tutor.audio.samples import RATE, Samples
from tutor.errors import PitchlineError
from tutor.mandarin.speaking.assembly import assembled, hummed
from tutor.mandarin.speaking.voices import Voice, installed_voices
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.messages import say
from tutor.speech.profile import VoiceProfile
from tutor.speech.sound import ModelSound, voice_credit
from tutor.speech.track import Span

_MARGIN = RATE // 10


def sample_of(key: str, folders: Sequence[str]) -> ModelSound:
    """Something that one voice says, to know it by."""
    for voice in installed_voices(folders):
        if voice.key == key:
            path = voice.files.get("ma1") or next(iter(voice.files.values()))
            return ModelSound(read_audio(path), (), "recorded", voice_credit(voice.credit))
    raise PitchlineError(say("That voice's recordings are no longer there. Add its folder again."))


def models_of(
    texts: Sequence[Sequence[Syllable]], folders: Sequence[str], preferred: str
) -> list[ModelSound]:
    voices = installed_voices(folders, preferred)
    return [spoken_by(syllables, voices) for syllables in texts]


def spoken_by(syllables: Sequence[Syllable], voices: Sequence[Voice]) -> ModelSound:
    """The first rendering in which our own grader hears all right, and failing that the best there is.

    A recording is played only if it passes: its name may hide another reading. An assembled model has the
    reference contour whatever the grader makes of its joins. With no voice for the text, it is hummed.
    """
    best, best_marks, count = None, (-1, 0), len(syllables)
    for model in renderings(syllables, voices):
        if best and best.kind != model.kind:
            break
        right, clear, spans = heard_right(model.samples, syllables)
        if (right == count or model.kind == "assembled") and (right, clear) > best_marks:
            best, best_marks = replace(model, spans=model.spans or spans), (right, clear)
        if best_marks == (count, count):
            break
    if best:
        return best
    samples, spans = hummed(syllables)
    return ModelSound(samples, spans, "hummed", say("No installed voice has this, so its melody is hummed."))


def renderings(syllables: Sequence[Syllable], voices: Sequence[Voice]) -> Iterator[ModelSound]:
    """Whole recordings first, then assembled ones. A recording's spans are not known yet."""
    for voice in voices:
        if path := voice.recording_of(syllables):
            try:
                yield ModelSound(
                    np.pad(read_audio(path), _MARGIN), (), "recorded", voice_credit(voice.credit)
                )
            except PitchlineError:
                continue
    for voice in voices:
        if made := assembled(syllables, voice):
            credit = say(
                "Assembled from single syllables on the reference melody. Voice: {name}.", name=voice.credit
            )
            yield ModelSound(*made, "assembled", credit)


def heard_right(samples: Samples, syllables: Sequence[Syllable]) -> tuple[int, int, tuple[Span | None, ...]]:
    """How many syllables the grader passes, how many have sounds beyond doubt, and where it finds each."""
    from tutor.mandarin.hearing.listener import listen
    from tutor.mandarin.judging.judge import judge
    from tutor.mandarin.judging.sounds import with_sounds

    try:
        hearing = listen(samples, syllables)
    except PitchlineError:
        return 0, 0, ()
    verdicts = with_sounds(judge(hearing, VoiceProfile()), hearing).syllables
    sounds = [v.sounds and v.sounds.verdict for v in verdicts]
    # A lone neutral tone is heard but can't be judged.
    lone_neutral = [v.expected for v in verdicts] == [(NEUTRAL,)]
    tones = (v.verdict == "right" or lone_neutral for v in verdicts)
    right = sum(tone and sound != "wrong" for tone, sound in zip(tones, sounds, strict=True))
    return right, sounds.count("right"), tuple(v.span for v in verdicts)
