"""The window with no takes and with 50,000: time to open, time to the progress view, and CPU when idle.

    python -m lab.benchmark.history

Each figure is the median of several fresh processes, on a private display and sound server.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

TAKES, DAYS, RUNS, IDLE_SECONDS = 50_000, 500, 5, 20
RECORDING_BYTES = 40_000


def fill(home: Path, takes: int) -> None:
    """One real take of each item of the course, then copies of them, with recordings up to the budget."""
    from rig.results import SOUND, tone_result
    from tutor.learners.database import FILE_NAME
    from tutor.learners.store import MEGABYTE, Store
    from tutor.packs.library import available_packs

    chance = random.Random(0)
    with closing(Store(home / FILE_NAME)) as store:
        learner, rows = store.add_learner("Me").id, store.database.rows
        store.save_settings(learner, language="zh")
        if not takes:
            return
        [course] = (pack for pack in available_packs() if pack.lang == "zh")
        originals = [
            store.add_take(learner, item, tone_result(item.text, chance.choice(["right", "wrong"])), SOUND)
            for item in course.items
        ]
        changed = {"id": "NULL", "time": "time - ?1 * 86400", "day": "day - ?1", "unaided_first": "?2"}
        columns = ", ".join(
            changed.get(name, name) for (name,) in rows("SELECT name FROM pragma_table_info('takes')")
        )
        room = (store.settings().recordings_budget_mb * MEGABYTE - store.recordings_size()) // RECORDING_BYTES
        with store.database.transaction():
            for left in range(takes - len(originals), 0, -1):
                days_ago = left * DAYS // takes
                rows(
                    f"INSERT INTO takes SELECT {columns} FROM takes WHERE id = ?3",
                    *(days_ago, left % 5 == 0, chance.choice(originals)),
                )
                if left <= room:
                    rows(
                        "INSERT INTO recordings VALUES (last_insert_rowid(), ?1, x'', zeroblob(?1))",
                        RECORDING_BYTES,
                    )


def measure(idle: bool) -> dict[str, float]:
    """In a fresh process. Times are the main thread's CPU, which a busy machine doesn't inflate."""
    from PySide6.QtWidgets import QApplication

    from lab.benchmark.usage import cpu_share
    from lab.waiting import wait, wait_until
    from tutor.ui.context import Context
    from tutor.ui.main_window import MainWindow

    def timed(name: str, action, since: float | None = None) -> None:
        start = time.thread_time() if since is None else since
        action()
        wait_until(window.windowHandle().isExposed, 0.005)
        app.processEvents()
        window.repaint()
        figures[name] = time.thread_time() - start

    def all_time() -> None:
        period = window.page("progress").period
        period.activated.emit(period.count() - 1)

    app, figures = QApplication([]), {}
    with closing(Context()) as context:
        window = MainWindow(context)
        timed("Start to painted window (s)", window.show, since=0)
        wait_until(lambda: not context.jobs.busy)
        timed("Progress, first opened (s)", lambda: window.go_to("progress"))
        timed("Progress, all time (s)", all_time)
        timed("Review, first opened (s)", lambda: window.go_to("review"))
        if idle:
            window.go_to("practise")
            wait(2)
            figures["Idle CPU, window and worker (%)"] = 100 * cpu_share(wait, IDLE_SECONDS)
    return figures


def main() -> None:
    from PySide6.QtWidgets import QApplication

    from rig.display import use_private_display
    from rig.virtual_microphone import VirtualMicrophone

    with VirtualMicrophone(), tempfile.TemporaryDirectory() as scratch:
        use_private_display()
        QApplication([])  # keeps the display alive between runs
        for takes in (0, TAKES):
            home = Path(scratch) / str(takes)
            fill(home, takes)
            command = [sys.executable, "-m", "lab.benchmark.history"]
            environment = os.environ | {"PITCHLINE_HOME": str(home)}
            runs = [
                json.loads(subprocess.check_output([*command, "quick" if run else "idle"], env=environment))
                for run in range(RUNS)
            ]
            print(f"{takes} takes")
            for name in runs[0]:
                print(f"  {name:34}{statistics.median(run[name] for run in runs if name in run):.3f}")


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1] == "idle"))) if sys.argv[1:] else main()
