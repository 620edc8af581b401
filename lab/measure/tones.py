"""Measure the tone grader on held-out speakers, as Markdown tables."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import get_args

import numpy as np
import parselmouth

from lab.corpora.noise import backgrounds
from lab.corpora.zh_natives import Split, Utterance, utterances
from lab.corpora.zh_tones import spoken
from lab.measure import takes as made
from lab.measure.outcomes import HEADER, Judge, outcomes
from lab.measure.takes import Take, by_speaker, heard, in_quiet, takes_of
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from rig import rooms
from tutor.audio.samples import RATE, Samples, duration, excerpt
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.sounds import with_sounds
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.judging.voice import NEW_VOICE, learn_voice
from tutor.mandarin.judging.wei import judge_wei
from tutor.mandarin.result import Normalization
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.resynthesis import slowed
from tutor.speech.track import STEP
from tutor.speech.verdicts import Strictness

rng = np.random.default_rng(0)


@dataclass(frozen=True)
class HeldOut:
    split: Split
    budget: float

    def of(self, corpus: str) -> list[Utterance]:
        return utterances(corpus, self.budget, self.split)


def _padded(samples: Samples) -> Samples:
    return rooms.padded(samples, 0.3, 0.3, rng)


def with_profile(hearings: list[Hearing], strictness: Strictness = "standard") -> list[ToneGrade]:
    profile = learn_voice(hearings)
    return [judge(hearing, profile, strictness=strictness) for hearing in hearings]


def as_first_takes(hearings: list[Hearing]) -> list[ToneGrade]:
    return [judge(hearing, NEW_VOICE) for hearing in hearings]


def after_drilling(tone: int) -> Judge:
    def judged(hearings: list[Hearing]) -> list[ToneGrade]:
        drill = [hearing for hearing in hearings if hearing.syllables[0].written == tone][:25]
        profile = learn_voice(drill)
        return [judge(hearing, profile) for hearing in hearings]

    return judged


@cache
def quiet_takes(held_out: HeldOut, corpus: str) -> list[Take]:
    return takes_of(held_out.of(corpus))


def _other_voice(clip: Utterance, formants: float, pitch: float) -> Samples:
    sound = parselmouth.Sound(in_quiet(clip), RATE)
    changed = parselmouth.praat.call(sound, "Change speaker", 60, 600, formants, pitch, 1, 1)
    return changed.values[0].astype(np.float32)


def _rooms(held_out: HeldOut) -> dict[str, Callable[[Utterance], Samples]]:
    voices = [clip.samples for clip in held_out.of("zh-sentences")]
    babble = rooms.babble(voices, 6, rng)
    street = rooms.stretch_of(backgrounds()["city"], len(babble), rng)
    cafe = rooms.mixed(rooms.reverberant(rooms.babble(voices, 12, rng), 0.7, -3, rng), street, 6)
    for at in rng.integers(len(cafe) - RATE, size=90):
        cafe[at : at + RATE // 5] += rooms.knock(rng) * cafe.std() * 6

    def under(noise: Samples) -> Callable[[Utterance], Samples]:
        return lambda clip: rooms.mixed(
            samples := in_quiet(clip), rooms.stretch_of(noise, len(samples), rng), 10
        )

    return {
        "Babble at 10 dB": under(babble),
        "Made-up café at 10 dB": under(cafe),
        "8 kHz headset": lambda clip: rooms.headset(in_quiet(clip)),
        "Laptop across a desk": lambda clip: rooms.laptop(in_quiet(clip), rng),
    }


def syllables(held_out: HeldOut) -> None:
    takes = quiet_takes(held_out, "zh-syllables")
    results = outcomes(takes, with_profile)
    print(results.row("Single syllables"))
    for speaker in sorted(set(results.speaker)):
        print(results.where(results.speaker == speaker).row(f"- {speaker}"))
    print(outcomes(takes, as_first_takes).row("Each as a first take"))
    for tone in range(1, 5):
        print(outcomes(takes, after_drilling(tone)).row(f"Profile of 25 takes of tone {tone}"))
    for strictness in ("lenient", "strict"):
        print(outcomes(takes, partial(with_profile, strictness=strictness)).row(strictness.title()))


def noise(held_out: HeldOut) -> None:
    corpus = held_out.of("zh-syllables")
    for name, record in _rooms(held_out).items():
        print(outcomes(takes_of(corpus, record), with_profile).row(name))


def voices(held_out: HeldOut) -> None:
    corpus = held_out.of("zh-syllables")[::3]
    register = {take.clip.speaker: [] for take in quiet_takes(held_out, "zh-syllables")}
    for take in quiet_takes(held_out, "zh-syllables"):
        register[take.clip.speaker] += [take.hearing] if take.hearing else []
    hertz = {speaker: learn_voice(hearings).median_hz for speaker, hearings in register.items()}
    print("Median pitch:", {speaker: round(value) for speaker, value in hertz.items()})
    for name, median, formants in [("Child", 300, 1.25), ("Deep voice", 85, 0.9)]:
        takes = takes_of(corpus, lambda clip: _other_voice(clip, formants, median / hertz[clip.speaker]))  # noqa: B023
        print(outcomes(takes, with_profile).row(f"{name}: shifted to {median} Hz, formants × {formants}"))


def _connected(held_out: HeldOut, corpus: str, name: str) -> None:
    results = outcomes(quiet_takes(held_out, corpus), with_profile)
    print(results.row(name))
    each = [results.where(results.speaker == speaker) for speaker in set(results.speaker)]
    for own in sorted(
        (own for own in each if own.wrong.sum() >= 20), key=lambda own: min(own.accepted, own.caught)
    )[:3]:
        print(own.row(f"- {own.speaker[0]}"))
    neutral = [
        said.verdict
        for take in quiet_takes(held_out, corpus)
        if take.hearing
        for said in judge(take.hearing, NEW_VOICE).syllables
        if said.expected == (NEUTRAL,)
    ]
    print(f"Neutral tones in {corpus}:", dict(Counter(neutral)))


def words(held_out: HeldOut) -> None:
    _connected(held_out, "zh-words", "Words")
    print(outcomes(quiet_takes(held_out, "zh-words"), as_first_takes).row("Words, each as a first take"))


def sentences(held_out: HeldOut) -> None:
    _connected(held_out, "zh-sentences", "Sentences")
    takes = quiet_takes(held_out, "zh-sentences")
    untouched = outcomes(takes, with_profile)
    at_home = np.char.startswith(untouched.speaker, "cv")
    print(untouched.where(~at_home).row("- in a studio"))
    print(untouched.where(at_home).row("- on home microphones"))
    print(outcomes(made.retoned(takes, rng), with_profile).row("Retoned sentences", untouched))


def slips(held_out: HeldOut) -> None:
    """Beginners' faults, made by PSOLA."""
    takes = quiet_takes(held_out, "zh-syllables")
    for speaker, own in by_speaker(takes).items():
        voice = learn_voice(take.hearing for take in own if take.hearing)
        faults = {
            "Flattened tones 2 and 4": made.flattened(own[::3]),
            "Low tone 1": made.lowered(own[::3], rng),
        }
        for name, changed in faults.items():
            known = outcomes(changed, lambda hearings: [judge(each, voice) for each in hearings])  # noqa: B023
            print(known.row(f"{name}, {speaker}"))
            print(outcomes(changed, as_first_takes).row("- as first takes"))


