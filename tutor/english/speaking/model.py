"""A model and templates for English text that no pack has, made by the synthesiser and kept in its cache."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.audio.files import decode_audio, encode_audio
from tutor.audio.samples import Samples, duration
from tutor.english.hearing.template import Bank, Template
from tutor.english.text.reader import Sentence, split_sentences
from tutor.errors import PitchlineError
from tutor.messages import Message, say
from tutor.speech.fujisaki import Commands
from tutor.speech.sound import ModelKind, ModelSound
from tutor.speech.spoken_cache import cached, keep
from tutor.speech.synthesiser import Synthesiser
from tutor.speech.track import HOP, Span, frame_at, shifted

LONGEST_SYNTHESISED = 1000  # words


@dataclass(frozen=True, eq=False)
class _Spoken:
    content: bytes
    template: Template


def reading_model(
    samples: Samples,
    spans: Sequence[Span | None],
    kind: ModelKind,
    credit: Message,
    templates: Sequence[Template],
) -> ModelSound:
    """`templates` are the measurements of its sentences."""
    hertz = np.full(len(samples) // HOP + 1, np.nan)
    for template in templates:
        stretch = hertz[frame_at(template.offset) :][: len(template.hertz)]
        stretch[:] = template.pitch.hertz[: len(stretch)]
    commands = [template.commands.delayed(template.offset) for template in templates]
    return ModelSound(samples, spans, kind, credit, hertz, Commands.joined(commands or [Commands()]))


def _spoken(sentence: Sentence) -> _Spoken | None:
    return cached(f"model {sentence.key}", _Spoken)


def synthesised_model(text: str) -> ModelSound | None:
    sounds, templates, time = [], [], 0.0
    for sentence in split_sentences(text):
        if (spoken := _spoken(sentence)) is None:
            return None
        sounds.append(decode_audio(spoken.content, "model"))
        templates.append(replace(spoken.template, offset=spoken.template.offset + time))
        time += duration(sounds[-1])
    spans = [span for each in templates for span in shifted(each.word_times, each.offset)]
    credit = say("Synthetic voice: {name}.", name=", ".join(dict.fromkeys(each.voice for each in templates)))
    return reading_model(np.concatenate(sounds), spans, "synthetic", credit, templates)


def synthesise(text: str, synthesiser: Synthesiser) -> None:
    """Make a reading for `synthesised_model` to find."""
    from tutor.english.speaking.synthesis import MODEL_SUFFIX, one_reading
    from tutor.english.speaking.voices import Reader

    for sentence in _within_limit(text):
        if _spoken(sentence) is None:
            samples, template = one_reading(sentence, Reader(synthesiser))
            keep(f"model {sentence.key}", _Spoken(encode_audio(samples, MODEL_SUFFIX), template))


def _within_limit(text: str) -> Sequence[Sentence]:
    sentences = split_sentences(text)
    if sum(len(sentence.words) for sentence in sentences) > LONGEST_SYNTHESISED:
        raise PitchlineError(
            say("A text of over {limit} words gets no synthetic voice. Divide it.", limit=LONGEST_SYNTHESISED)
        )
    return sentences


def _templates(sentence: Sentence) -> tuple[Template, ...] | None:
    return cached(f"templates {sentence.key}", tuple[Template, ...])


def with_synthesised_templates(text: str, bank: Bank) -> Bank:
    """For the sentences that have none."""
    lacking = (sentence for sentence in split_sentences(text) if sentence.key not in bank)
    return bank | {sentence.key: found for sentence in lacking if (found := _templates(sentence))}


def synthesise_templates(text: str, having: Sequence[str], synthesiser: Synthesiser) -> None:
    """For every sentence whose key is not among those `having` templates. Each is kept as it is finished."""
    from tutor.english.speaking.synthesis import synthesize_templates
    from tutor.english.speaking.voices import Reader

    for sentence in _within_limit(text):
        if sentence.key not in having and _templates(sentence) is None:
            keep(
                f"templates {sentence.key}",
                synthesize_templates(sentence.text, Reader(synthesiser)).templates,
            )
