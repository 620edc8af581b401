"""A loudspeaker or a television in the room, while the window listens."""

import numpy as np
import pytest

from rig.voice import quiet
from tests.support.practice import entries_of, settle, speak
from tests.support.voices_in_a_room import said, with_television
from tutor.audio.samples import duration


@pytest.fixture
def window(qtbot, launch):
    window = launch()
    window.context.practise.emit(entries_of("ba2"), 0)
    settle(qtbot, window.context)
    return window


@pytest.fixture
def page(window):
    return window.page("practise").practice


def loudest_when_drawn(page):
    """Fills with the level of the loudest sound so far, whenever there is a live line."""
    levels = []

    def note():
        line = page.view.plots.pitch.curve.getData()[1]
        if line is not None and np.isfinite(line).any():
            levels.append(page.recording.pitch.track.loudness_db.max())

    page.recording.grew.connect(note)
    return levels


def test_a_model_from_a_loudspeaker_neither_ends_the_take_nor_is_drawn(qtbot, page, virtual_microphone):
    sound = np.concatenate([said("ba2", -15), quiet(1), said("ba4")])
    assert speak(qtbot, page, virtual_microphone, sound).result.outcome == "wrong"
    levels = loudest_when_drawn(page)
    assert speak(qtbot, page, virtual_microphone, sound).result.outcome == "wrong"
    assert min(levels) > max(levels) - 13


def test_a_loudspeaker_alone_does_not_teach_the_voice(qtbot, window, page, virtual_microphone):
    assert speak(qtbot, page, virtual_microphone, said("ba2")).own_voice
    profile = window.context.current.profile
    assert not speak(qtbot, page, virtual_microphone, said("ba2", -15)).own_voice
    assert window.context.current.profile is profile


def test_a_take_stops_by_itself_over_a_television(qtbot, page, virtual_microphone):
    sound = with_television(np.concatenate([said("ba2"), quiet(6)]), 2)
    attempt = speak(qtbot, page, virtual_microphone, sound)
    assert attempt.result.outcome == "right"
    assert duration(attempt.take.samples) < attempt.result.syllables[0].end + 2.4
