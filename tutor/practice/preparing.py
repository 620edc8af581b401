"""In the worker: all that the practice page needs of an item, apart from grading.

Analysis is imported inside the functions, since the window imports this module only to name them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.audio.samples import excerpt
from tutor.english.result import ReadingPrompt
from tutor.english.speaking.guide import GuideWord, guide
from tutor.english.text.reader import Sentence, split_sentences
from tutor.grading.take import grade_take, prompt_for
from tutor.languages import LANGUAGES
from tutor.mandarin.judging.commands import tone_commands
from tutor.packs.model import Item, Pack
from tutor.practice.chart import Chart, sentence_chart
from tutor.speech.fujisaki import Commands
from tutor.speech.models import fingerprint
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelSound, Sound

_SLOWER = 1.6
_warm: set[str] = set()


@dataclass(frozen=True, eq=False)
class SentenceAids:
    """What is shown of a sentence before it is read."""

    guide: Sequence[GuideWord]
    chart: Chart


def aids_for(sentence: Sentence, prompt: ReadingPrompt) -> SentenceAids:
    templates = prompt.bank.get(sentence.key, ())
    return SentenceAids(guide(sentence.text, templates), sentence_chart(sentence, templates))


def prepared(pack: Pack, item: Item) -> tuple[Prompt, dict[str, SentenceAids]]:
    """The prompt, and in English the aids by each sentence's text."""
    if not isinstance(prompt := prompt_for(pack, item), ReadingPrompt):
        return prompt, {}
    aids = {sentence.text: aids_for(sentence, prompt) for sentence in split_sentences(prompt.text)}
    return replace(prompt, distances=False), aids


def sentence_of(
    prompt: ReadingPrompt, model: ModelSound | None, number: int
) -> tuple[Prompt, ModelSound | None]:
    """One sentence of a passage, as an item of its own."""
    sentences = split_sentences(prompt.text)
    first = sum(len(sentence.words) for sentence in sentences[:number])
    words = range(first, first + len(sentences[number].words))
    part = model.part(words) if model else None
    return (
        replace(prompt, text=sentences[number].text, weights=()),
        replace(model, samples=part.samples, spans=part.spans[words.start : words.stop])
        if model and part
        else None,
    )


def warm_up(prompt: Prompt, model: ModelSound | None) -> None:
    """Load the networks now, and not while the learner waits for a first verdict."""
    from tutor.speech.resynthesis import hum

    if prompt.lang not in _warm:
        _warm.add(prompt.lang)
        sound = excerpt(model.samples, 0, 3) if model else hum(np.full(100, 150.0))
        grade_take(sound, prompt, VoiceProfile())
        fingerprint(*LANGUAGES[prompt.lang].model_files)


def reference_commands(chart: Chart) -> Commands:
    """The commands with which the standard speaker would say a Mandarin reference."""
    standard = VoiceProfile()
    return tone_commands(standard.from_chao(chart.line), standard)


def slowly(sounds: Sequence[Sound]) -> list[Sound]:
    from tutor.speech.resynthesis import slowed

    return [
        Sound(
            slowed(each.samples, _SLOWER),
            [span and (_SLOWER * span[0], _SLOWER * span[1]) for span in each.spans],
        )
        for each in sounds
    ]
