"""Measure how the voice profile survives first tones said too low, on held-out speakers, by PSOLA."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

import numpy as np

from lab.corpora.zh_natives import Split, Utterance, utterances
from lab.corpora.zh_tones import spoken
from lab.measure.takes import heard
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from rig import rooms
from tutor.audio.samples import Samples, duration, excerpt
from tutor.errors import PitchlineError
from tutor.learners.calibration import SECONDS, calibrate
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.voice import NEW_VOICE, learn_voice
from tutor.mandarin.text.reader import read_text
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import FLOOR_HZ, STEP, voiced_semitones

LOW = 0  # beside tones 1 to 4: a first tone said 7 to 10 semitones too low
_TAKES_OF_A_TONE = 12
_RUNS = 4  # of each case, for each speaker
_OFF_THE_SCALE = 6
_MIXED = [2, 4, 1, 3] * 3
# The kinds of take, in the order in which they are said.
_STARTS = {
    "Twelve right takes": _MIXED,
    "Three right first tones": [1] * 3,
    "One low, then twelve right": [LOW, *_MIXED],
    "Three low, then four right": [LOW] * 3 + _MIXED[:4],
    "Three low, then twelve right": [LOW] * 3 + _MIXED,
    "Three low, then three right first tones": [LOW] * 3 + [1] * 3,
    "Every first tone low, among the other tones": [LOW] * 3 + [2, 4, LOW, 3] * 3,
    "Nothing but six low first tones": [LOW] * 6,
}

rng = np.random.default_rng(0)


@dataclass(frozen=True)
class Speaker:
    takes: dict[int, list[Hearing]]  # by their kind

    def say(self, kinds: Sequence[int]) -> list[Hearing]:
        return [self.takes[kind][rng.integers(len(self.takes[kind]))] for kind in kinds]

    @property
    def register(self) -> float:
        """As all their right takes give it."""
        return learn_voice(take for tone in range(1, 5) for take in self.takes[tone]).register


def _lone_syllables(clip: Utterance) -> Iterator[tuple[Samples, str, int]]:
    """Few speakers recorded lone syllables, so the others' are cut out of their words."""
    said, samples = spoken(clip), clip.samples
    if len(said) == 1:
        yield samples, said[0].base, said[0].tones[0]
    elif hearing := heard(samples := rooms.padded(samples, 0.3, 0.3, rng), said):
        for index, (start, _, end) in zip(hearing.said, hearing.spans * STEP, strict=True):
            yield excerpt(samples, start, end), said[index].base, said[index].tones[0]


def _too_low(samples: Samples) -> Samples | None:
    """None where that would go under the lowest pitch that is tracked."""
    hertz = track_pitch(samples).hertz
    lowered = hertz * 2 ** (-rng.uniform(7, 10) / 12)
    in_reach = np.isfinite(hertz).any() and np.nanmedian(lowered) > FLOOR_HZ + 3
    return resynthesize(samples, lowered, own_hertz=hertz) if in_reach else None


def _speaker(clips: list[Utterance]) -> Speaker:
    takes: dict[int, list[Hearing]] = {kind: [] for kind in range(5)}
    for place in rng.permutation(len(clips)):
        if all(len(takes.get(each.tones[0], ())) >= _TAKES_OF_A_TONE for each in spoken(clips[place])):
            continue
        for samples, base, tone in _lone_syllables(clips[place]):
            if tone in takes and len(takes[tone]) < _TAKES_OF_A_TONE:
                padded = rooms.padded(samples, 0.3, 0.3, rng)
                for kind, sound in {tone: padded, LOW: _too_low(padded) if tone == 1 else None}.items():
                    if sound is not None and (hearing := heard(sound, read_text(f"{base}{tone}"))):
                        takes[kind].append(hearing)
    return Speaker(takes)


def _by_speaker(corpus: str, split: Split) -> dict[str, list[Utterance]]:
    clips = defaultdict(list)
    for clip in utterances(corpus, split=split):
        clips[clip.speaker].append(clip)
    return clips


def speakers_of(split: Split) -> list[Speaker]:
    clips = _by_speaker("zh-words", split) | _by_speaker("zh-syllables", split)
    speakers = map(_speaker, clips.values())
    return [each for each in speakers if min(map(len, each.takes.values())) >= 2]


def _after(takes: Sequence[Hearing], profile: VoiceProfile = NEW_VOICE) -> VoiceProfile:
    """Said one by one, as in the window."""
    for take in takes:
        grade = judge(take, profile)
        profile = profile if grade.other_voice else grade.profile
    return profile


def _bent(speaker: Speaker) -> VoiceProfile:
    """As a profile comes from a release that kept only each tone's mean, and nothing of the timbre."""
    profile = NEW_VOICE
    for take in speaker.say([LOW] * 12):
        profile = profile.with_tone(1, take.contours.level)
    return profile


def _passes(take: Hearing, profile: VoiceProfile) -> bool:
    return judge(take, profile).syllables[0].verdict == "right"


