"""Where only the choice among readings is tested, bundled ones stand in for the synthesiser's."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.bundled_english import bundled
from tutor.english.hearing.listener import listen
from tutor.english.judging.delivery import delivery_of
from tutor.english.speaking.phonemes import phonemes
from tutor.english.speaking.synthesis import one_reading, synthesize_templates
from tutor.english.speaking.tunes import Move, makes, usual_tune
from tutor.english.speaking.voices import VOICES, Reader
from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.packs.bank import add_templates, bank_for, template_counts
from tutor.packs.library import create_pack
from tutor.packs.model import Item
from tutor.packs.synthetic import add_synthetic_readings, with_readings
from tutor.speech.resynthesis import resynthesize
from tutor.speech.synthesiser import installed_synthesiser

QUESTION = "Will they be here in the morning?"


class Playback:
    def __init__(self, usual, exceptions=None):
        self.usual, self.exceptions = usual, exceptions or {}

    def speak(self, sentence, voice, edit=None):
        return self.exceptions.get(VOICES.index(voice), self.usual)


@pytest.fixture(scope="module")
def rising():
    return bundled(QUESTION)[0]


@pytest.fixture(scope="module")
def falling(rising):
    return resynthesize(rising, np.geomspace(260, 140, len(rising) // 160))


def test_wrong_words_and_wrong_endings_are_dropped_for_spare_voices(rising, falling):
    readings = synthesize_templates(
        QUESTION, Playback(rising, {0: bundled("Where do you live")[0], 7: falling})
    )
    assert readings.dropped == 2
    assert [each.voice for each in readings.templates] == [
        VOICES[n].label for n in range(12) if n not in {0, 7}
    ]
    assert [(model.voice, model.accent) for model in readings.models] == [
        (VOICES[2].label, "American"),
        (VOICES[1].label, "British"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Is it far?",
        "Has the cat gone to sleep?",
        "I want the *red* one.",
        "Did you bring the *blue* umbrella?",
        "I *never* said that.",
    ],
)
def test_a_rise_or_an_emphasis_is_given_to_the_synthesiser(synthesiser, text):
    (sentence,) = split_sentences(text)
    samples, _ = one_reading(sentence, Reader(installed_synthesiser()))
    heard = listen(samples, text).sentences[0].spoken
    assert all(makes(heard, move) for move in usual_tune(sentence))
    assert (delivery_of(heard).ending == "rise") == text.endswith("?")


def test_progress_can_cancel(rising):
    steps = []

    def progress(*step):
        steps.append(step)
        if len(steps) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        synthesize_templates(f"{QUESTION} Yes.", Playback(rising), progress=progress)
    assert steps == [(0, 20), (1, 20), (2, 20)]


def test_synthesising_again_replaces_synthetic_templates_and_keeps_a_teachers(rising):
    pack, readings = create_pack("Mine", "en"), synthesize_templates(QUESTION, Playback(rising))
    add_templates(pack, [replace(readings.templates[0], voice="Ms Wu", synthetic=False)])
    item = with_readings(pack, with_readings(pack, Item(QUESTION), readings), readings)
    assert template_counts(pack, item) == (11,) and len(item.recordings) == 2
    assert [each.voice for each in next(iter(bank_for(pack, item).values())) if not each.synthetic] == [
        "Ms Wu"
    ]


def test_missing_voices_and_overlong_sentences_are_refused():
    with pytest.raises(PitchlineError, match="not on this computer yet"):
        add_synthetic_readings(create_pack("Mine", "en"), Item(QUESTION))
    with pytest.raises(PitchlineError, match="too long"):
        Reader(None).speak("and so on " * 60, VOICES[0])


def test_text_is_spoken_as_the_aligner_expects_it():
    written, spoken = "“Dr. Lee’s *red* car: 1984?”", "doctor Lee's red car, nineteen eighty four?"
    assert phonemes(written, british=False) == phonemes(spoken, british=False)
    assert "kˈɑːɹ, " in phonemes(written, british=False) and "kˈɑː, " in phonemes(written, british=True)


def test_the_usual_tune_has_only_what_the_text_makes_certain():
    tunes = [usual_tune(each) for each in split_sentences("Is it far? It is *not* far. Tea or coffee?")]
    assert tunes == [(Move("rise", 2),), (Move("emphasis", 2), Move("fall", 3)), ()]
