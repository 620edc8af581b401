"""Pictures of the real window, on a private display and sound server.

    python -m lab.pictures.learning            the pictures in docs/images
    python -m lab.pictures.learning FOLDER     every screen, in both themes and both interface languages

The takes are gcin-voice and the bundled synthetic readings, graded for real. The month of history behind
the review and progress pages is made up.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from rig.display import use_private_display
from rig.virtual_microphone import VirtualMicrophone
from rig.voice import quiet
from tests.support.takes import SOUND, noon, tone_result
from tutor.audio.files import write_audio
from tutor.audio.samples import RATE
from tutor.files.paths import data_home
from tutor.mandarin.text.reader import read_text
from tutor.packs.library import available_packs
from tutor.packs.model import Item, Lang
from tutor.practice.model_voice import model_for
from tutor.ui.context import Context, Entry
from tutor.ui.learn.anything import AnythingDialog
from tutor.ui.learn.calibration import CalibrationDialog
from tutor.ui.main_window import MainWindow

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
# The screens that the docs show, and the theme and interface language of each.
IN_DOCS = {
    ("light", "en"): {"first-start", "practice", "passage", "review", "progress", "comparison", "settings"},
    ("dark", "zh"): {"sentence"},
}


class Tour:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.window = MainWindow(context)
        self.window.resize(1280, 720)
        self.window.show()

    def settle(self, ready: Callable[[], object] = lambda: True) -> None:
        deadline = time.monotonic() + 120
        QTest.qWait(100)
        while self.context.jobs.busy or not ready():
            assert time.monotonic() < deadline, "the window did not settle"
            QTest.qWait(100)
        self.context.player.stop()
        QTest.qWait(600)  # for the contour to glide into place

    def open(self, lang: Lang, wanted: Callable[[Item], bool]) -> Entry:
        pack, lesson, item = next(
            (pack, lesson, item)
            for pack in available_packs()
            for lesson, item in pack.entries()
            if pack.lang == lang and wanted(item)
        )
        self.context.practise.emit([(pack, lesson, each) for each in lesson.items], lesson.items.index(item))
        self.settle()
        return pack, lesson, item

    def say(self, entry: Entry, pinyin: str = "", stumble_after: int | None = None) -> None:
        """Open the item's model as a take, or else the model of some other pinyin."""
        model = model_for(entry[0], Item(pinyin) if pinyin else entry[2], recording=1)
        assert model
        samples = model.samples
        if stumble_after is not None and (word := model.spans[stumble_after]):
            samples = np.insert(samples, round(word[1] * RATE), quiet(0.7))
        write_audio(data_home() / "take.wav", samples)
        self.window.open_files([data_home() / "take.wav"])
        self.settle(lambda: self.window.page("practise").practice.view.result)

    def screens(self) -> Iterator[tuple[str, QWidget]]:
        window = self.window
        yield "first-start", window
        window.first_start.start.click()
        yield "first-lesson", window
        invent_history(self.context)
        sentence = self.open("zh", lambda item: len(item.text) >= 8)
        self.say(sentence)
        yield "sentence", window
        passage = self.open("en", lambda item: len(item.text) > 300)
        yield "before-reading", window
        self.say(passage, stumble_after=8)
        yield "passage", window
        self.open("en", lambda item: len(item.text) < 60)
        yield "drill", window
        word = self.open("zh", lambda item: item.text == "学校")
        self.say(word, "xue2 xiao2")
        yield "practice", window
        self.say(word)
        for name in ("review", "ear", "chart", "packs", "classes", "settings"):
            window.go_to(name)
            yield name, window
        window.go_to("progress")
        progress = window.page("progress")
        for name, language in (("progress-english", 1), ("progress", 0)):
            progress.language.setCurrentIndex(language)
            progress.language.activated.emit(language)
            yield name, window
        progress.tabs.setCurrentIndex(1)
        yield "comparison", window
        window.go_to("review")
        window.page("review").start.click()
        yield "reviewing", window
        for name, kind in (("anything", AnythingDialog), ("calibration", CalibrationDialog)):
            dialog: QDialog = kind(self.context, window)
            dialog.open()
            yield name, dialog
            dialog.close()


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
            result = replace(result, profile=context.profile)
            context.store.add_take(
                context.learner.id, item, result, SOUND, unaided=number < 14, when=noon(days_ago)
            )


def photograph(theme: str, interface: str, destinations: Callable[[str], Path | None]) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PITCHLINE_HOME"] = home
        with closing(Context()) as context:
            context.update_settings(theme=theme, interface=interface, play_model_first=False)
            tour = Tour(context)
            for name, widget in tour.screens():
                tour.settle()
                if path := destinations(name):
                    widget.grab().save(str(path))
                    print(path)
            tour.window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--only", nargs=2, metavar=("THEME", "LANGUAGE"), help="for example: dark zh")
    options = parser.parse_args()
    (options.folder or IMAGES).mkdir(parents=True, exist_ok=True)
    with VirtualMicrophone():
        use_private_display()
        QApplication([])
        if options.folder is None:
            for look, names in IN_DOCS.items():
                photograph(*look, {name: IMAGES / f"{name}.png" for name in names}.get)
            return
        looks = [(theme, interface) for theme in ("light", "dark") for interface in ("en", "zh")]
        for look in [options.only] if options.only else looks:
            photograph(*look, lambda name, look=look: options.folder / f"{name}-{'-'.join(look)}.png")


if __name__ == "__main__":
    main()
