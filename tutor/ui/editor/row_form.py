"""The right half of the editor: the fields of the selected lesson or item."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QStackedWidget, QTabWidget

from tutor.packs.model import Item, Lesson
from tutor.packs.outline import needs_attention, syllables_if_any, with_text
from tutor.ui.context import Context
from tutor.ui.editor.document import PackDocument
from tutor.ui.editor.readings_panel import ReadingsPanel
from tutor.ui.editor.syllable_chips import SyllableChips
from tutor.ui.editor.synthesis import Synthesis
from tutor.ui.editor.templates_panel import TemplatesPanel
from tutor.ui.kit.asking import line_box, text_box
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, Part, column, holding, label, row

Field = QLineEdit | QPlainTextEdit


class RowForm(QStackedWidget):
    """Every keystroke goes to the document, so there is nothing to apply and nothing to lose."""

    entered = Signal()  # Enter was pressed in an item's field

    def __init__(self, context: Context, document: PackDocument, synthesis: Synthesis) -> None:
        super().__init__()
        self._document = document
        self._place: int | None = None
        self._mandarin = document.head.lang == "zh"
        text = (
            line_box(tr("Text"), tr("Characters, pinyin or zhuyin"))
            if self._mandarin
            else text_box(tr("Text"), tr("A sentence or a passage"))
        )
        self.fields: dict[str, Field] = {
            "text": text,
            "reading": line_box(tr("Reading")),
            "meaning": line_box(tr("Meaning"), tr("Meaning")),
            "note": line_box(tr("Note"), tr("A note for learners")),
            "title": line_box(tr("Lesson title")),
            "explanation": text_box(tr("Explanation"), tr("What learners read before they begin")),
        }
        for name, field in self.fields.items():
            field.textChanged.connect(partial(self._typed, name))
            field.installEventFilter(self)
            if isinstance(field, QLineEdit) and name != "title":
                field.returnPressed.connect(self.entered)
        self.notice = Notice()
        self.chips = SyllableChips(context)
        self.readings = ReadingsPanel(context, document)
        self.templates = None if self._mandarin else TemplatesPanel(context, document, synthesis)
        self.tabs = QTabWidget()
        for panel, title in ((self.templates, tr("Templates")), (self.readings, tr("Model readings"))):
            if panel:
                panel.setContentsMargins(0, 8, 0, 0)
                self.tabs.addTab(panel, title)
        gloss = row(self.fields["meaning"], self.fields["note"])
        parts: list[Part]
        if self._mandarin:
            for name in ("text", "reading"):
                self.fields[name].setStyleSheet("font-size: 18px;")
            parts = [row(text, self.fields["reading"]), gloss, self.chips]
        else:
            text.setFixedHeight(120)
            parts = [text, gloss]
        lesson = QFormLayout()
        lesson.setContentsMargins(0, 0, 0, 0)
        lesson.addRow(label(tr("Lesson title")), self.fields["title"])
        lesson.addRow(label(tr("Explanation")), self.fields["explanation"])
        self.addWidget(
            holding(
                column(
                    label(tr("Add an item, or drop a word list or a text here."), "muted", wrap=True), None
                )
            )
        )
        self.addWidget(holding(lesson))
        self.addWidget(holding(column(*parts, self.notice, (self.tabs, 1))))
        self.chips.edited.connect(self._set_row)

    def show_row(self, place: int | None) -> None:
        self._place = place = place if place is not None and place < len(self._document.rows) else None
        current = None if place is None else self._document.rows[place]
        self.setCurrentIndex(0 if current is None else 1 if isinstance(current, Lesson) else 2)
        for name, field in self.fields.items():
            if (value := getattr(current, name, "")) != _text_of(field):
                with QSignalBlocker(field):
                    field.setText(value) if isinstance(field, QLineEdit) else field.setPlainText(value)
        if isinstance(current, Item):
            self._show_item(current)

    def focus_first_field(self) -> None:
        field = self.fields["title" if self.currentIndex() == 1 else "text"]
        field.setFocus()
        field.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo belongs to the pack, not to the field that happens to have the focus."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)

    def _show_item(self, item: Item) -> None:
        if self._mandarin:
            self.chips.show_item(item)
            automatic = " ".join(each.marked for each in syllables_if_any(Item(item.text)))
            self.fields["reading"].setPlaceholderText(automatic or tr("The pinyin fills itself in"))
        if item.text and (attention := needs_attention(item, self._document.head.lang)):
            broken, message = attention
            keep = None if broken else (tr("Keep as shown"), partial(self._keep_reading, item))
            self.notice.tell(translated(message), "error" if broken else "warning", keep)
        else:
            self.notice.clear()
        self.readings.show_item(item)
        if self.templates:
            self.templates.show_item(item)

    def _keep_reading(self, item: Item) -> None:
        self._set_row(replace(item, reading=" ".join(each.pinyin for each in syllables_if_any(item))))

    def _typed(self, name: str, *_: object) -> None:
        if self._place is not None:
            current, value = self._document.rows[self._place], _text_of(self.fields[name])
            if isinstance(current, Item) and name == "text":
                self._set_row(with_text(current, value, self._document.head.lang), name)
            else:
                # A lesson's Chinese wording would otherwise go on being shown in place of the edit.
                stale = {f"{name}_zh": ""} if isinstance(current, Lesson) else {}
                self._set_row(replace(current, **{name: value}, **stale), name)  # type: ignore[arg-type]

    def _set_row(self, changed: Lesson | Item, typing: str = "") -> None:
        if self._place is not None:
            self._document.set_row(self._place, changed, typing)


def _text_of(field: Field) -> str:
    return field.text() if isinstance(field, QLineEdit) else field.toPlainText()
