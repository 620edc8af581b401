"""In the worker: all that the practice page needs of an item, apart from grading.

Analysis is imported inside the functions, since the window imports this module only to name them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.audio.samples import RATE, Samples, excerpt
from tutor.english.speaking.guide import GuideWord, guide
from tutor.english.text.reader import Sentence, split_sentences
from tutor.grading.result import Prompt, Result
from tutor.learners.settings import Settings
from tutor.mandarin.judging.commands import tone_commands
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.messages import Message
from tutor.packs.model import Item, Pack
from tutor.practice.chart import Chart, sentence_chart, unit_times
from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Span

_SLOWER = 1.6
_EDGE = 0.03
_warm: set[str] = set()


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples
    spans: Sequence[Span | None]  # of each syllable or word of the text

    def part(self, units: range) -> "Sound | None":
        """Only those syllables or words, faded at the cuts. None if they were not said."""
        spans = [span if index in units else None for index, span in enumerate(self.spans)]
        said = [span for span in spans if span]
        if not said:
            return None
        start = max(0.0, said[0][0] - _EDGE)
        samples = excerpt(self.samples, start, said[-1][1] + _EDGE)
        from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
        faded = samples * np.minimum(1, from_edge / (0.01 * RATE), dtype=np.float32)
        return Sound(faded, [span and (span[0] - start, span[1] - start) for span in spans])


@dataclass(frozen=True, eq=False)
class Model:
    sound: Sound
    credit: Message
    is_stand_in: bool  # hummed or assembled, for want of a recording


@dataclass(frozen=True, eq=False)
class SentenceAids:
    """What is shown of a sentence before it is read."""

    guide: Sequence[GuideWord]
    chart: Chart


def aids_for(sentence: Sentence, prompt: Prompt) -> SentenceAids:
    templates = prompt.bank.get(sentence.key, ())
    return SentenceAids(guide(sentence.text, templates), sentence_chart(sentence, templates))


def prepared(pack: Pack, item: Item) -> tuple[Prompt, dict[str, SentenceAids]]:
    """The prompt, and in English the aids by each sentence's text."""
    from tutor.grading.take import prompt_for, prompt_for_text

    # A text that the learner typed has no pack on disk, but some other pack may have templates for it.
    typed = pack.lang == "en" and not pack.folder
    prompt = replace(prompt_for_text(item.text, "en") if typed else prompt_for(pack, item), distances=False)
    sentences = split_sentences(prompt.text) if prompt.lang == "en" else ()
    return prompt, {sentence.text: aids_for(sentence, prompt) for sentence in sentences}


def model_of(pack: Pack, item: Item, settings: Settings, recording: int) -> Model | None:
    from tutor.practice.model_voice import model_for

    found = model_for(pack, item, settings.voice_folders, settings.mandarin_voice, recording)
    if found is None:
        return None
    return Model(Sound(found.samples, found.spans), found.credit, found.kind in ("hummed", "assembled"))


def sentence_of(prompt: Prompt, model: Model | None, number: int) -> tuple[Prompt, Model | None]:
    """One sentence of a passage, as an item of its own."""
    sentences = split_sentences(prompt.text)
    first = sum(len(sentence.words) for sentence in sentences[:number])
    words = range(first, first + len(sentences[number].words))
    part = model.sound.part(words) if model else None
    return (
        replace(prompt, text=sentences[number].text, weights=()),
        replace(model, sound=Sound(part.samples, part.spans[words.start : words.stop]))
        if model and part
        else None,
    )


def warm_up(prompt: Prompt, model: Model | None) -> None:
    """Load the networks now, and not while the learner waits for a first verdict."""
    from tutor.grading.take import grade_take
    from tutor.speech.resynthesis import hum

    if prompt.lang not in _warm:
        _warm.add(prompt.lang)
        sound = excerpt(model.sound.samples, 0, 3) if model else hum(np.full(100, 150.0))
        grade_take(sound, prompt, VoiceProfile())


def reference_commands(chart: Chart) -> Commands:
    """The commands with which the standard speaker would say a Mandarin reference."""
    standard = VoiceProfile()
    return tone_commands(standard.from_chao(chart.line), standard)


def corrected(samples: Samples, prompt: Prompt, result: Result) -> Sound:
    assert result.pitch
    if result.prosody:
        from tutor.english.speaking.correction import corrected_reading

        return Sound(*corrected_reading(samples, result.pitch, result.prosody, prompt.bank))
    from tutor.mandarin.speaking.correction import corrected_take

    grade = ToneGrade(result.syllables, result.pitch, result.profile)
    return Sound(corrected_take(samples, grade), unit_times(result))


def slowly(sounds: Sequence[Sound]) -> list[Sound]:
    from tutor.speech.resynthesis import slowed

    return [
        Sound(
            slowed(each.samples, _SLOWER),
            [span and (_SLOWER * span[0], _SLOWER * span[1]) for span in each.spans],
        )
        for each in sounds
    ]
