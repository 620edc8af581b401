"""Driving the practice page as a learner does."""

from PySide6.QtCore import Qt

from rig.voice import in_a_room, quiet
from tutor.packs.model import Item, Lesson, Pack

PATIENT = {"timeout": 40_000}


def entries_of(*texts, lang="zh"):
    lesson = Lesson(items=tuple(map(Item, texts)))
    pack = Pack("Test", lang, lessons=(lesson,))
    return [(pack, lesson, item) for item in lesson.items]


def settle(qtbot, context):
    qtbot.waitUntil(lambda: not context.jobs.busy and not context.player.playing, **PATIENT)


def speak(qtbot, page, virtual_microphone, sound):
    """Tap Space, say it, and wait for the take to stop by itself and be graded. Returns the attempt."""
    with qtbot.waitSignal(page.graded, **PATIENT) as graded:
        with qtbot.waitSignal(page.recording.began, **PATIENT):
            qtbot.keyClick(page, Qt.Key.Key_Space)
        virtual_microphone.say(in_a_room(quiet(0.3), sound, quiet(5)))
    virtual_microphone.hush()
    qtbot.waitUntil(lambda: page.view.plots.pitch.settling.state().name == "Stopped", **PATIENT)
    return graded.args[0]
