"""A word taken out of a Mandarin sentence, to be said alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.mandarin.language import Mandarin
from tutor.mandarin.result import TonePrompt, ToneResult, item_outcome
from tutor.mandarin.speaking.model import tone_model
from tutor.mandarin.text.word_alone import said_alone, word_around
from tutor.packs.model import Item
from tutor.speech.sound import ModelSound
from tutor.speech.synthesiser_file import installed_model


@dataclass(frozen=True, eq=False)
class Drill:
    word: range  # among the sentence's syllables
    prompt: TonePrompt
    in_sentence: ModelSound | None  # the word cut from the sentence's model, if it has the same tones there


def words_to_drill(prompt: TonePrompt, result: ToneResult) -> dict[int, range]:
    """The word of each syllable that holds the take back, the wrong before the doubtful.

    An item that is one word already has none.
    """
    outcomes = [
        item_outcome(each.verdict, each.sounds.verdict if each.sounds else None) for each in result.syllables
    ]
    missed = [index for kind in ("wrong", "unsure") for index, each in enumerate(outcomes) if each == kind]
    return {
        index: word
        for index in missed
        if (word := word_around(prompt.syllables, index)) and len(word) < len(outcomes)
    }


def drill_of(item: Item, prompt: TonePrompt, model: ModelSound | None, word: range) -> Drill:
    syllables = said_alone(item.text, word, reading=item.reading, accepted=item.tones)
    text = "".join(each.hanzi or f"{each.marked} " for each in syllables).strip()
    same = all(prompt.syllables[at].tones == each.tones for at, each in zip(word, syllables, strict=True))
    cut = model.only(word) if model and same else None
    if cut and cut.profile:  # its commands are fitted afresh, since a cut may part a syllable's pair
        cut = tone_model(cut.samples, cut.spans, cut.kind, cut.credit, cut.hertz, cut.profile)
    return Drill(word, replace(prompt, text=text, syllables=syllables), cut)


def drill_model(drill: Drill, folders: Sequence[str], preferred: str) -> ModelSound:
    """A word said alone is clearer than one cut from a sentence, and that is clearer than a hum."""
    model = Mandarin().speak(drill.prompt, folders, preferred)
    cut = drill.in_sentence
    if model.kind == "hummed" and cut and cut.kind != "hummed" and not installed_model():
        model = cut
    return replace(model, has_others=False)
