"""Several people at one computer: switching, adding, renaming, exporting and deleting."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QMenu, QWidget

from tutor.learners.export import export_learner
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import (
    PAGE_MARGIN,
    Notice,
    button,
    column,
    confirm,
    label,
    row,
    show_dialog,
    without_mnemonics,
)


class LearnerMenu(QMenu):
    """It is filled as it opens, because another copy of the program may have added someone."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._owner = context, parent
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        context = self._context
        self.clear()
        for learner in context.store.learners():
            action = self.addAction(without_mnemonics(learner.name), partial(context.switch_learner, learner))
            action.setCheckable(True)
            action.setChecked(learner.id == context.learner.id)
        self.addSeparator()
        self.addAction(tr("Add a learner…"), lambda: ask_to_add(context, self._owner))
        self.addAction(tr("Rename…"), lambda: ask_to_rename(context, self._owner))


class NameDialog(QDialog):
    def __init__(
        self, context: Context, parent: QWidget, title: str, name: str, use: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self._taken = {
            learner.name.casefold() for learner in context.store.learners() if learner.name != name
        }
        self.name = QLineEdit(name, maxLength=60)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self._clash = label(tr("Another learner has this name."), "wrong")
        self.save = button(tr("Save"), self.accept, "primary")
        self.save.setDefault(True)
        buttons = row(None, button(tr("Cancel"), self.reject), self.save)
        self.setLayout(column(label(tr("Name")), self.name, self._clash, None, buttons, margin=PAGE_MARGIN))
        self.name.textChanged.connect(self._check)
        self.accepted.connect(lambda: use(self._tidy_name()))
        self._check()

    def _tidy_name(self) -> str:
        return " ".join(self.name.text().split())

    def _check(self) -> None:
        clash = self._tidy_name().casefold() in self._taken
        self._clash.setVisible(clash)
        self.save.setEnabled(bool(self._tidy_name()) and not clash)


def ask_to_add(context: Context, parent: QWidget) -> None:
    def add(name: str) -> None:
        context.switch_learner(context.store.add_learner(name))

    show_dialog(NameDialog(context, parent, tr("Add a learner"), "", add))


def ask_to_rename(context: Context, parent: QWidget) -> None:
    show_dialog(
        NameDialog(context, parent, tr("Rename the learner"), context.learner.name, context.rename_learner)
    )


def ask_to_delete(context: Context, parent: QWidget) -> None:
    question = tr(
        "Delete the learner “{name}”, with all their takes, recordings and progress? "
        "They go from Pitchline's backups too. This can't be undone.",
        name=context.learner.name,
    )
    confirm(parent, question, tr("Delete"), context.delete_learner)


def ask_to_export(context: Context, notice: Notice) -> None:
    title, suggestion = tr("Export my data"), str(Path.home() / "pitchline-progress.zip")
    path, _ = QFileDialog.getSaveFileName(notice.window(), title, suggestion, "ZIP (*.zip)")
    if path:
        context.jobs.in_thread(
            export_learner,
            *(context.store.database.path, context.learner, Path(path)),
            progress=lambda done, total: notice.tell(
                tr("Exporting: {done} of {total} recordings", done=done, total=total)
            ),
            done=lambda _: notice.tell(tr("Saved to {path}", path=path), "success"),
            owner=notice,
        )
