"""Our own grader listens to a model before a learner does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from tutor.audio.files import decode_audio, encode_audio
from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.commands import PATTERNS, commands_by_syllable, shows_pattern, tone_commands
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.sounds import with_sounds
from tutor.mandarin.judging.verdicts import SyllableVerdict, ToneGrade
from tutor.mandarin.speaking.bundle import SUFFIX, key_of
from tutor.mandarin.speaking.manner import USUAL, Manner, varied
from tutor.mandarin.speaking.speakers import Speaker
from tutor.mandarin.speaking.synthesis import synthesised
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.profile import VoiceProfile
from tutor.speech.synthesiser import Synthesiser
from tutor.speech.track import Floats, Span, frame_at

Plan = tuple[Sequence[Span | None], Floats]  # the syllables' times, and the level given every `STEP`

# What a flaw weighs: it would teach an error, the tone or the sounds are in doubt, or it could be better.
WRONG, DOUBTFUL_TONE, DOUBTFUL_SOUND, BLEMISH = 100, 20, 5, 1
_LEAST_VOICED, _MOST_OFF = 0.7, 0.38  # a share of the final, and Chao levels RMS: a semitone


@dataclass(frozen=True, eq=False)
class Audition:
    grade: ToneGrade | None  # None if it was not heard as this text
    tone_flaws: tuple[int, ...]
    sound_flaws: tuple[int, ...]

    @property
    def spans(self) -> list[Span | None]:
        return [each.span for each in self.grade.syllables] if self.grade else []

    @property
    def worst(self) -> list[int]:
        """Each syllable's gravest flaw."""
        return list(map(max, self.tone_flaws, self.sound_flaws, strict=True))


@dataclass(frozen=True, eq=False)
class Reading:
    """The synthesiser's best so far."""

    content: bytes
    manner: Manner
    tone_flaws: tuple[int, ...]
    sound_flaws: tuple[int, ...]
    tries: int

    @property
    def flaws(self) -> int:
        return sum(self.tone_flaws) + sum(self.sound_flaws)

    @property
    def worst(self) -> int:
        return max(*self.tone_flaws, *self.sound_flaws)


def auditioned(samples: Samples, syllables: Sequence[Syllable]) -> Audition:
    """As a new learner's take would be graded."""
    try:
        hearing = listen(samples, syllables)
    except PitchlineError:
        return Audition(None, (0,) * len(syllables), (2 * WRONG,) * len(syllables))
    grade = with_sounds(judge(hearing, VoiceProfile()), hearing)
    tones = {"right": 0, "unsure": DOUBTFUL_TONE, "wrong": WRONG}
    sounds = tones | {"unsure": DOUBTFUL_SOUND}
    # A lone neutral tone is heard but can't be judged.
    judged = [each.expected for each in grade.syllables] != [(NEUTRAL,)]
    return Audition(
        grade,
        tuple(tones[each.verdict] * judged for each in grade.syllables),
        tuple(sounds[each.sounds.verdict] if each.sounds else WRONG for each in grade.syllables),
    )


def improved(
    best: Reading | None,
    syllables: Sequence[Syllable],
    speaker: Speaker,
    synthesiser: Synthesiser,
    *,
    first: Manner = USUAL,
    unlike: Sequence[Sequence[Syllable]] = (),
) -> Reading:
    """After one more try. It is heard as it will be played, which is after compression."""
    tries = best.tries if best else 0
    random = Random(f"{key_of(syllables)} {tries}")
    manner = varied(best.manner, best.tone_flaws, best.sound_flaws, random) if best else first
    sound, levels = synthesised(syllables, speaker, synthesiser, manner)
    reading = reading_of(
        encode_audio(sound.samples, SUFFIX), syllables, speaker, (sound.spans, levels), unlike
    )
    better = best if best and best.flaws < reading.flaws else replace(reading, manner=manner)
    return replace(better, tries=tries + 1)


def reading_of(
    content: bytes,
    syllables: Sequence[Syllable],
    speaker: Speaker,
    plan: Plan | None = None,
    unlike: Sequence[Sequence[Syllable]] = (),
) -> Reading:
    """Its tones have blemishes for a tip, a hidden pattern of commands, and straying from the `plan`.

    A sound is in doubt if it would also pass in one of the texts that it must be `unlike`.
    """
    heard = auditioned(samples := decode_audio(content, "model"), syllables)
    sound_flaws = list(heard.sound_flaws)
    for rival in unlike:
        for place, flaw in enumerate(auditioned(samples, rival).sound_flaws):
            sound_flaws[place] += DOUBTFUL_SOUND * (rival[place].base != syllables[place].base and not flaw)
    tone_flaws = np.array(heard.tone_flaws)
    if grade := heard.grade:
        commands = tone_commands(grade.pitch.hertz, heard.spans, speaker.profile)
        sizes = commands_by_syllable(commands, heard.spans)
        tone_flaws += BLEMISH * np.array(list(map(_blemishes, grade.syllables, sizes, strict=True)))
        if plan:
            tone_flaws += BLEMISH * _strays(speaker.profile.to_chao(grade.pitch.hertz), *plan)
    return Reading(content, USUAL, tuple(tone_flaws.tolist()), tuple(sound_flaws), tries=0)


def _blemishes(verdict: SyllableVerdict, sizes: tuple[float, ...]) -> int:
    tone = verdict.syllable.tones[0]
    hidden = tone in PATTERNS and not (sizes and shows_pattern(tone, *sizes))
    return hidden + bool(verdict.evidence and verdict.evidence.tip)


def _strays(said: Floats, spans: Sequence[Span | None], levels: Floats) -> NDArray[np.bool_]:
    off, found = np.resize(said, len(levels)) - levels, []
    for start, end in filter(None, spans):
        frames = slice(frame_at(start), frame_at(end))
        own = off[frames][np.isfinite(levels[frames])]
        found.append(np.isfinite(own).mean() < _LEAST_VOICED or np.sqrt(np.nanmean(own**2)) > _MOST_OFF)
    return np.array(found)
