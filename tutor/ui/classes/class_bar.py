"""Choosing a class and one of its homeworks, and making, renaming and deleting them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.classes.files import (
    change_class,
    create_class,
    delete_class,
    delete_homework,
    list_classes,
)
from tutor.classes.model import Classroom, Homework
from tutor.ui.classes.roster_dialog import RosterDialog
from tutor.ui.context import Context
from tutor.ui.kit.asking import TextForm, menu_button, told_in, wide_choice
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, button, confirm, row, show_dialog


class ClassBar(QWidget):
    changed = Signal()
    regrade_asked = Signal()

    def __init__(self, context: Context, notice: Notice) -> None:
        super().__init__()
        self._context, self._notice = context, notice
        self._classes: list[Classroom] = []
        self.class_choice, self.homework_choice = wide_choice(tr("Class")), wide_choice(tr("Homework"))
        for box in (self.class_choice, self.homework_choice):
            box.setPlaceholderText(box.accessibleName())
            box.setFixedWidth(230)
        self.manage = menu_button(
            tr("Manage"),
            [
                (tr("Grade this homework again"), self.regrade_asked.emit),
                (tr("Delete this homework…"), self._ask_to_delete_homework),
                (tr("Rename the class…"), self._ask_name),
                (tr("Delete the class…"), self._ask_to_delete_class),
            ],
            "quiet",
        )
        roster = button(tr("Roster…"), self.open_roster, symbol="person")
        new = button(tr("New class…"), self._ask_new_class, "quiet", symbol="add")
        self.setLayout(
            row(
                Stacking(
                    row(self.class_choice, self.homework_choice, None),
                    (row(roster, new, self.manage, None), 1),
                )
            )
        )
        self.class_choice.activated.connect(lambda: self.reload(self.classroom))
        self.homework_choice.activated.connect(lambda: self.reload(self.classroom, self.homework))

    @property
    def classroom(self) -> Classroom | None:
        return self._classes[self.class_choice.currentIndex()] if self._classes else None

    @property
    def homework(self) -> Homework | None:
        latest_first = self.classroom.homework[::-1] if self.classroom else ()
        return latest_first[self.homework_choice.currentIndex()] if latest_first else None

    def class_or_first(self) -> Classroom:
        if not self.classroom:
            self.reload(create_class(tr("My class"), exist_ok=True))
        assert self.classroom is not None
        return self.classroom

    def reload(self, classroom: Classroom | None = None, homework: Homework | None = None) -> None:
        """Read the classes from disk, and choose these if they are there."""
        self._classes, problems = list_classes()
        _offer(
            self.class_choice,
            ((each.name, each.id) for each in self._classes),
            classroom.id if classroom else None,
        )
        latest_first = self.classroom.homework[::-1] if self.classroom else ()
        _offer(
            self.homework_choice,
            ((each.title, each.key) for each in latest_first),
            homework.key if homework else None,
        )
        self.manage.setEnabled(self.classroom is not None)
        for action in self.manage.menu().actions()[:2]:
            action.setEnabled(self.homework is not None)
        if problems:
            self._notice.tell("\n".join(map(translated, problems[:3])), "error")
        self.changed.emit()

    def open_roster(self) -> RosterDialog | None:
        with told_in(self._notice):
            dialog = RosterDialog(self._context, self, self.class_or_first())
            dialog.finished.connect(lambda: self.reload(dialog.classroom, self.homework))
            show_dialog(dialog)
            return dialog
        return None

    def _ask_new_class(self) -> None:
        show_dialog(
            TextForm(
                self,
                tr("New class"),
                tr("Type the class’s name."),
                lambda name: self.reload(create_class(name)),
            )
        )

    def _ask_name(self) -> None:
        classroom = self.class_or_first()

        def rename(name: str) -> None:
            self.reload(change_class(classroom, lambda now: replace(now, name=name)), self.homework)

        show_dialog(TextForm(self, tr("Rename"), tr("Type the class’s name."), rename, text=classroom.name))

    def _ask_to_delete_homework(self) -> None:
        if homework := self.homework:
            self._ask_to_delete(homework.title, lambda classroom: delete_homework(classroom, homework))

    def _ask_to_delete_class(self) -> None:
        self._ask_to_delete(self.class_or_first().name, delete_class)

    def _ask_to_delete(self, name: str, delete: Callable[[Classroom], object]) -> None:
        classroom = self.class_or_first()

        def delete_and_reload() -> None:
            with told_in(self._notice):
                delete(classroom)
            self.reload(classroom)

        question = tr("Delete “{name}”, with its recordings and your marks? This can't be undone.", name=name)
        confirm(self, question, tr("Delete"), delete_and_reload)


def _offer(box: QComboBox, options: Iterable[tuple[str, str]], wanted: str | None) -> None:
    box.clear()
    for text, key in options:
        box.addItem(text, key)
    box.setCurrentIndex(max(0, box.findData(wanted)))
    box.setEnabled(box.count() > 0)
