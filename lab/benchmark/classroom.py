"""Time a class's grading and the editor on a long list, and measure the splitting of word lists.

python -m lab.benchmark.classroom [grading] [splitting] [editor]
"""

import os
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from lab.corpora.listing import rows
from lab.train.mandarin.clips import split_of
from rig.rooms import padded
from tutor.audio.files import encode_audio, read_audio, write_audio
from tutor.audio.samples import duration
from tutor.classes.exports.report import write_reports
from tutor.classes.exports.spreadsheet import write_spreadsheet
from tutor.classes.files import create_class
from tutor.classes.gradebook import Gradebook
from tutor.classes.hand_in import write_hand_in
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.matching import match_files
from tutor.classes.marking import mark_homework
from tutor.packs.folder import write_pack
from tutor.packs.library import create_pack
from tutor.packs.model import Item, Lesson, Pack
from tutor.processes.pool import core_count, use_one_thread

STUDENTS, SYLLABLES, TAKE_SECONDS = 30, 100, 1.5
LIST_LENGTH, LISTS = 20, 6
LONG_LIST = 5_000


def _clips(corpus: str) -> dict[str, dict[str, Path]]:
    """By speaker and pinyin."""
    clips: dict[str, dict[str, Path]] = defaultdict(dict)
    for row in rows(corpus):
        clips[row["speaker"]][row["pinyin"]] = Path(row["path"])
    return clips


def _pack(title: str, texts: list[str]) -> Pack:
    return write_pack(
        replace(create_pack(title, "zh"), lessons=(Lesson(title, items=tuple(map(Item, texts))),))
    )


def _graded(pack: Pack, folder: Path) -> Gradebook:
    with closing(Intake([folder])) as intake:
        marked = mark_homework(create_class(pack.title), pack, intake, match_files(intake.arrivals, (), pack))
    return Gradebook(marked.classroom, marked.homework)


def _cpu_seconds() -> float:
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def grading(scratch: Path) -> None:
    rng, clips = np.random.default_rng(0), _clips("zh-syllables")
    texts = [
        text for text, _ in Counter(text for own in clips.values() for text in own).most_common(SYLLABLES)
    ]
    pack = _pack("Syllables", texts)

    def take(text: str, number: int) -> bytes:
        paths = [own[text] for own in clips.values() if text in own]
        sound = read_audio(paths[number % len(paths)])
        return encode_audio(padded(sound, *[max(0.1, TAKE_SECONDS - duration(sound)) / 2] * 2, rng))

    voices = [[(item, take(item.text, number)) for item in pack.items] for number in range(5)]
    for number in range(STUDENTS):
        write_hand_in(scratch / "sent" / f"{number}.pitchwork", f"Student {number}", pack, voices[number % 5])
    wall, cpu = time.perf_counter(), _cpu_seconds()
    book = _graded(pack, scratch / "sent")
    wall, cpu = time.perf_counter() - wall, _cpu_seconds() - cpu
    print(f"{len(list(book.cells()))} takes, from the folder to the table, on {core_count()} cores:")
    print(f"{wall:.1f} s; {cpu:.1f} s of CPU in all; load {os.getloadavg()[0]:.1f}")
    for name, work in {
        "opening the table": lambda: (
            (again := Gradebook(book.classroom, book.homework)).doubtful() + again.commonest_errors()
        ),
        "the spreadsheet": lambda: write_spreadsheet(book, scratch / "class.xlsx"),
        "the reports": lambda: write_reports(book, scratch / "reports"),
    }.items():
        cpu = time.process_time()
        work()
        print(f"{name}: {time.process_time() - cpu:.2f} s of CPU")


