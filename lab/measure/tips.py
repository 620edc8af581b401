"""Measure tips: how many of natives' words get one, and how many planted faults do. As Markdown tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from lab.corpora.listing import recordings
from lab.corpora.zh_natives import Split, Utterance, utterances
from lab.measure.faults import PLANTINGS, Host
from lab.measure.takes import Take, heard, in_quiet, takes_of
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.faults import Fault
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.tips import TIPS
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.judging.voice import learn_voice
from tutor.mandarin.text.reader import read_text
from tutor.speech.profile import VoiceProfile

Voices = dict[str, VoiceProfile]
_PLANTED = 60  # of each fault in each kind of take
_TAKES_FOR_A_VOICE = 60
_FAULT_OF = {str(tip): fault for fault, tip in TIPS.items()}


@dataclass(frozen=True)
class Planted:
    fault: Fault
    way: str
    size: float
    speaker: str
    row: int
    hearing: Hearing | None


def kinds_of_take(split: Split, budget: float) -> dict[str, list[Utterance]]:
    words = utterances("zh-words", budget, split)
    return {
        "Studio words": [clip for clip in words if not clip.speaker.startswith("dsp")],
        "Words on home microphones": [clip for clip in words if clip.speaker.startswith("dsp")],
        "Lone syllables": utterances("zh-syllables", budget, split),
        "Sentences": utterances("zh-sentences", budget, split),
    }


def voices_of(takes: Sequence[Take]) -> Voices:
    own = defaultdict(list)
    for take in takes:
        if take.hearing:
            own[take.clip.speaker].append(take.hearing)
    return {
        speaker: learn_voice(all_[:: 1 + len(all_) // _TAKES_FOR_A_VOICE]) for speaker, all_ in own.items()
    }


def _word_numbers(take: Take) -> np.ndarray:
    """Which word each syllable is in. A short take is one word."""
    if len(take.syllables) <= 4:
        return np.zeros(len(take.syllables), int)
    try:
        read = read_text(take.clip.text)
    except PitchlineError:
        read = ()
    return np.cumsum(
        [each.starts_word for each in (read if len(read) == len(take.syllables) else take.syllables)]
    )


def tipped_row(name: str, takes: Sequence[Take], voices: Voices) -> str:
    words, tipped, tipped_at_first, faults = 0, 0, 0, Counter[Fault]()
    for take in takes:
        if take.hearing:
            numbers = _word_numbers(take)
            known, first = (
                [each.tip for each in judge(take.hearing, voice).syllables]
                for voice in (voices[take.clip.speaker], VoiceProfile())
            )
            words += len(set(numbers))
            tipped += len({number for number, tip in zip(numbers, known, strict=True) if tip})
            tipped_at_first += len({number for number, tip in zip(numbers, first, strict=True) if tip})
            faults.update(_FAULT_OF[str(tip)] for tip in known if tip)
    listed = ", ".join(f"{fault} {count}" for fault, count in faults.most_common())
    shares = " | ".join(f"{count / max(words, 1):.1%}" for count in (tipped, tipped_at_first))
    return f"| {name} | {words} | {shares} | {listed} |"


def planted_in(takes: Sequence[Take], voices: Voices, most: int = _PLANTED) -> Iterator[Planted]:
    """One fault a take, on a syllable that was ticked as it was said."""
    rng = np.random.default_rng(0)
    hosts = [
        Host(take.clip, take.hearing, voices[take.clip.speaker])
        for take in takes
        if take.hearing and len(take.hearing.said) == len(take.syllables)
    ]
    for fault, planting in PLANTINGS.items():
        ways = cycle((way, plant, size) for way, (plant, sizes) in planting.ways.items() for size in sizes)
        left = most
        for index in rng.permutation(len(hosts)):
            host = hosts[index]
            if left and (rows := planting.rows(host)):
                (way, plant, size), row, left = next(ways), int(rng.choice(rows)), left - 1
                hearing = heard(plant(host, row, size), host.hearing.syllables)
                yield Planted(fault, way, size, host.clip.speaker, row, hearing)


def outcome_of(planted: Planted, voice: VoiceProfile) -> str:
    """`tipped`, `wrong`, `unsure` or `refused`; or `right`, where the fault passed without its tip."""
    if planted.hearing is None:
        return "refused"
    syllables: Sequence[SyllableVerdict] = judge(planted.hearing, voice).syllables
    if planted.fault == "break":
        return "tipped" if any(each.tip == TIPS["break"] for each in syllables) else "right"
    syllable = syllables[planted.row]
    return "tipped" if syllable.tip == TIPS[planted.fault] else syllable.verdict


def planted_row(name: str, outcomes: Sequence[str]) -> str:
    count = Counter(outcomes)
    ticked = count["tipped"] + count["right"]
    shares = (
        count["tipped"] / max(ticked, 1),
        *(part / len(outcomes) for part in (count["tipped"] + count["wrong"], count["unsure"])),
    )
    return f"| {name} | {len(outcomes)} | {ticked} | " + " | ".join(f"{share:.0%}" for share in shares) + " |"


def print_planted(planted: dict[str, list[Planted]], voices: Voices) -> None:
    groups: dict[tuple[int, str], list[str]] = defaultdict(list)
    for kind, own in planted.items():
        for each in own:
            outcome = outcome_of(each, voices[each.speaker])
            groups[0, f"{kind}: all"].append(outcome)
            groups[1, f"{each.fault}: {kind}"].append(outcome)
            if kind != "Sentences" or each.fault == "break":
                groups[2, f"{each.fault}, {each.way}: {each.size}"].append(outcome)
            if kind != "Sentences":
                groups[0, "Words and syllables: all"].append(outcome)
                groups[0, "Words and syllables, as first takes"].append(outcome_of(each, VoiceProfile()))
    print("| Planted | Takes | Still right | Of those, tipped | Of all, tipped or wrong | Unsure |")
    print("|---" * 6 + "|")
    for key in sorted(groups):
        print(planted_row(key[1], groups[key]))


def report(split: Split, budget: float) -> None:
    natives = {kind: takes_of(clips, in_quiet) for kind, clips in kinds_of_take(split, budget).items()}
    learners = [
        Take(Utterance(each.corpus, each.row), text, heard(each.samples, text))
        for each in recordings("zh-learners")
        for text in [read_text(each.text)]
    ]
    voices = voices_of([take for takes in (*natives.values(), learners) for take in takes])
    print("| Takes | Words | With a tip | As first takes | Tips |\n" + "|---" * 5 + "|")
    for kind, takes in (natives | {"Learners": learners}).items():
        print(tipped_row(kind, takes, voices))
    print()
    print_planted({kind: list(planted_in(takes, voices)) for kind, takes in natives.items()}, voices)


if __name__ == "__main__":
    parser = parser_for(__doc__, budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    Workshop().call("lab.measure.tips:report", mandarin_twin(options.budget, options.split), **vars(options))
