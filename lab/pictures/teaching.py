"""The pictures of docs/teaching.md, from a made-up class that gcin-voice's two speakers read for.

python -m lab.pictures.teaching [FOLDER [light|dark [en|zh]]] keeps every screen in FOLDER.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from lab.corpora.listing import REPOSITORY
from rig.display import use_private_display
from rig.voice import gcin_syllable, in_a_room, quiet
from tutor.audio.files import encode_audio, read_audio, write_audio
from tutor.classes.hand_in import write_hand_in
from tutor.files.disk import write_atomically
from tutor.files.paths import LESSONS
from tutor.mandarin.text.spelling import to_zhuyin
from tutor.packs.folder import read_pack
from tutor.packs.library import copy_pack
from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item, Pack
from tutor.ui.context import Context
from tutor.ui.main_window import MainWindow

IN_THE_DOCS = ("editor", "class")
WORDS = (
    "汉字,English\n老师,teacher\n妈,mother\n你好,hello\n"
    "书,book\n茶,tea\n长,long\n中国,China\n不是,is not\n电话,telephone\n"
)
ROSTER = [f"Student {letter}" for letter in "ABCDEFGH"]


class Session:
    """A window, and a folder for the pictures of it."""

    def __init__(self, folder: Path, theme: str, interface: str) -> None:
        self.folder = folder
        self.context = Context()
        self.context.update_settings(theme=theme, interface=interface, language="zh", play_model_first=False)
        self.window = MainWindow(self.context)
        self.window.resize(1280, 720)
        self.window.show()

    def page(self, name: str):
        self.window.go_to(name)
        return self.window.page(name)

    def settle(self) -> None:
        quiet_since = time.monotonic()
        while time.monotonic() - quiet_since < 0.9:
            QApplication.processEvents()
            time.sleep(0.02)
            if self.context.jobs.busy:
                quiet_since = time.monotonic()

    def shoot(self, name: str) -> QWidget:
        """The dialog if one is open, and else the window."""
        self.settle()
        shown = next((each for each in self.window.findChildren(QDialog) if each.isVisible()), self.window)
        shown.grab().save(str(self.folder / f"teaching-{name}.png"))
        return shown


def spoken(item: Item, speaker: str, slip: bool = False) -> np.ndarray:
    """A slip says the first syllable in another tone."""
    sounds = []
    for place, syllable in enumerate(syllables_of(item)):
        tone = {4: 1}.get(syllable.tones[0], 4) if slip and not place else syllable.tones[0]
        sounds.append(
            gcin_syllable(to_zhuyin(syllable.base, 1) + {1: "", 5: "1"}.get(tone, str(tone)), speaker)
        )
    return in_a_room(quiet(0.3), *sounds, quiet(0.3))


def _make_pack(session: Session, scratch: Path) -> Pack:
    packs = session.page("packs")
    session.shoot("packs")
    (scratch / "Week 3.csv").write_text(WORDS, encoding="utf-8")
    packs.add_files([scratch / "Week 3.csv"])
    session.shoot("import").accept()
    session.settle()
    editor = packs.editor
    editor.outline.select(6)
    session.shoot("polyphone")
    editor.outline.select(3)
    write_audio(scratch / "model.wav", spoken(editor.document.rows[3], "5"))
    editor.add_files([scratch / "model.wav"])
    session.shoot("editor")
    pack = editor.document.draft.pack
    editor.back.click()
    return pack


def _grade_class(session: Session, scratch: Path, pack: Pack) -> None:
    classes, rng = session.page("classes"), np.random.default_rng(1)
    session.shoot("no-class")
    classes.bar.open_roster().add_names("\n".join(ROSTER))
    session.shoot("roster").accept()
    for place, name in enumerate(ROSTER[:-2]):
        takes = [
            (item, encode_audio(spoken(item, "35"[place % 2], rng.random() < 0.2)))
            for item in pack.items
            if rng.random() > 0.08
        ]
        write_hand_in(scratch / "sent" / f"{name}.pitchwork", name, pack, takes)
    write_audio(
        scratch / "sent" / "student_g.wav", np.concatenate([spoken(item, "5") for item in pack.items])
    )
    write_audio(scratch / "sent" / "New Recording 4.wav", spoken(pack.items[0], "3"))
    classes.add_files([scratch / "sent"])
    session.shoot("matches").accept()
    session.settle()
    book = classes.book
    for task, _ in book.cells_of(book.students[1]):
        book.confirm(book.students[1], task)
    book.set_comment(book.students[0], None, "A good week. Let the fourth tone fall all the way.")
    classes.table.refresh()
    session.shoot("class")
    classes.table.errors.opened.emit(0, 0)
    classes.review.comment.setPlainText("Start higher.")
    session.shoot("take")
    classes.review.back.click()
    classes.export_reports(session.folder / "reports")
    session.settle()


def _english(session: Session, scratch: Path) -> None:
    """A copy of the bundled passages, handed in by their own synthetic readers."""
    pack = copy_pack(read_pack(LESSONS / "english-passages"), "Reading aloud")
    editor = session.page("packs").open_editor(pack)
    session.shoot("templates")
    editor.form.tabs.setCurrentWidget(editor.form.readings)
    session.shoot("english-reading")
    editor.back.click()
    for name, recording in zip(ROSTER, pack.items[0].recordings, strict=False):
        sound = read_audio(pack.path(recording.file))
        write_hand_in(
            scratch / "read" / f"{name}.pitchwork", name, pack, [(pack.items[0], encode_audio(sound))]
        )
    classes = session.page("classes")
    classes.add_files([scratch / "read"])
    session.shoot("english-matches").accept()
    session.shoot("english-class")
    classes.table.grid.opened.emit(0, 2)
    session.shoot("english-take")
    classes.review.back.click()
    classes.export_reports(session.folder / "reports")
    session.settle()


def main(folder: Path | None = None, theme: str = "light", interface: str = "en") -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["PITCHLINE_HOME"] = str(scratch / "home")
        session = Session(folder or scratch, theme, interface)
        session.folder.mkdir(parents=True, exist_ok=True)
        _grade_class(session, scratch, _make_pack(session, scratch))
        if folder:
            _english(session, scratch)
        session.window.close()
        session.context.close()
        for picture in () if folder else IN_THE_DOCS:
            file = f"teaching-{picture}.png"
            write_atomically(REPOSITORY / "docs" / "images" / file, (scratch / file).read_bytes())


if __name__ == "__main__":
    use_private_display()
    app = QApplication([])
    main(*map(Path, sys.argv[1:2]), *sys.argv[2:])
