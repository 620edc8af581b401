"""The learner's screens.

The takes are the bundled synthetic readings, graded for real. The month of history behind
the review and progress pages is made up.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from lab.pictures.camera import Camera, main
from rig.results import SOUND, noon, tone_result, with_sounds
from rig.voice import quiet
from tutor.audio.files import write_audio
from tutor.audio.samples import RATE, Samples, excerpt
from tutor.learners.calibration import SECONDS
from tutor.mandarin.speaking.correction import retoned
from tutor.mandarin.text.confusions import confused_with
from tutor.mandarin.text.reader import read_text
from tutor.packs.library import available_packs
from tutor.packs.model import Item, Lang
from tutor.practice.model_voice import model_for
from tutor.speech.profile import VoiceProfile
from tutor.ui.context import Context, Entry
from tutor.ui.learn.anything import AnythingDialog
from tutor.ui.learn.entries import own_entries

# The screens that the docs show, and the theme and interface language of each.
IN_DOCS = {
    ("light", "en"): {
        "first-start",
        "four-tones",
        "practice",
        "passage",
        "review",
        "progress",
        "comparison",
        "settings",
    },
    ("dark", "zh"): {"sentence"},
}


def _open(camera: Camera, lang: Lang, wanted: Callable[[Item], bool]) -> Entry:
    pack, lesson, item = next(
        (pack, lesson, item)
        for pack in available_packs()
        for lesson, item in pack.entries()
        if pack.lang == lang and wanted(item)
    )
    camera.context.practise.emit([(pack, lesson, each) for each in lesson.items], lesson.items.index(item))
    camera.settle()
    return pack, lesson, item


def _say(camera: Camera, entry: Entry, pinyin: str = "", stumble_after: int | None = None) -> None:
    """Open the item's model as a take, with the tones of some other pinyin if that is given."""
    model = model_for(entry[0], entry[2], turn=1)
    assert model
    samples = retoned(model, read_text(pinyin)).samples if pinyin else model.samples
    if stumble_after is not None and (word := model.spans[stumble_after]):
        samples = np.insert(samples, round(word[1] * RATE), quiet(0.7))
    write_audio(camera.scratch / "take.wav", samples)
    camera.window.open_files([camera.scratch / "take.wav"])
    camera.settle(lambda: camera.window.page("practise").practice.view.result)


def _ordinary_speech() -> Samples:
    pack = next(pack for pack in available_packs() if pack.lang == "en" and len(pack.items[0].text) > 100)
    model = model_for(pack, pack.items[0])
    assert model
    return excerpt(model.samples, 0, SECONDS)


def screens(camera: Camera) -> Iterator[str]:
    window = camera.window
    yield "first-start"
    window.first_start.languages["zh"].click()
    window.first_start.start.click()
    yield "four-tones-at-first"
    demonstration = window.page("practise").opening.demonstration
    demonstration.listen.click()
    demonstration.recorder.recorded.emit(_ordinary_speech())
    yield "four-tones"
    demonstration.done.click()
    camera.context.set_profile(VoiceProfile())  # the takes that follow are in other voices
    yield "first-lesson"
    invent_history(camera.context)
    sentence = _open(camera, "zh", lambda item: item.text.startswith("请问"))
    _say(camera, sentence)
    yield "sentence"
    long = _open(camera, "zh", lambda item: item.text.startswith("她喜欢"))
    _say(camera, long)
    _say(camera, long, stumble_after=4)
    camera.context.update_settings(show_earlier=True)
    practice = window.page("practise").practice
    practice.options.earlier_toggled.emit()
    practice.view.plots.commands.point_at(practice.view.plots.commands.pushes[-12])
    yield "pause"
    camera.context.update_settings(show_earlier=False)
    camera.context.practise.emit(own_entries([Item("Nobody has read this text.")], "en"), 0)
    yield "no-voice"
    practice.transport.get_voice.click()
    yield "get-voice"
    camera.in_front.close()
    passage = _open(camera, "en", lambda item: len(item.text) > 300)
    yield "before-reading"
    practice.set_mode("check")
    yield "timer"
    practice.set_mode("practice")
    _say(camera, passage, stumble_after=8)
    yield "passage"
    _open(camera, "en", lambda item: len(item.text) < 60)
    yield "drill"
    word = _open(camera, "zh", lambda item: item.text == "学校")
    _say(camera, word, "xue2 xiao2")
    yield "practice"
    _say(camera, word)
    for name in ("review", "ear", "syllables", "packs", "classes", "settings"):
        window.go_to(name)
        yield name
    window.go_to("progress")
    progress = window.page("progress")
    for name, language in (("progress-english", 1), ("progress", 0)):
        progress.language.setCurrentIndex(language)
        progress.language.activated.emit(language)
        yield name
    progress.tabs.setCurrentIndex(1)
    yield "comparison"
    window.go_to("review")
    window.page("review").start.click()
    yield "reviewing"
    dialog = AnythingDialog(camera.context, window)
    dialog.open()
    yield "anything"
    dialog.close()


def _said(base: str, chance: random.Random) -> str:
    """The made-up learner trips most on j, q, x and ü."""
    others, odds = confused_with(base), 0.2 if base[0] in "jqx" or "v" in base else 0.02
    return others[0] if others and chance.random() < odds else base


def invent_history(context: Context) -> None:
    """A learner who improves over a month, and finds a second tone beside a third the hardest."""
    chance = random.Random(3)
    [course] = (pack for pack in available_packs() if pack.lang == "zh")
    items = [item for item in course.items[:170] if item.text != "学校" and not item.reading]
    for days_ago in (day for day in range(29, 0, -1) if day not in (13, 20, 21)):
        skill = 0.96 - 0.4 * (days_ago / 30) ** 1.5
        for number, item in enumerate(chance.sample(items, 36)):
            tones = [each.written for each in read_text(item.text)]
            odds = skill - 0.25 * ({2, 3} <= set(tones)) - 0.1 * (tones[0] == 3) - 0.07 * (number < 14)
            result = tone_result(item.text, *("right" if chance.random() < odds else "wrong" for _ in tones))
            result = with_sounds(result, *(_said(each.base, chance) for each in read_text(item.text)))
            result = replace(result, profile=context.current.profile)
            context.store.add_take(
                context.learner.id, item, result, SOUND, unaided=number < 14, when=noon(days_ago)
            )


if __name__ == "__main__":
    main(__doc__, screens, IN_DOCS)
