"""Ear training: hear a syllable or a word in one of several voices, and name its tones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random

from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.mandarin.speaking.correction import retoned
from tutor.mandarin.speaking.model import Source, has, spoken_by
from tutor.mandarin.speaking.speakers import SPEAKERS
from tutor.mandarin.speaking.voices import installed_voices
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.spelling import BASES
from tutor.mandarin.text.syllable import NEUTRAL, Syllable, plain
from tutor.messages import say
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
    voice: str  # the key of the voice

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


def ear_voices(folders: Sequence[str]) -> list[Source]:
    return [*installed_voices(folders), *SPEAKERS]


def next_question(length: int, folders: Sequence[str], misses: Mapping[Tones, float], seed: int) -> Question:
    """A question of one or two syllables. Tones come up more often for each of their `misses`."""
    from tutor.mandarin.speaking.audition import auditioned

    random = Random(seed)
    options = sorted(_words()) if length == 2 else [(tone,) for tone in range(1, NEUTRAL)]
    (tones,) = random.choices(options, [1 + misses.get(option, 0) for option in options])
    texts = (
        _words()[tones] if length == 2 else [((plain(f"{base}{tones[0]}"),), "") for base in sorted(BASES)]
    )
    voices = ear_voices(folders)
    for voice in random.sample(voices, len(voices)):
        offered = (text for text in random.sample(texts, len(texts)) if has(voice, text[0]))
        for syllables, meaning in islice(offered, _TRIES):
            model = spoken_by(syllables, [voice])
            if model.kind != "hummed" and not any(auditioned(model.samples, syllables).tone_flaws):
                return Question(syllables, meaning, model, voice.key)
    raise PitchlineError(say("The bundled readings are missing or damaged. Install Pitchline again."))


def mistaken_for(question: Question, answer: Tones, folders: Sequence[str]) -> ModelSound:
    """The question's syllables in the same voice, with the tones that the learner chose."""
    chosen = read_text(
        " ".join(f"{each.base}{tone}" for each, tone in zip(question.syllables, answer, strict=True))
    )
    model = spoken_by(chosen, [voice for voice in ear_voices(folders) if voice.key == question.voice])
    return retoned(question.model, chosen) if model.kind == "hummed" else model
