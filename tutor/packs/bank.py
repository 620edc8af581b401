"""The template readings that packs hold for English sentences."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tutor.english.hearing.template import Bank, Template
from tutor.english.stored import StoredTemplate
from tutor.english.text.reader import sentence_key, split_sentences
from tutor.errors import PitchlineError
from tutor.files.disk import read_limited, write_atomically
from tutor.files.records import Format, decode, encode, recast
from tutor.packs.contents import own_file, template_sentences, templates_name
from tutor.packs.measuring import MAX_MEASUREMENT_BYTES, measure_recording
from tutor.packs.model import Item, Pack

ADVISED_TEMPLATES = 6  # Huang et al.
_TEMPLATES: Format[list[StoredTemplate]] = Format(list[StoredTemplate])


def stored_templates(pack: Pack, sentence: str) -> tuple[Template, ...]:
    """A sentence's templates that have no audio. They can't be measured again, so any aligner's count."""
    path = own_file(pack, templates_name(sentence))
    if not path.is_file():
        return ()
    number, plain = decode(read_limited(path, MAX_MEASUREMENT_BYTES), tuple[int, Any], source=path)
    templates = recast(_TEMPLATES.read(number, plain, path), tuple[Template, ...], source=path)
    return tuple(each for each in templates if each.key == sentence_key(sentence))


def store_templates(pack: Pack, sentence: str, templates: Iterable[Template]) -> None:
    """Set a sentence's templates that have no audio, in place of any that it had."""
    stored = recast(tuple(templates), list[StoredTemplate])
    write_atomically(own_file(pack, templates_name(sentence)), encode((_TEMPLATES.number, stored)))


def add_templates(pack: Pack, templates: Iterable[Template]) -> None:
    """Keep templates with no audio. A voice's new reading of a sentence replaces its old one."""
    by_sentence: dict[str, list[Template]] = {}
    for template in templates:
        by_sentence.setdefault(template.key, []).append(template)
    for added in by_sentence.values():
        voices = {template.voice for template in added} - {""}
        kept = [
            template for template in stored_templates(pack, added[0].text) if template.voice not in voices
        ]
        store_templates(pack, added[0].text, [*kept, *added])


def bank_for(pack: Pack, item: Item, *, keep: bool = True) -> Bank:
    """By sentence key: the templates from the item's recordings, in their order, then the stored ones.

    A recording that has not been measured yet is measured now, which takes seconds; `keep` saves that.
    """
    if not (sentences := template_sentences(pack, item)):
        return {}
    recorded: list[Template] = []
    for recording in item.recordings:
        with suppress(PitchlineError):  # the other readings still serve, and `check_pack` names this one
            recorded += measure_recording(pack, item, recording, keep=keep).templates
    bank = {}
    for sentence in sentences:
        key = sentence_key(sentence.text)
        own = [template for template in recorded if template.key == key]
        voices = {template.voice for template in own if template.synthetic}
        stored = [
            template for template in stored_templates(pack, sentence.text) if template.voice not in voices
        ]
        if own or stored:
            bank[sentence.key] = (*own, *stored)
    return bank


def template_counts(pack: Pack, item: Item, *, keep: bool = True) -> tuple[int, ...]:
    """How many templates each sentence has. A Mandarin item has one count: its model recordings."""
    if pack.lang != "en":
        return (len(item.recordings),)
    bank = bank_for(pack, item, keep=keep)
    return tuple(len(bank.get(sentence.key, ())) for sentence in split_sentences(item.text))


class BankIndex:
    """Finds templates for any text among several packs, sentence by sentence. It writes nothing."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self._holders: dict[str, list[tuple[Pack, Item]]] = {}
        self._weights: dict[str, tuple[float, ...]] = {}
        self._banks: dict[tuple[str, Item], Bank] = {}
        for pack in packs:
            for item in pack.items:
                sentences = template_sentences(pack, item)
                if item.weights and len(item.weights) == len(sentences):
                    self._weights[sentence_key(item.text)] = item.weights
                for sentence in sentences:
                    self._holders.setdefault(sentence.key, []).append((pack, item))

    def bank(self, text: str) -> Bank:
        """For each sentence, the templates of the item that has the most."""
        bank = {}
        for sentence in split_sentences(text):
            banks = (self._bank_of(*holder) for holder in self._holders.get(sentence.key, ()))
            if templates := max((each.get(sentence.key, ()) for each in banks), key=len, default=()):
                bank[sentence.key] = templates
        return bank

    def weights(self, text: str) -> tuple[float, ...]:
        weights = self._weights.get(sentence_key(text), ())
        return weights if len(weights) == len(split_sentences(text)) else ()

    def _bank_of(self, pack: Pack, item: Item) -> Bank:
        if (pack.slot, item) not in self._banks:
            self._banks[pack.slot, item] = bank_for(pack, item, keep=False)
        return self._banks[pack.slot, item]
