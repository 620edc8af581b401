"""Native readings to measure on, each with a bank and with models that never met the speaker."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache

from lab.measure.held_out import folds, without
from lab.train.english.scenes import Clip, clips, synthetic_clips
from rig.edits import Edit
from tutor.audio.samples import Samples
from tutor.english.hearing.hearing import Hearing
from tutor.english.hearing.listener import listen, measure_templates
from tutor.english.hearing.template import Bank, Template
from tutor.english.judging.judge import judge
from tutor.english.judging.scores import Prosody
from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError

STUDIO_TEXTS = 30


def try_listening(samples: Samples, text: str) -> Hearing | None:
    try:
        return listen(samples, text)
    except PitchlineError:
        return None


def bank_of(readings: Iterable[Clip]) -> Bank:
    bank: dict[str, list[Template]] = {}
    for clip in readings:
        for template in measure_templates(
            clip.samples, clip.text, voice=clip.speaker, synthetic=not clip.row
        ):
            bank.setdefault(template.key, []).append(template)
    return bank


@dataclass(eq=False)
class Reader:
    clip: Clip
    bank: Bank
    _readings: dict[Edit | None, Hearing | None] = field(default_factory=dict)

    def reading(self, edit: Edit | None = None) -> Hearing | None:
        if edit not in self._readings:
            samples = edit(self.clip.samples, self.reading()) if edit else self.clip.samples
            self._readings[edit] = try_listening(samples, self.clip.text)
        return self._readings[edit]

    def graded(self, edit: Edit | None = None, bank: Bank | None = None) -> Prosody | None:
        fold = (
            next((fold for fold in folds() if self.clip.speaker in fold), None)
            if self.clip.speaker in {"bdl", "slt"}
            else None
        )
        reading = self.reading(edit)
        with without(fold) if fold else nullcontext():
            return reading and judge(reading, self.bank if bank is None else bank)


@cache
def studio_readers() -> list[Reader]:
    """The sentences of `en-natives`; the first texts have ten synthetic templates."""
    readings = list(clips("en-natives"))
    bank = bank_of(synthetic_clips([clip.text for clip in readings[:STUDIO_TEXTS]]))
    return [Reader(clip, bank) for clip in readings]


@cache
def passage_readers() -> dict[str, list[Reader]]:
    """The readers of `en-passage` by group, with the ten human templates."""
    readings = list(clips("en-passage"))
    bank = bank_of(clip for clip in readings if clip.row["group"] == "template")
    return {
        group: [Reader(clip, bank) for clip in readings if clip.row["group"] == group]
        for group in ("native", "learner")
    }


def synthetic_passage_bank() -> Bank:
    text = passage_readers()["native"][0].clip.text
    return bank_of(synthetic_clips([sentence.text for sentence in split_sentences(text)]))


def conditions(readers: list[Reader]) -> Iterator[tuple[str, list[Reader], Bank | None]]:
    """With templates, for the readers whose text has them, and without."""
    covered = [each for each in readers if split_sentences(each.clip.text)[0].key in each.bank]
    yield "ten templates", covered, None
    yield "no templates", readers, {}