def _is_off_the_plot(take: Hearing, profile: VoiceProfile) -> bool:
    levels = judge(take, profile).profile.to_chao(take.pitch.hertz)
    return bool(np.nanmedian(levels) > _OFF_THE_SCALE)


def _cases() -> dict[str, Callable[[Speaker], VoiceProfile]]:
    def said(kinds: list[int]) -> Callable[[Speaker], VoiceProfile]:
        return lambda speaker: _after(speaker.say(kinds))

    return {name: said(kinds) for name, kinds in _STARTS.items()} | {
        "A bent profile, then four right": lambda each: _after(each.say(_MIXED[:4]), _bent(each)),
        "A batch of first tones, three of ten low": lambda each: learn_voice(each.say([LOW] * 3 + [1] * 7)),
        "A batch of all tones, three low first": lambda each: learn_voice(each.say([LOW] * 3 + _MIXED)),
    }


def starts(speakers: list[Speaker]) -> None:
    print("| Start | Register within 3 semitones | Certainty | Then: right tones accepted", end=" ")
    print("| Right first tones drawn over level 6 | Low first tones praised |\n|---" + "|---" * 5 + "|")
    registers, claims = [each.register for each in speakers], []
    for name, start in _cases().items():
        rows = []
        for speaker, register in list(zip(speakers, registers, strict=True)) * _RUNS:
            profile = start(speaker)
            low, *right = speaker.say([LOW, 1, 2, 3, 4])
            claims.append((profile.certainty, error := abs(profile.register - register)))
            accepted = np.mean([_passes(take, profile) for take in right])
            rows.append(
                (
                    error < 3,
                    profile.certainty,
                    accepted,
                    _is_off_the_plot(right[0], profile),
                    _passes(low, profile),
                )
            )
        print("| {} | {:.0%} | {:.2f} | {:.0%} | {:.0%} | {:.0%} |".format(name, *np.mean(rows, axis=0)))
    print("\n| Certainty | Profiles | Error allowed for | Error, RMS |\n|---|---|---|---|")
    certainty, errors = np.array(claims).T
    for low, high in pairwise((0, 0.1, 0.35, 0.55, 0.7, 1)):
        if (within := (certainty >= low) & (certainty < high)).any():
            allowed, found = 2.4 - 1.7 * certainty[within].mean(), np.sqrt(np.mean(errors[within] ** 2))
            print(f"| {low} to {high} | {within.sum()} | {allowed:.1f} | {found:.1f} |")


def orders(speakers: list[Speaker]) -> None:
    changed = []
    for speaker in speakers:
        takes = speaker.say([LOW] * 3 + _MIXED)
        profiles = learn_voice(takes), learn_voice(takes[::-1])
        changed += [len({judge(take, each).syllables[0].verdict for each in profiles}) > 1 for take in takes]
    print(f"\nVerdicts that change when a batch is reversed: {sum(changed)} of {len(changed)}")


def visitors(speakers: list[Speaker]) -> None:
    """Four takes by somebody else, after twelve of one's own."""
    known = [(each, each.register, _after(each.say(_MIXED))) for each in speakers]
    moves = defaultdict(list)
    for (_, register, profile), (visitor, other, _) in permutations(known, 2):
        if (apart := abs(register - other)) > 5:
            moved = abs(_after(visitor.say(_MIXED[:4]), profile).register - profile.register)
            moves["over 8.5" if apart > 8.5 else "5 to 8.5"].append(moved)
    for apart, moved in sorted(moves.items()):
        print(
            f"A visitor {apart} semitones away moves the register by {np.mean(moved):.2f} on average, "
            f"and {max(moved):.2f} at most, in {len(moved)} pairs"
        )


def calibrations(split: Split) -> None:
    """The first seconds of each speaker's sentences, against the median pitch of some others."""
    for corpus in ("zh-sentences", "en-learners"):
        errors, refused = [], 0
        for clips in _by_speaker(corpus, split).values():
            speech = np.concatenate([clip.samples for clip in clips[:8]])
            if duration(speech) < 2.5 * SECONDS:
                continue
            later = voiced_semitones(track_pitch(excerpt(speech, SECONDS, 4 * SECONDS)).hertz)
            try:
                errors.append(
                    calibrate(excerpt(speech, 0, SECONDS), NEW_VOICE).profile.register - np.median(later)
                )
            except PitchlineError:
                refused += 1
        print(
            f"{SECONDS} s of {corpus}: {refused} of {len(errors) + refused} speakers refused, "
            f"and the others placed within {np.sqrt(np.mean(np.square(errors))):.1f} semitones, RMS"
        )


def report(split: Split) -> None:
    speakers = speakers_of(split)
    print(f"{len(speakers)} speakers\n")
    for part in (starts, orders, visitors):
        part(speakers)
    calibrations(split)


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    split = parser.parse_args().split
    Workshop().call("lab.measure.scale:report", mandarin_twin(1.0, split), split=split)
