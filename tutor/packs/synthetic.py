"""Giving an English item synthetic templates and model readings."""

from dataclasses import replace

from tutor.english.speaking.synthesis import MODEL_SUFFIX, SyntheticReadings, synthesize_templates
from tutor.english.speaking.voices import Reader
from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.packs.bank import store_templates, stored_templates
from tutor.packs.folder import store_recording
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item, Pack
from tutor.processes.progress import Progress, unwatched
from tutor.speech.synthesiser import installed_synthesiser


def add_synthetic_readings(pack: Pack, item: Item, *, progress: Progress = unwatched) -> Item:
    """Store up to ten templates a sentence, and return the item with its readings to listen to.

    The synthesiser must have been fetched. `progress` may raise to cancel, which leaves the pack as it was.
    """
    readings = synthesize_templates(item.text, Reader(installed_synthesiser()), progress=progress)
    if not readings.templates:
        raise PitchlineError(
            say("No synthetic voice could read this text well. Check its spelling, or record it yourself.")
        )
    return with_readings(pack, item, readings)


def with_readings(pack: Pack, item: Item, readings: SyntheticReadings) -> Item:
    """These readings take the place of earlier ones by the synthesiser. All others stay."""
    recordings = [each for each in item.recordings if not (each.synthetic and _is_ours(each.voice))]
    for model in readings.models:
        recording = store_recording(
            pack, model.samples, voice=model.voice, synthetic=True, accent=model.accent, suffix=MODEL_SUFFIX
        )
        measure_recording(pack, item, recording)
        recordings.append(recording)
    recorded = {model.voice for model in readings.models}
    for sentence in {sentence.key: sentence for sentence in split_sentences(item.text)}.values():
        kept = [
            each
            for each in stored_templates(pack, sentence.text)
            if not (each.synthetic and _is_ours(each.voice))
        ]
        new = {each.voice: each for each in readings.templates if each.key == sentence.key}
        store_templates(pack, sentence.text, [*kept, *(new[voice] for voice in new if voice not in recorded)])
    return replace(item, recordings=tuple(recordings))


def _is_ours(label: str) -> bool:
    """Packs of earlier releases have Piper's voices too."""
    return label.startswith(("Kokoro ", "Piper "))
