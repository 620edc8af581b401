"""Measure what people do at a microphone: repeats, a model from a loudspeaker, a television, wrong sounds.

A scene counts the syllables that are right, or wrong, when the learner says the text once in a quiet room.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from lab.corpora.zh_natives import CORPORA, Split, utterances
from lab.corpora.zh_tones import spoken
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from rig import rooms
from rig.planting import counts, with_confused_sound
from tutor.audio.samples import RATE, Samples, excerpt
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import HOP, STEP, frame_power

Rng = np.random.Generator
Prompt = tuple[Syllable, ...]


@dataclass(frozen=True, eq=False)
class Reading:
    """One speaker's text, trimmed."""

    prompt: Prompt
    right: Samples
    wrong: Samples  # with other tones
    broken: Samples  # the start of `wrong`
    halves: tuple[Samples, Samples]  # `right`, cut between two syllables
    split: Split


def _trimmed(samples: Samples) -> Samples:
    power = frame_power(samples)
    first, last = np.flatnonzero(power > power.max() * 10**-3.5)[[0, -1]]
    return samples[max(0, first - 2) * HOP : (last + 3) * HOP]


def _mirrored(samples: Samples) -> Samples:
    hertz = track_pitch(samples).hertz
    return resynthesize(samples, np.nanmedian(hertz) ** 2 / hertz, own_hertz=hertz)


def _at(samples: Samples, decibels: float = 0.0) -> Samples:
    return samples * np.float32(0.1 * 10 ** (decibels / 20) / rooms.speech_level(samples))


def readings(corpus: str, split: Split, count: int) -> list[Reading]:
    """A wrong lone syllable is the speaker's own in another tone; a longer text has its melody mirrored."""
    rng, clips, found = np.random.default_rng(0), utterances(corpus, split=split), list[Reading]()
    for index in rng.permutation(len(clips)):
        clip, prompt = clips[index], spoken(clips[index])
        others = [
            other
            for other in clips * (len(prompt) == 1)
            if (other.speaker, other.pinyin[0][:-1]) == (clip.speaker, clip.pinyin[0][:-1])
            and other.pinyin != clip.pinyin
        ]
        try:
            spans = listen(rooms.padded(clip.samples, 0.3, 0.3, rng), prompt).spans * STEP - 0.3
        except PitchlineError:
            continue
        right = excerpt(clip.samples, max(0, spans[0, 0] - 0.03), spans[-1, 2] + 0.03)
        wrong = _trimmed(others[rng.integers(len(others))].samples) if others else _mirrored(right)
        # A word breaks off after a syllable, and a lone syllable just into its vowel.
        cut = spans[rng.integers(len(spans) - 1), 2] if len(spans) > 1 else spans[0, 1] + 0.05
        right, wrong, at = _at(right), _at(wrong), round((cut - max(0, spans[0, 0] - 0.03)) * RATE)
        broken = (wrong if len(spans) > 1 else right)[:at]
        found.append(Reading(prompt, right, wrong, broken, (right[:at], right[at:]), split))
        if len(found) == count:
            break
    return found


def _take(rng: Rng, *parts: Samples, gap: tuple[float, float] = (0.3, 1.0)) -> Samples:
    spaced = [np.pad(part, (0, round(rng.uniform(*gap) * RATE))) for part in parts[:-1]]
    return rooms.padded(np.concatenate([*spaced, parts[-1]]), 0.3, 0.4, rng)


def _once(reading: Reading, rng: Rng) -> Samples:
    return _take(rng, reading.right)


