"""The pack editor."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFormLayout, QSplitter, QWidget

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.mandarin.judging.sound_wording import REGIONAL_ACCENTS, sound_check_name
from tutor.mandarin.result import SoundCheck
from tutor.messages import Message
from tutor.packs.importing.preview import ImportPreview, lessons_from
from tutor.packs.model import Item, Lesson, Pack
from tutor.packs.outline import needs_attention, outline_of
from tutor.ui.context import Context
from tutor.ui.editor.document import PackDocument
from tutor.ui.editor.import_dialog import ImportDialog
from tutor.ui.editor.outline_view import OutlineView
from tutor.ui.editor.pack_actions import LEVELS, ask_to_export, import_actions, strictness_choice
from tutor.ui.editor.row_form import RowForm
from tutor.ui.editor.synthesis import Synthesis
from tutor.ui.kit.asking import Form, accept_drops, line_box, menu_button, show_text
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import (
    Notice,
    button,
    choice,
    column,
    holding,
    icon_button,
    label,
    on_key,
    row,
    show_dialog,
)


class PackEditor(QWidget):
    closed = Signal()

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__()
        self._context = context
        self.document = document = PackDocument(context, pack, self)
        self.notice = Notice(closable=True)
        self.busy = BusyBar(self.notice)
        self.outline = OutlineView(context, document)
        self.form = RowForm(context, document, Synthesis(context, document, self.busy, self.notice))
        self.title = line_box(tr("Pack title"))
        self.title.setStyleSheet("font-size: 16px; font-weight: 600;")
        self.title.installEventFilter(self.form)
        self.state = label(role="caption")
        self.state.setMinimumWidth(56)
        self._count = label(role="caption")
        halves = QSplitter(childrenCollapsible=False, handleWidth=14)
        halves.addWidget(holding(column(self._list_tools(), (self.outline, 1), self._count, spacing=6)))
        halves.addWidget(self.form)
        halves.setSizes([500, 650])
        self.setLayout(column(self._pack_tools(), self.notice, self.busy, (halves, 1), spacing=10, margin=14))
        accept_drops(self, self.add_files)
        on_key(self.outline, QKeySequence.StandardKey.Paste, self._paste)
        self.title.textEdited.connect(
            lambda title: document.set_head(replace(document.head, title=title), "title")
        )
        document.changed.connect(self._follow)
        document.saved.connect(self._show_state)
        document.trouble.connect(self._show_trouble)
        self.outline.selected.connect(lambda: self.form.show_row(self.outline.selected_row()))
        self.outline.opened.connect(self.form.focus_first_field)
        self.form.entered.connect(self._after_enter)
        self.outline.select(1)
        self._follow()

    def _pack_tools(self) -> QWidget:
        history = self.document.history
        self.undo, self.redo = (
            icon_button("undo", tr("Undo"), history.undo),
            icon_button("redo", tr("Redo"), history.redo),
        )
        for each, key, signal in (
            (self.undo, QKeySequence.StandardKey.Undo, history.canUndoChanged),
            (self.redo, QKeySequence.StandardKey.Redo, history.canRedoChanged),
        ):
            QShortcut(key, self, each.click)
            each.setEnabled(False)
            signal.connect(each.setEnabled)
        self.back = button(tr("Packs"), self._leave, "quiet", symbol="previous")
        self.export = button(tr("Export…"), self._export, "primary", symbol="export")
        self.title.setMinimumWidth(150)
        return Stacking(
            (row(self.back, (self.title, 1), self.state, self.undo, self.redo, spacing=6), 1),
            row(
                button(tr("Details…"), self._ask_details),
                menu_button(tr("Import"), import_actions(self, self.open_import)),
                button(tr("Preview as a learner"), self.preview, symbol="play"),
                self.export,
                spacing=6,
            ),
            spacing=6,
        )

    def _list_tools(self) -> QWidget:
        self.add = button(tr("Item"), self._add_item, symbol="add")
        self.add.setAccessibleName(tr("Add an item"))
        self.add.setShortcut(QKeySequence.StandardKey.New)
        lesson = button(tr("Lesson"), self._add_lesson, symbol="add")
        lesson.setAccessibleName(tr("Add a lesson"))
        return Stacking(
            (
                row(
                    *(self.add, lesson),
                    icon_button("up", tr("Move up (Alt+Up)"), lambda: self.outline.step(down=False)),
                    icon_button("down", tr("Move down (Alt+Down)"), lambda: self.outline.step(down=True)),
                    icon_button("delete", tr("Delete"), self.outline.delete),
                    None,
                    spacing=4,
                ),
                1,
            ),
            button(tr("Next to check"), self._next_doubt, "quiet", symbol="flag"),
            spacing=4,
        )

    def add_files(self, paths: Sequence[Path]) -> None:
        """Recordings become the selected item's model readings; anything else is imported."""
        if not all(path.suffix.lower() in AUDIO_SUFFIXES for path in paths):
            self.open_import(paths[0])
        elif self._selected_item():
            self.form.tabs.setCurrentWidget(self.form.readings)
            self.form.readings.add_files(paths)
        else:
            self.notice.tell(tr("Select the item that was read, and drop the recording again."), "warning")

    def open_import(self, source: Path | str) -> None:
        dialog = ImportDialog(self._context, self, source, self.document.head.lang)
        dialog.chosen.connect(self.add_lessons)
        show_dialog(dialog)

    def add_lessons(self, preview: ImportPreview) -> None:
        self.busy.run(
            tr("Importing…"),
            self._context.jobs.in_thread,
            lessons_from,
            preview,
            self.document.head,
            done=self._imported,
        )

    def preview(self) -> None:
        from tutor.ui.take.page import PracticePage

        pack, selected = self.document.draft.pack, self._selected_item()
        entries = [(pack, lesson, item) for lesson, item in pack.entries()]
        if not entries:
            self.notice.tell(tr("Add an item first."), "warning")
            return
        dialog = QDialog(self)
        dialog.setWindowTitle(tr("Preview as a learner. Nothing is saved."))
        page = PracticePage(self._context, preview=True)
        dialog.setLayout(column(page))
        dialog.resize(960, 660)
        show_dialog(dialog)
        page.show_items(
            entries, next((place for place, entry in enumerate(entries) if entry[2] is selected), 0)
        )
        page.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.document.save_now()
        if not event.spontaneous():
            self._context.packs_changed.emit()

    def _selected_item(self) -> Item | None:
        place = self.outline.selected_row()
        return found if place is not None and isinstance(found := self.document.rows[place], Item) else None

    def _follow(self) -> None:
        if self.title.text() != self.document.head.title:
            self.title.setText(self.document.head.title)
        self.form.show_row(self.outline.selected_row())
        self._count.setText(
            tr("Items: {count}", count=sum(isinstance(each, Item) for each in self.document.rows))
        )
        self._show_state()

    def _show_state(self) -> None:
        self.state.setText(tr("Saved") if self.document.is_saved else tr("Saving…"))

    def _show_trouble(self, message: Message) -> None:
        retry = None if self.document.is_saved else (tr("Save again"), self._save_again)
        self.notice.tell(translated(message), "error", retry)

    def _save_again(self) -> None:
        self.notice.clear()
        self.document.save_now()

    def _add_item(self) -> None:
        self.outline.add_item()
        self.form.focus_first_field()

    def _add_lesson(self) -> None:
        self.outline.add_lesson()
        self.form.focus_first_field()

    def _after_enter(self) -> None:
        """On to the next item, or to a new one at the end of a lesson, so that a list can be typed in."""
        following = self.document.rows[(place := (self.outline.selected_row() or 0) + 1) : place + 1]
        if following and isinstance(following[0], Item):
            self.outline.show_place(place)
            self.form.focus_first_field()
        elif (item := self._selected_item()) and item.text:
            self._add_item()

    def _next_doubt(self) -> None:
        if not self.outline.go_to_next_doubt():
            self.notice.tell(tr("Every text can be graded, and no reading is in doubt."), "success")

    def _paste(self) -> None:
        if text := QGuiApplication.clipboard().text():
            self.open_import(text)

    def _imported(self, outcome: tuple[tuple[Lesson, ...], tuple[Message, ...]]) -> None:
        lessons, faults = outcome
        rows = self.document.rows
        self.document.set_rows((*rows, *outline_of(lessons)), len(rows) + 1)
        if faults:
            listing = "\n\n".join(map(translated, faults))
            news = tr("Recordings that could not be read: {count}.", count=len(faults))
            self.notice.tell(
                news, "warning", (tr("Show them"), lambda: show_text(self, tr("Problems"), listing))
            )

    def _ask_details(self) -> None:
        head = self.document.head
        dialog = Form(self, tr("Pack details"), tr("Learners see the author and the licence."), tr("OK"))
        author, licence = line_box(tr("Author")), line_box(tr("Licence"), "CC BY-SA 4.0")
        author.setText(head.author)
        licence.setText(head.licence)
        strictness = strictness_choice(head.strictness, lambda _: None)
        checks = [(translated(sound_check_name(each)), each) for each in get_args(SoundCheck)]
        sounds = choice(tr("Sounds (initials and finals)"), checks, head.sounds, lambda _: None)
        accents = label(translated(REGIONAL_ACCENTS), "caption", wrap=True)
        fields = QFormLayout()
        fields.addRow(label(tr("Author")), author)
        fields.addRow(label(tr("Licence")), licence)
        fields.addRow(label(tr("Strictness")), strictness)
        fields.addRow(label(sounds.accessibleName()), sounds)
        fields.addRow(accents)
        for each in (strictness, sounds, accents):
            fields.setRowVisible(each, head.lang == "zh")
        dialog.lay_out(fields)
        dialog.fit(460)
        dialog.accepted.connect(
            lambda: self.document.set_head(
                replace(
                    head,
                    author=author.text().strip(),
                    licence=licence.text().strip(),
                    strictness=LEVELS[strictness.currentIndex()],
                    sounds=checks[sounds.currentIndex()][1],
                )
            )
        )
        show_dialog(dialog)

    def _export(self) -> None:
        lang = self.document.head.lang
        for place, each in enumerate(self.document.rows):
            if isinstance(each, Item) and each != Item("") and (needs_attention(each, lang) or (False,))[0]:
                self.outline.show_place(place)
                self.notice.tell(
                    tr("This item can't be graded. Correct or delete it, then export."), "warning"
                )
                return
        if self.document.save_now():
            ask_to_export(self._context, self.document.draft.pack, self.busy, self.notice)

    def _leave(self) -> None:
        if self.busy.running:
            self.notice.tell(tr("Wait for the work in progress to finish, or cancel it."), "warning")
        elif self.document.save_now():
            self.closed.emit()
