"""A template bank made on the spot from a list of good readings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tutor.audio.files import read_audio
from tutor.english.hearing.template import Bank, Template
from tutor.english.result import ReadingPrompt
from tutor.english.text.reader import sentence_key, split_sentences
from tutor.errors import PitchlineError
from tutor.grading.batch import analysis_failed, or_error
from tutor.messages import Message, say
from tutor.packs.importing.recording_list import ListedRecording
from tutor.processes.pool import Pool
from tutor.speech.result import Prompt

_Outcome = list[Template] | PitchlineError


def listed_templates(
    readings: Sequence[ListedRecording], prompts: Iterable[Prompt], pool: Pool
) -> tuple[Bank, list[Message]]:
    """The templates that the prompts can use, and why any reading was left out."""
    wanted = {
        key
        for text in {prompt.text for prompt in prompts if isinstance(prompt, ReadingPrompt)}
        for key in _keys(text)
    }
    useful = [reading for reading in readings if wanted.intersection(_keys(reading.text))]
    bank: Bank = {}
    faults = [] if useful else [say("No template has the text of any recording, so none was used.")]
    outcomes = pool.map(_measure, ([reading] for reading in useful), _crashed)
    for reading, outcome in zip(useful, outcomes, strict=True):
        if isinstance(outcome, PitchlineError):
            faults.append(
                say("The template {name} was left out: {reason}", name=reading.name, reason=outcome.message)
            )
            continue
        for template in outcome:
            bank[template.key] = (*bank.get(template.key, ()), template)
    return bank, faults


def with_templates(prompt: Prompt, bank: Bank) -> Prompt:
    if not isinstance(prompt, ReadingPrompt):
        return prompt
    keys = {sentence.key: sentence_key(sentence.text) for sentence in split_sentences(prompt.text)}
    return replace(prompt, bank={own: bank[key] for own, key in keys.items() if key in bank})


def _keys(text: str) -> list[str]:
    return [sentence_key(sentence.text) for sentence in split_sentences(text)]


def _measure(readings: Sequence[ListedRecording]) -> list[_Outcome]:
    from tutor.english.hearing.listener import measure_templates

    def measure(reading: ListedRecording) -> list[Template]:
        voice = reading.speaker or reading.name
        return measure_templates(read_audio(reading.path), reading.text, voice=voice, synthetic=False)

    return [or_error(partial(measure, reading), reading.name) for reading in readings]


def _crashed(reading: ListedRecording) -> _Outcome:
    return analysis_failed(reading.name)