def splitting(scratch: Path) -> None:
    """Held-out speakers' clips joined by pauses, with one item in ten skipped."""
    rng, counts = np.random.default_rng(0), Counter[str]()
    speakers = [
        own
        for corpus in ("zh-syllables", "zh-words")
        for speaker, own in _clips(corpus).items()
        if split_of(speaker) == "test" and len(own) >= LIST_LENGTH
    ]
    for number in range(LISTS * len(speakers)):
        own = speakers[number % len(speakers)]
        # Every other list is a stretch of the alphabet, which for syllables is mā, má, mǎ, mà and so on.
        places = rng.choice(len(own), LIST_LENGTH, replace=False)
        if number // len(speakers) % 2:
            places = rng.integers(len(own) - LIST_LENGTH + 1) + np.arange(LIST_LENGTH)
        pack = _pack(f"List {number}", [sorted(own)[place] for place in places])
        folder = scratch / str(number)
        sounds = {
            item: padded(read_audio(own[item.text]), *rng.uniform(0.15, 0.6, 2), rng)
            for item in pack.items
            if rng.random() > 0.1
        }
        write_audio(folder / "Together.flac", np.concatenate(list(sounds.values())))
        write_hand_in(
            folder / "apart.pitchwork",
            "Apart",
            pack,
            [(item, encode_audio(sound)) for item, sound in sounds.items()],
        )
        book = _graded(pack, folder)
        for item, task in zip(pack.items, book.tasks, strict=True):
            for student in book.students:
                cell = book.cell(student, task)
                case = f"{student.name}, {'said' if item in sounds else 'skipped'}"
                counts[f"{case}: {cell.outcome if cell else 'missing'}"] += 1
    print(f"{len(speakers)} voices, {LISTS} lists of {LIST_LENGTH} each")
    for outcome, count in sorted(counts.items()):
        print(f"{outcome}: {count}")


def editor(scratch: Path) -> None:
    from openpyxl import Workbook
    from PySide6.QtWidgets import QApplication

    from rig.display import use_private_display
    from tutor.ui.context import Context
    from tutor.ui.editor.import_dialog import ImportDialog
    from tutor.ui.editor.packs_page import PacksPage

    workbook = Workbook()
    words = [(row["text"], row["pinyin"], "a meaning") for row in rows("zh-words")]
    for row in [("汉字", "拼音", "English"), *words[-LONG_LIST:]]:
        workbook.active.append(row)
    workbook.save(scratch / "words.xlsx")
    use_private_display()
    app, context = QApplication([]), Context()
    page = PacksPage(context)
    page.resize(1196, 690)
    page.show()
    app.processEvents()

    def wait(finished) -> None:
        while not finished():
            app.processEvents()
            time.sleep(0.005)

    wall, cpu = time.perf_counter(), time.process_time()
    page.add_files([scratch / "words.xlsx"])
    dialog = page.findChild(ImportDialog)
    wait(dialog.confirm.isEnabled)
    dialog.confirm.click()
    wait(lambda: page.editor.document.rows)
    page.editor.document.save_now()
    count = len(page.editor.document.draft.pack.items)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{count} items from XLSX to a saved pack: {wall:.1f} s; {cpu:.1f} s of CPU")
    outline, bar = page.editor.outline, page.editor.outline.verticalScrollBar()
    for name, action in {
        "select": lambda step: outline.show_place(1 + 240 * step),
        "scroll": lambda step: bar.setValue(240 * step + 100),
        "type": lambda step: page.editor.form.fields["meaning"].insert("x"),
        "move": lambda step: outline.step(down=False),
        "add": lambda step: outline.add_item(),
        "delete": lambda step: outline.delete(),
        "undo": lambda step: page.editor.undo.click(),
    }.items():
        costs = []
        for step in range(20):
            start = time.thread_time()
            action(step)
            app.processEvents()
            costs.append(time.thread_time() - start)
        print(f"{name}: at most {1000 * max(costs):.0f} ms of the window's thread, painting included")
    page.close()
    context.close()


if __name__ == "__main__":
    use_one_thread()
    for part in sys.argv[1:] or ("grading", "splitting", "editor"):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PITCHLINE_HOME"] = f"{folder}/home"
            {"grading": grading, "splitting": splitting, "editor": editor}[part](Path(folder))
