"""What the calibration is fitted on: the tuning speakers' takes and the learners', right and wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from lab.corpora.zh_natives import CORPORA, utterances
from lab.measure import takes as made
from lab.measure.takes import Take, by_speaker, takes_of
from lab.train.mandarin import scenes
from rig.planting import counts, planted
from tutor.mandarin.calibration import LONGEST_WORD
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.clues import prompted_tones, tone_clues
from tutor.mandarin.judging.sounds import sound_supports
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.profile import VoiceProfile, speech_witness, tone_witness
from tutor.speech.track import voiced_semitones

Rng = np.random.Generator
Sets = dict[str, list[Take]]
_PLANTED_SHARE, _LEAST_DRAWN = 0.3, 3000  # syllables: a small set is drawn again with other errors


@dataclass(frozen=True)
class ToneTrials:
    """One row per syllable."""

    names: list[str]
    clues: np.ndarray  # shape (syllables, classes, names)
    prompted: np.ndarray
    wrong: np.ndarray
    speaker: np.ndarray

    def where(self, which: np.ndarray) -> ToneTrials:
        return ToneTrials(self.names, *(each[which] for each in list(vars(self).values())[1:]))


def heard_sets(budget: float) -> Sets:
    rng = np.random.default_rng(0)
    lone, words, sentences = (takes_of(utterances(corpus, budget, "tune")) for corpus in CORPORA)
    rough = [take.clip for take in lone[::3]]
    return {
        "lone": lone,
        "rough": takes_of(rough, lambda clip: scenes.staged(clip.samples, rng, hardship=1.5).samples),
        "flattened": made.flattened(lone[::3]),
        "lowered": made.lowered(lone[::3], rng),
        "words": words,
        "sentences": sentences,
        "retoned": made.retoned(sentences[::2], rng),
        "learners": made.learners_takes(),
        "lone sounds": made.with_wrong_sounds(lone, rng),
        "word sounds": made.with_wrong_sounds(words, rng),
        "sentence sounds": made.with_wrong_sounds(sentences[::3], rng),
    }


def known_voices(takes: list[Take]) -> dict[str, VoiceProfile]:
    """From the labels, since learning a voice from verdicts takes a calibration."""

    def witnesses(hearing: Hearing) -> Iterator:
        if len(hearing.said) > LONGEST_WORD:
            yield speech_witness(hearing.pitch.hertz)
            return
        for index, (_, onset, end) in zip(hearing.said, hearing.spans, strict=True):
            pitch, syllable = voiced_semitones(hearing.pitch.hertz[onset:end]), hearing.syllables[index]
            if len(pitch) and counts(syllable):
                yield tone_witness(syllable.tones[0], pitch)

    return {
        speaker: VoiceProfile().with_witnesses(
            each for take in own if take.hearing for each in witnesses(take.hearing) if each
        )
        for speaker, own in by_speaker(takes).items()
    }


def _with_neutral_errors(prompt: tuple[Syllable, ...], rng: Rng) -> tuple[Syllable, ...]:
    """Now and then a full tone is said for a neutral one, and more rarely the other way round."""

    def changed(syllable: Syllable) -> Syllable:
        if counts(syllable) and syllable.written != 3 and rng.random() < 0.03:
            return replace(syllable, tones=(NEUTRAL,), tones_before_pause=())
        if syllable.tones == (NEUTRAL,) and rng.random() < 0.03:
            return replace(syllable, tones=(int(rng.choice([1, 2, 4])),))
        return syllable

    return (prompt[0], *map(changed, prompt[1:]))


def tone_trials(takes: list[Take], voices: dict[str, VoiceProfile], rng: Rng) -> ToneTrials:
    """Natives' takes get errors in their prompts. A take is as often a first take as not."""
    takes = [take for take in takes if take.hearing]
    draws = -(-_LEAST_DRAWN // sum(len(take.syllables) for take in takes))
    rows = []
    for take in takes * draws:
        prompt, wrong = take.syllables, take.wrong
        if wrong is None:
            prompt = _with_neutral_errors(planted(prompt, _PLANTED_SHARE, rng), rng)
            pairs = zip(take.syllables, prompt, strict=True)
            wrong = [asked != said if len(said.tones) == 1 else None for said, asked in pairs]
        hearing, speaker = replace(take.hearing, syllables=prompt), take.clip.speaker
        clues = tone_clues(hearing, voices[speaker] if rng.random() < 0.5 else VoiceProfile())
        found = zip(np.stack(list(clues.values()), 2), prompted_tones(hearing), hearing.said, strict=True)
        rows += [(*row, wrong[index], speaker) for *row, index in found if wrong[index] is not None]
    return ToneTrials(list(clues), *map(np.array, zip(*rows, strict=True)))


def sound_trials(takes: list[Take], *, wrong: bool) -> np.ndarray:
    """The supports of the syllables with a wrong sound planted, or of all."""
    return np.array(
        [
            support
            for take in takes
            if take.hearing
            for index, (support, *_) in zip(take.hearing.said, sound_supports(take.hearing), strict=True)
            if not wrong or take.wrong[index]
        ]
    )
