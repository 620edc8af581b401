"""Ear training: hear a syllable or a word in one of the installed voices, and name its tones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from tutor.files.paths import LESSONS
from tutor.mandarin.speaking.model import spoken_by
from tutor.mandarin.speaking.voices import Voice, installed_voices
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.spelling import BASES
from tutor.mandarin.text.syllable import NEUTRAL, Syllable, plain
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.speech.sound import ModelSound

Tones = tuple[int, ...]
_TRIES = 5


@dataclass(frozen=True, eq=False)
class Question:
    syllables: tuple[Syllable, ...]
    meaning: str
    model: ModelSound
    voice: str  # the key of the voice that was asked first

    @property
    def tones(self) -> Tones:
        """As they are spoken."""
        return tuple(syllable.tones[0] for syllable in self.syllables)

    def accepts(self, answer: Tones) -> bool:
        """Two third tones sound just like a second and a third, so either answer shows a good ear."""
        return answer == self.tones or (answer, self.tones) == ((3, 3), (2, 3))


@cache
def _words() -> dict[Tones, list[tuple[tuple[Syllable, ...], str]]]:
    """The course's words of two syllables that can be said in only one way, by their spoken tones."""
    words: dict[Tones, list[tuple[tuple[Syllable, ...], str]]] = {}
    for item in read_pack(LESSONS / "mandarin").items:
        syllables = syllables_of(item) if len(item.text) == 2 else ()
        if len(syllables) == 2 and all(len(syllable.tones) == 1 for syllable in syllables):
            words.setdefault(tuple(s.tones[0] for s in syllables), []).append((syllables, item.meaning))
    return words


def next_question(length: int, folders: Sequence[str], misses: Mapping[Tones, float], seed: int) -> Question:
    """A question of one or two syllables. Tones come up more often for each of their `misses`."""
    random, voices = Random(seed), installed_voices(folders)
    options = sorted(_words()) if length == 2 else [(tone,) for tone in range(1, NEUTRAL)]
    (tones,) = random.choices(options, [1 + misses.get(option, 0) for option in options])
    for _ in range(_TRIES):
        random.shuffle(voices)
        syllables, meaning = (
            random.choice(_words()[tones]) if length == 2 else _syllable(tones[0], voices, random)
        )
        model = spoken_by(syllables, voices[:1])
        if model.kind != "hummed" or not voices:
            return Question(syllables, meaning, model, voices[0].key if voices else "")
    return Question(syllables, meaning, spoken_by(syllables, voices), voices[0].key)


def mistaken_for(question: Question, answer: Tones, folders: Sequence[str]) -> ModelSound:
    """The question's syllables with the tones that the learner chose, in the same voice if it can."""
    chosen = " ".join(
        f"{syllable.base}{tone}" for syllable, tone in zip(question.syllables, answer, strict=True)
    )
    return spoken_by(read_text(chosen), installed_voices(folders, question.voice))


def _syllable(tone: int, voices: Sequence[Voice], random: Random) -> tuple[tuple[Syllable, ...], str]:
    recorded = [base for base in sorted(BASES) if voices and f"{base}{tone}" in voices[0].files]
    return (plain(f"{random.choice(recorded or ['ma', 'ba', 'yi', 'wu'])}{tone}"),), ""
