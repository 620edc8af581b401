"""The teacher's screens, from a made-up class that gcin-voice's two speakers read for."""

from collections.abc import Generator, Iterator
from pathlib import Path

import numpy as np

from lab.pictures.camera import Camera, main
from rig.voice import gcin_syllable, in_a_room, quiet
from tutor.audio.files import encode_audio, read_audio, write_audio
from tutor.classes.hand_in import write_hand_in
from tutor.files.paths import LESSONS
from tutor.mandarin.text.spelling import to_zhuyin
from tutor.packs.folder import read_pack
from tutor.packs.library import copy_pack
from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item, Pack

IN_DOCS = {("light", "en"): {"teaching-editor", "teaching-class"}}
WORDS = (
    "汉字,English\n老师,teacher\n妈,mother\n你好,hello\n"
    "书,book\n茶,tea\n长,long\n中国,China\n不是,is not\n电话,telephone\n"
)
ROSTER = [f"Student {letter}" for letter in "ABCDEFGH"]


def spoken(item: Item, speaker: str, slip: bool = False) -> np.ndarray:
    """A slip says the first syllable in another tone."""
    sounds = []
    for place, syllable in enumerate(syllables_of(item)):
        tone = {4: 1}.get(syllable.tones[0], 4) if slip and not place else syllable.tones[0]
        sounds.append(
            gcin_syllable(to_zhuyin(syllable.base, 1) + {1: "", 5: "1"}.get(tone, str(tone)), speaker)
        )
    return in_a_room(quiet(0.3), *sounds, quiet(0.3))


def _make_pack(camera: Camera, scratch: Path) -> Generator[str, None, Pack]:
    packs = camera.page("packs")
    yield "teaching-packs"
    (scratch / "Week 3.csv").write_text(WORDS, encoding="utf-8")
    packs.add_files([scratch / "Week 3.csv"])
    yield "teaching-import"
    camera.in_front.accept()
    camera.settle()
    editor = packs.editor
    editor.outline.select(6)
    yield "teaching-polyphone"
    editor.outline.select(3)
    write_audio(scratch / "model.wav", spoken(editor.document.rows[3], "5"))
    editor.add_files([scratch / "model.wav"])
    yield "teaching-editor"
    pack = editor.document.draft.pack
    editor.back.click()
    return pack


def _grade_class(camera: Camera, scratch: Path, pack: Pack) -> Iterator[str]:
    classes, rng = camera.page("classes"), np.random.default_rng(1)
    yield "teaching-no-class"
    classes.bar.open_roster().add_names("\n".join(ROSTER))
    yield "teaching-roster"
    camera.in_front.accept()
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
    yield "teaching-matches"
    camera.in_front.accept()
    camera.settle()
    book = classes.book
    for task, _ in book.cells_of(book.students[1]):
        book.confirm(book.students[1], task)
    book.set_comment(book.students[0], None, "A good week. Let the fourth tone fall all the way.")
    classes.table.refresh()
    yield "teaching-class"
    classes.table.findings.errors.opened.emit(0, 0)
    classes.review.comment.setPlainText("Start higher.")
    yield "teaching-take"
    classes.review.back.click()


def _english(camera: Camera, scratch: Path) -> Iterator[str]:
    """A copy of the bundled passages, handed in by their own synthetic readers."""
    pack = copy_pack(read_pack(LESSONS / "english-passages"), "Reading aloud")
    editor = camera.page("packs").open_editor(pack)
    yield "teaching-templates"
    editor.form.tabs.setCurrentWidget(editor.form.readings)
    yield "teaching-english-reading"
    editor.back.click()
    for name, recording in zip(ROSTER, pack.items[0].recordings, strict=False):
        sound = read_audio(pack.path(recording.file))
        write_hand_in(
            scratch / "read" / f"{name}.pitchwork", name, pack, [(pack.items[0], encode_audio(sound))]
        )
    classes = camera.page("classes")
    classes.add_files([scratch / "read"])
    yield "teaching-english-matches"
    camera.in_front.accept()
    yield "teaching-english-class"
    classes.table.grid.opened.emit(0, 2)
    yield "teaching-english-take"
    classes.review.back.click()


def screens(camera: Camera) -> Iterator[str]:
    camera.context.update_settings(language="zh")
    pack = yield from _make_pack(camera, camera.scratch)
    yield from _grade_class(camera, camera.scratch, pack)
    yield from _english(camera, camera.scratch)


if __name__ == "__main__":
    main(__doc__, screens, IN_DOCS)
