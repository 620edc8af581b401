"""What both the list of packs and the editor offer: importing, exporting and strictness."""

from collections.abc import Callable
from pathlib import Path
from typing import get_args

from PySide6.QtWidgets import QComboBox, QWidget

from tutor.classes.intake.file_names import file_name
from tutor.packs.importing.tables import TABLE_SUFFIXES
from tutor.packs.library import export_pack
from tutor.packs.model import PACK_SUFFIX, Pack
from tutor.speech.verdicts import Strictness, strictness_name
from tutor.ui.context import Context
from tutor.ui.kit.asking import TextForm, ask_files, ask_folder, ask_save
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, choice, show_dialog

LEVELS: tuple[Strictness, ...] = get_args(Strictness)


def strictness_choice(current: Strictness | None, on_change: Callable[[Strictness], object]) -> QComboBox:
    return choice(
        tr("Strictness"),
        [(translated(strictness_name(level)), level) for level in LEVELS],
        current,
        on_change,
    )


def import_actions(
    parent: QWidget, on_source: Callable[[Path | str], object]
) -> list[tuple[str, Callable[[], object]]]:
    def ask_text() -> None:
        about = tr("Words, one on each line; cells copied from a spreadsheet; or English paragraphs.")
        show_dialog(TextForm(parent, tr("Paste text"), about, on_source, long=True))

    return [
        (
            tr("A spreadsheet or text file…"),
            lambda: ask_files(
                parent, tr("Word lists and texts"), TABLE_SUFFIXES, lambda paths: on_source(paths[0])
            ),
        ),
        (tr("Pasted text…"), ask_text),
        (
            tr("A folder of recordings…"),
            lambda: ask_folder(parent, tr("Choose a folder of recordings"), on_source),
        ),
    ]


def ask_to_export(context: Context, pack: Pack, busy: BusyBar, notice: Notice) -> None:
    def export(path: Path) -> None:
        news = tr(
            "Saved to {path}. Send this file to your students; they drop it on Pitchline’s window.", path=path
        )
        # English readings that have not been measured yet are measured now, which would stall the window.
        start = context.jobs.in_own_process if pack.lang == "en" else context.jobs.in_thread
        busy.run(
            tr("Saving…"),
            start,
            export_pack,
            pack,
            path,
            done=lambda _: notice.tell(news, "success"),
            counted=False,
        )

    ask_save(busy.window(), tr("Pitchline pack"), file_name(pack.title), PACK_SUFFIX, export)