def _model(reading: Reading, rng: Rng) -> Samples:
    """In the learner's own voice, so that only its level tells. Half have a small loudspeaker's sound."""
    sound = np.pad(reading.right, (0, RATE // 10))
    if rng.random() < 0.5:
        sound = rooms.reverberant(rooms.filtered(sound, (250, 6000), "bandpass", 2), 0.35, 3, rng)
    return _at(sound, -15)


@cache
def _programme(split: Split) -> Samples:
    clips = utterances("zh-sentences", split=split)[:40]
    return np.concatenate([_at(_trimmed(clip.samples)) for clip in clips])


def _with_television(
    samples: Samples, split: Split, rng: Rng, seconds: float, decibels: int = -20
) -> Samples:
    take = rooms.padded(samples, *rng.uniform(0.5, 1, 2) * seconds, rng)
    return take + _at(rooms.stretch_of(_programme(split), len(take), rng), decibels)


def _one_half_quiet(reading: Reading, rng: Rng, gap: float) -> Samples:
    quiet = rng.integers(2)
    return _take(
        rng, *(_at(half, -15 * (index == quiet)) for index, half in enumerate(reading.halves)), gap=(gap, gap)
    )


Scene = Callable[[Reading, Rng], Samples]
ENDS_RIGHT: dict[str, Scene] = {
    "Said twice": lambda said, rng: _take(rng, said.right, said.right),
    "Twice, 0.1 s apart": lambda said, rng: _take(rng, said.right, said.right, gap=(0.04, 0.04)),
    "Three times, ever quieter": lambda said, rng: _take(
        rng, said.right, _at(said.right, -3), _at(said.right, -6), gap=(0.2, 2)
    ),
    "Wrong, then right": lambda said, rng: _take(rng, said.wrong, said.right),
    "Right, then broken off": lambda said, rng: _take(rng, said.right, said.broken),
    "Broken off, then right": lambda said, rng: _take(rng, said.broken, said.right),
    "The model at -15 dB, then right": lambda said, rng: _take(rng, _model(said, rng), said.right),
    "Television at -20 dB": lambda said, rng: _with_television(said.right, said.split, rng, 1.5),
    "Television at -20 dB, 3 to 6 s either side": lambda said, rng: _with_television(
        said.right, said.split, rng, 6
    ),
    "Television at -12 dB": lambda said, rng: _with_television(said.right, said.split, rng, 1.5, -12),
}
QUIET_SYLLABLES: dict[str, Scene] = {
    "One syllable at -15 dB": lambda said, rng: _one_half_quiet(said, rng, 0),
    "One at -15 dB, across a pause": lambda said, rng: _one_half_quiet(said, rng, 0.5),
}
ENDS_WRONG: dict[str, Scene] = {
    "Right, then wrong": lambda said, rng: _take(rng, said.right, said.wrong),
    "The model at -15 dB, then wrong": lambda said, rng: _take(rng, _model(said, rng), said.wrong),
    "Wrong, then the model at -15 dB": lambda said, rng: _take(rng, said.wrong, _model(said, rng)),
    "Wrong, with a television at -20 dB": lambda said, rng: _with_television(
        said.wrong, said.split, rng, 1.5
    ),
}


def verdicts(samples: Samples, prompt: Prompt) -> list[str]:
    """Of the syllables that count. A refusal gives each its status."""
    try:
        found: list[str] = [each.verdict for each in judge(listen(samples, prompt), VoiceProfile()).syllables]
    except PitchlineError as refusal:
        found = [refusal.status] * len(prompt)
    return [verdict for verdict, syllable in zip(found, prompt, strict=True) if counts(syllable)]


def _row(name: str, found: np.ndarray) -> None:
    kinds = "right", "wrong", "too_noisy", "text_mismatch"
    print(
        f"| {name} | {len(found)} | " + " | ".join(f"{np.mean(found == kind):.1%}" for kind in kinds) + " |"
    )


def _all(said: list[Reading], scene: Scene) -> np.ndarray:
    rng = np.random.default_rng(1)
    return np.array([verdict for each in said for verdict in verdicts(scene(each, rng), each.prompt)])


def _scenes(said: list[Reading], scenes: dict[str, Scene], once: Scene, verdict: str) -> None:
    alone = _all(said, once) == verdict
    for name, scene in scenes.items() if said else ():
        _row(name, _all(said, scene)[alone])


def report(split: Split, budget: float) -> None:
    for corpus, count in zip(CORPORA, (400, 400, 100), strict=True):
        said, rng = readings(corpus, split, round(count * budget)), np.random.default_rng(2)
        print(f"\n| {corpus} | Syllables | Right | Wrong | Another voice or noise | Another text |")
        print("|---" * 6 + "|")
        _scenes(said, ENDS_RIGHT, _once, "right")
        _scenes([each for each in said if len(each.prompt) == 2], QUIET_SYLLABLES, _once, "right")
        _scenes(said, ENDS_WRONG, lambda each, rng: _take(rng, each.wrong), "wrong")
        prompts = {
            "A confusable sound": [with_confused_sound(each.prompt, rng) for each in said],
            "Other words": [said[index].prompt for index in rng.integers(len(said), size=len(said))],
        }
        for name, asked in prompts.items():
            changed = [
                replace(each, prompt=prompt)
                for each, prompt in zip(said, asked, strict=True)
                if [one.base for one in prompt] != [one.base for one in each.prompt]
            ]
            _row(name, _all(changed, _once))


if __name__ == "__main__":
    parser = parser_for(__doc__, budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    Workshop().call("lab.measure.microphone:report", mandarin_twin(1, options.split), **vars(options))
