"""Time a class's grading and the editor on a long list."""

import os
import resource
import time
from collections import Counter
from pathlib import Path

import numpy as np

from lab.corpora.listing import recordings
from lab.home import scratch_home
from lab.homework import graded_class, pack_of, paths_by_speaker
from lab.options import parser_for
from rig.rooms import padded
from tutor.audio.files import encode_audio, read_audio
from tutor.audio.samples import duration
from tutor.classes.exports.report import write_reports
from tutor.classes.exports.spreadsheet import write_spreadsheet
from tutor.classes.gradebook import Gradebook
from tutor.classes.hand_in import write_hand_in
from tutor.processes.pool import core_count

STUDENTS, SYLLABLES, TAKE_SECONDS = 30, 100, 1.5
LONG_LIST = 5_000


def _cpu_seconds() -> float:
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def grading(scratch: Path) -> None:
    rng, clips = np.random.default_rng(0), paths_by_speaker("zh-syllables")
    texts = [
        text for text, _ in Counter(text for own in clips.values() for text in own).most_common(SYLLABLES)
    ]
    pack = pack_of("Syllables", texts)

    def take(text: str, number: int) -> bytes:
        paths = [own[text] for own in clips.values() if text in own]
        sound = read_audio(paths[number % len(paths)])
        return encode_audio(padded(sound, *[max(0.1, TAKE_SECONDS - duration(sound)) / 2] * 2, rng))

    voices = [[(item, take(item.text, number)) for item in pack.items] for number in range(5)]
    for number in range(STUDENTS):
        write_hand_in(scratch / "sent" / f"{number}.pitchwork", f"Student {number}", pack, voices[number % 5])
    wall, cpu = time.perf_counter(), _cpu_seconds()
    book = graded_class(pack, scratch / "sent")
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


def editor(scratch: Path) -> None:
    from openpyxl import Workbook
    from PySide6.QtWidgets import QApplication

    from lab.waiting import wait_until
    from rig.display import use_private_display
    from tutor.ui.context import Context
    from tutor.ui.editor.import_dialog import ImportDialog
    from tutor.ui.editor.packs_page import PacksPage

    workbook = Workbook()
    words = [(each.text, each.row["pinyin"], "a meaning") for each in recordings("zh-words")]
    for row in [("汉字", "拼音", "English"), *words[-LONG_LIST:]]:
        workbook.active.append(row)
    workbook.save(scratch / "words.xlsx")
    use_private_display()
    app, context = QApplication([]), Context()
    page = PacksPage(context)
    page.resize(1196, 690)
    page.show()
    app.processEvents()

    wall, cpu = time.perf_counter(), time.process_time()
    page.add_files([scratch / "words.xlsx"])
    dialog = page.findChild(ImportDialog)
    wait_until(dialog.confirm.isEnabled, 0.005)
    dialog.confirm.click()
    wait_until(lambda: page.editor.document.rows, 0.005)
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
    parts = {"grading": grading, "editor": editor}
    for part in parser_for(__doc__, parts).parse_args().parts:
        with scratch_home() as folder:
            parts[part](folder)
