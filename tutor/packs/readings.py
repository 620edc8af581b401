"""What the editor does with an item's model readings, off the window's thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.audio.files import read_audio
from tutor.audio.samples import Samples
from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.messages import Message
from tutor.packs.bank import bank_for, store_templates, stored_templates
from tutor.packs.contents import recording_path
from tutor.packs.folder import store_recording
from tutor.packs.measuring import Measurement, measure_recording
from tutor.packs.model import Item, Pack, Recording


@dataclass(frozen=True)
class Coverage:
    """The templates of one sentence."""

    sentence: str
    human: int
    synthetic: int

    @property
    def total(self) -> int:
        return self.human + self.synthetic


def store_files(pack: Pack, paths: Sequence[Path]) -> list[Recording | Message]:
    """For each file, its copy in the pack, or why it could not be read."""
    outcomes: list[Recording | Message] = []
    for path in paths:
        try:
            outcomes.append(store_recording(pack, read_audio(path)))
        except PitchlineError as error:
            outcomes.append(error.message)
    return outcomes


def store_take(pack: Pack, samples: Samples) -> list[Recording]:
    return [store_recording(pack, samples, voice=pack.author)]


def examine_recording(pack: Pack, item: Item, recording: Recording) -> tuple[Samples, Measurement]:
    return read_audio(recording_path(pack, item, recording)), measure_recording(pack, item, recording)


def coverage(pack: Pack, item: Item) -> list[Coverage]:
    bank = bank_for(pack, item)
    kinds = (
        (each.text, [template.synthetic for template in bank.get(each.key, ())])
        for each in split_sentences(item.text)
    )
    return [Coverage(text, synthetic.count(False), synthetic.count(True)) for text, synthetic in kinds]


def drop_stored_templates(pack: Pack, item: Item, *, synthetic: bool) -> None:
    """Of the templates with no recording, either the synthetic ones or those from people."""
    for sentence in split_sentences(item.text):
        if stored := stored_templates(pack, sentence.text):
            store_templates(pack, sentence.text, [each for each in stored if each.synthetic != synthetic])