def stumbles(held_out: HeldOut) -> None:
    """Sentences cut and rejoined at our own boundaries."""
    takes = [
        take
        for take in quiet_takes(held_out, "zh-sentences")[::4]
        if take.hearing and len(take.hearing.said) == len(take.syllables) > 5
    ]

    def pieces(take: Take) -> list[Samples]:
        return [
            excerpt(take.clip.samples, start * STEP - 0.3, end * STEP - 0.3)
            for start, _, end in take.hearing.spans
        ]

    gap = np.zeros(RATE // 3, np.float32)
    changes = {
        "Sentences as said": lambda take: take.clip.samples,
        "Slowed 1.6 times": lambda take: slowed(take.clip.samples, 1.6),
        "A pause after every syllable": lambda take: np.concatenate(
            [part for piece in pieces(take) for part in (piece, gap)]
        ),
        "A false start": lambda take: np.concatenate([*pieces(take)[:2], gap, take.clip.samples]),
    }
    for name, change in changes.items():
        changed = [
            Take(take.clip, take.syllables, heard(_padded(change(take)), take.syllables)) for take in takes
        ]
        print(outcomes(changed, with_profile).row(name))
    found = []
    for take in takes:
        parts, missing = pieces(take), rng.integers(len(take.syllables))
        hearing = heard(_padded(np.concatenate(parts[:missing] + parts[missing + 1 :])), take.syllables)
        found.append(bool(hearing) and set(range(len(parts))) - set(hearing.said) == {missing})
    print(f"A syllable left out is the one marked as not heard: {np.mean(found):.1%} of {len(found)}")
    errors = [
        abs(span[0] * STEP - 0.3 - float(times.split("-")[0]))
        for take in quiet_takes(held_out, "zh-sentences")
        if take.hearing and (listed := take.clip.row["syllable_times"].split())
        for span, times in zip(take.hearing.spans, np.array(listed)[take.hearing.said], strict=True)
    ]
    if errors:
        print(
            "Onsets against the corpus's, median and 95th percentile:",
            np.percentile(errors, [50, 95]).round(3),
        )


def _praise(name: str, cases: Iterable[tuple[Samples, tuple[Syllable, ...]]]) -> None:
    verdicts = []
    for samples, prompt in cases:
        hearing = heard(samples, prompt)
        verdicts.append(
            [said.verdict for said in judge(hearing, NEW_VOICE).syllables]
            if hearing
            else ["refused"] * len(prompt)
        )
    flat = np.concatenate(verdicts)
    right, refused = np.mean(flat == "right"), np.mean(flat == "refused")
    print(f"{name} ({len(verdicts)} takes): right {right:.1%}, refused {refused:.1%}")


def _non_speech() -> Iterable[Samples]:
    for index in range(300):
        length = round(1.5 * RATE)
        background = rooms.stretch_of(list(backgrounds().values())[index % 6], length, rng)
        yield [
            background,
            _padded(rooms.buzz(RATE // 2, rng)),
            _padded(rooms.knock(rng)),
            rooms.buzz(length, rng),
        ][index % 4]


def praise(held_out: HeldOut) -> None:
    english = utterances("en-learners", split=held_out.split)  # too few to thin out
    for corpus in ("zh-syllables", "zh-words", "zh-sentences"):
        own = held_out.of(corpus)

        def prompted(sounds: Iterable[Samples], own: list[Utterance] = own) -> list:
            return [(sound, spoken(own[rng.integers(len(own))])) for sound in sounds]

        _praise(f"Non-speech against {corpus}", prompted(_non_speech()))
        _praise(f"English against {corpus}", prompted(map(in_quiet, english * 4)))
        _praise(f"Other words against {corpus}", prompted(map(in_quiet, own[:: len(own) // 200 + 1])))


def wei(held_out: HeldOut) -> None:
    print("| Method | Tone 1 | Tone 2 | Tone 3 | Tone 4 | Overall |\n|---" + "|---" * 5 + "|")
    methods = {name: partial(judge_wei, normalize=name) for name in get_args(Normalization)} | {
        "default": with_profile
    }
    results = {
        name: outcomes(quiet_takes(held_out, "zh-syllables"), method) for name, method in methods.items()
    }
    for name, result in results.items():
        parts = [*(result.where(result.tone == tone) for tone in range(1, 5)), result]
        print(f"| {name} | " + " | ".join(f"{part.cc:.2f}" for part in parts) + " |")
    print(results["cdf"].row("Paper: single syllables"))
    print(
        outcomes(quiet_takes(held_out, "zh-syllables"), lambda own: [judge_wei([one])[0] for one in own]).row(
            "Paper: first takes"
        )
    )
    babble = _rooms(held_out)["Babble at 10 dB"]
    print(outcomes(takes_of(held_out.of("zh-syllables"), babble), judge_wei).row("Paper: babble"))
    for corpus in ("zh-words", "zh-sentences"):
        print(outcomes(quiet_takes(held_out, corpus), judge_wei).row(f"Paper: {corpus}"))


def speed(held_out: HeldOut) -> None:
    costs = []
    for clip in held_out.of("zh-syllables")[::7]:
        margin = max(0, 1.5 - duration(clip.samples)) / 2
        samples, prompt = rooms.padded(clip.samples, margin, margin, rng), spoken(clip)
        start = time.process_time()
        if hearing := heard(samples, prompt):
            with_sounds(judge(hearing, NEW_VOICE), hearing)
            costs.append(time.process_time() - start)
    print(
        "CPU for a 1.5 s take, median and 95th percentile, ms:",
        (np.percentile(costs, [50, 95]) * 1000).round(1),
    )


PARTS = {
    part.__name__: part
    for part in (syllables, slips, noise, voices, words, sentences, stumbles, praise, wei, speed)
}


def report(parts: list[str], split: Split, budget: float) -> None:
    print(HEADER)
    for name in parts:
        PARTS[name](HeldOut(split, budget))


if __name__ == "__main__":
    parser = parser_for(__doc__, PARTS, budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    Workshop().call("lab.measure.tones:report", mandarin_twin(options.budget, options.split), **vars(options))
