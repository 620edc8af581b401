"""Sounds and tips beside the tones, in the window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from rig.results import SOUND, tone_result, with_sounds, with_tip
from tests.support.packs import said
from tests.support.practice import PATIENT, entries_of, settle
from tutor.audio.files import write_audio
from tutor.grading.take import grade_take
from tutor.messages import say
from tutor.packs.model import Item
from tutor.speech.profile import VoiceProfile
from tutor.ui.take.pacing import looking_time

TIP = say("Keep this third tone low, and don't let it rise again.")


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def shown(qtbot, window):
    """Shows a real take of 习, with whatever is made of its result."""

    def show(change):
        view = window.page("practise").practice.view
        window.context.practise.emit(entries_of("习"), 0)
        settle(qtbot, window.context)
        take = said("ㄒㄧ2")
        view.show_take(view.prompt, change(grade_take(take, view.prompt, VoiceProfile())), take)
        return view

    return show


def choose(box, index):
    box.setCurrentIndex(index)
    box.activated.emit(index)


def test_a_right_tone_on_a_wrong_sound_is_not_praised(window, shown):
    view = shown(lambda result: with_sounds(result, "shi"))
    [tile], [line] = view.tones.tiles, view.feedback.lines
    assert view.feedback.headline.text() == "✗ Right tone, wrong sound"
    assert (*tile.lines[2:], tile.sounds_line) == ("✓ tone 2", "tone right", "✗ heard shí")
    assert line.startswith("Sounds: heard shí, not xí. For x, keep the tip of your tongue down")
    assert view.tones.item(0).data(Qt.ItemDataRole.AccessibleTextRole) == (
        "习 xí: The tone is right. Sounds: heard shí, not xí."
    )
    assert view.plots.pitch.accessibleDescription() == "✓ tone 2"
    assert view.playlist.has("take") and not view.playlist.has("corrected")
    window.context.update_settings(phonetics="zhuyin")
    assert view.feedback.lines[0].startswith("Sounds: heard ㄕˊ, not ㄒㄧˊ. For ㄒ,")


def test_a_doubtful_sound_is_quiet_and_a_tip_keeps_the_tick(shown):
    view = shown(lambda result: with_sounds(result, "?"))
    assert (view.feedback.headline.text(), view.feedback.lines) == ("✓ Right tone", [])
    assert view.tones.tiles[0].sounds_line == "? sounds"
    view = shown(lambda result: with_tip(with_sounds(result), 0, TIP))
    assert (view.feedback.headline.text(), view.feedback.lines) == ("✓ Right", [f"Tip: {TIP}"])
    assert view.tones.tiles[0].sounds_line == "✓ sounds"


def test_a_wrong_sound_is_never_played_as_the_thing_to_imitate(shown, monkeypatch):
    for heard, corrected in (("xi", True), ("shi", False)):
        view = shown(lambda result: result)
        tile = with_sounds(tone_result("习", "wrong"), heard).syllables[0]
        view.show_take(
            view.prompt, replace(view.result, syllables=(replace(tile, start=0.3, end=0.6),)), view.samples
        )
        played = []
        monkeypatch.setattr(view.playlist, "play", lambda kinds, units=None, to=played: to.append(kinds))
        view.play_examples()
        view.tones.play_unit(0)
        assert ["corrected" in kinds for kinds in played] == [corrected] * 2


def test_hands_free_leaves_time_to_read():
    right = with_sounds(tone_result("老师"))
    assert looking_time(with_tip(right, 0, TIP)) >= looking_time(right) + 3
    assert looking_time(with_sounds(tone_result("西"), "shi")) >= looking_time(tone_result("西", "wrong")) + 3


def test_the_learners_choice_is_kept_and_reaches_the_take(qtbot, launch, tmp_path):
    window = launch()
    window.go_to("settings")
    choose(window.page("settings").sounds, 2)
    window = launch()
    page = window.page("practise").practice
    window.context.practise.emit(entries_of("习"), 0)
    settle(qtbot, window.context)
    write_audio(tmp_path / "take.wav", said("ㄕ2"))
    with qtbot.waitSignal(page.graded, **PATIENT) as graded:
        page.open_recording(tmp_path / "take.wav")
    assert graded.args[0].prompt.sound_check == "off" and graded.args[0].result.passed
    assert page.view.tones.tiles[0].sounds_line == ""
    assert "Tones are graded, not vowels or consonants." in [
        each.text() for each in page.header.findChildren(QLabel)
    ]


def test_review_says_why_and_progress_leads_to_the_weak_sound(window):
    context = window.context
    window.go_to("progress")
    assert not window.page("progress").sounds.isVisible()
    for text, tone, heard in (
        ("西", "right", "shi"),
        ("绿", "wrong", "lu"),
        ("下", "right", "sha"),
        ("小", "right", "xiao"),
    ):
        context.store.add_take(
            context.learner.id, Item(text), with_sounds(tone_result(text, tone), heard), SOUND
        )
    window.go_to("review")
    assert {row.item.text: row.note for row in window.page("review").items.rows} == {
        "西": "x said as sh",
        "下": "x said as sh",
        "绿": "wrong tone · -ü said as -u",
    }
    window.go_to("progress")
    page = window.page("progress")
    assert page.figures["all"][0].text() == "75%" and "1 of 4 syllables" in page.sounds.rate.text()
    assert [each.accessibleName() for each in page.sounds.buttons if each.isVisible()] == [
        "x said as sh: 2 of 3",
        "-ü said as -u: 1 of 1",
    ]
    page.sounds.buttons[0].click()
    assert window.current == "practise"
    assert {row.item.text for row in window.page("practise").items.rows} == {"西", "下"}
