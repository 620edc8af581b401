"""English readers, graded as they read and with one thing changed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from lab.corpora.listing import Recording, recordings
from lab.corpora.synthetic import synthetic_readings
from lab.train.english.hearings import hearing_of
from rig import edits
from tutor.english.hearing.hearing import Hearing
from tutor.english.hearing.listener import measure_templates
from tutor.english.hearing.template import Bank, Template
from tutor.english.judging.judge import judge
from tutor.english.judging.scores import Prosody
from tutor.english.text.reader import split_sentences

STUDIO_TEXTS = 30
CAUSES = {
    "flat pitch": edits.FLAT,
    "mirrored pitch": edits.MIRRORED,
    "loudness inverted": edits.inverted_loudness,
    "even syllables": edits.even_syllables,
    "pauses": edits.with_pauses(0.25),
    "slowed to 0.7": edits.at_speed(0.7),
    "rushed 1.5 times": edits.at_speed(1.5),
}
EDITS = {
    **CAUSES,
    **edits.CHANNELS,
    "kept": edits.KEPT,
    "one pause": edits.with_pauses(0),
    "reversed endings": edits.reversed_endings,
}


@dataclass(frozen=True)
class Graded:
    """One reading against one bank."""

    hearing: Hearing
    as_read: Prosody
    edited: dict[str, Prosody | None]  # None where the edited reading is refused


def bank_of(readings: Iterable[Recording]) -> Bank:
    bank: dict[str, list[Template]] = {}
    for each in readings:
        synthetic = each.corpus == "synthetic"
        for template in measure_templates(each.samples, each.text, voice=each.speaker, synthetic=synthetic):
            bank.setdefault(template.key, []).append(template)
    return bank


def graded(
    readings: Iterable[Recording], bank: Bank, edited: Collection[str] = ()
) -> dict[str, list[Graded]]:
    """With templates, where the text has them, and without. A refused reading is left out."""
    found: dict[str, list[Graded]] = {"ten templates": [], "no templates": []}
    for each in readings:
        if hearing := hearing_of(samples := each.samples, each.text):
            changed = {name: hearing_of(EDITS[name](samples, hearing), each.text) for name in edited}
            for condition, own in zip(found, (bank, {}), strict=True):
                if not own or split_sentences(each.text)[0].key in own:
                    results = {name: other and judge(other, own) for name, other in changed.items()}
                    found[condition].append(Graded(hearing, judge(hearing, own), results))
    return found


def studio_reader(speaker: str, budget: float) -> dict[str, list[Graded]]:
    """The sentences of `en-natives`; the first texts have ten synthetic templates."""
    own = [each for each in recordings("en-natives", budget) if each.speaker == speaker]
    texts = [each.text for each in own[: max(1, round(STUDIO_TEXTS * budget))]]
    return graded(own, bank_of(synthetic_readings(texts)), EDITS)
