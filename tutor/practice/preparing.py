"""In the worker: all that the practice page needs of an item, apart from grading.

Analysis is imported inside the functions, since the window imports this module only to name them.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.samples import excerpt
from tutor.english.result import ReadingPrompt
from tutor.english.speaking.guide import GuideWord, guide
from tutor.english.speaking.model import with_synthesised_templates
from tutor.english.text.reader import Sentence, split_sentences
from tutor.grading.take import grade_take, prompt_for
from tutor.languages import LANGUAGES
from tutor.packs.model import Item, Pack
from tutor.speech.models import fingerprint
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelSound, Sound

_SLOWER = 1.6
_warm: set[str] = set()


type Guides = dict[str, Sequence[GuideWord]]  # what is shown of each English sentence before it is read


def guide_for(sentence: Sentence, prompt: ReadingPrompt) -> Sequence[GuideWord]:
    return guide(sentence.text, prompt.bank.get(sentence.key, ()))


def prepared(pack: Pack, item: Item) -> tuple[Prompt, Guides]:
    """An English sentence that no pack has templates for gets any that the synthesiser has made."""
    if not isinstance(prompt := prompt_for(pack, item), ReadingPrompt):
        return prompt, {}
    prompt = replace(prompt, distances=False, bank=with_synthesised_templates(prompt.text, prompt.bank))
    return prompt, {sentence.text: guide_for(sentence, prompt) for sentence in split_sentences(prompt.text)}


def sentence_of(
    prompt: ReadingPrompt, model: ModelSound | None, number: int
) -> tuple[Prompt, ModelSound | None]:
    """One sentence of a passage, as an item of its own."""
    sentences = split_sentences(prompt.text)
    first = sum(len(sentence.words) for sentence in sentences[:number])
    words = range(first, first + len(sentences[number].words))
    return replace(prompt, text=sentences[number].text, weights=()), model and model.only(words)


def warm_up(prompt: Prompt, model: ModelSound | None) -> None:
    """Load the networks now, and not while the learner waits for a first verdict."""
    from tutor.speech.resynthesis import hum

    if prompt.lang not in _warm:
        _warm.add(prompt.lang)
        sound = excerpt(model.samples, 0, 3) if model else hum(np.full(100, 150.0))
        grade_take(sound, prompt, VoiceProfile())
        fingerprint(*LANGUAGES[prompt.lang].model_files)


def slowly(sounds: Sequence[Sound]) -> list[Sound]:
    from tutor.speech.resynthesis import slowed

    return [
        Sound(
            slowed(each.samples, _SLOWER),
            [span and (_SLOWER * span[0], _SLOWER * span[1]) for span in each.spans],
        )
        for each in sounds
    ]
