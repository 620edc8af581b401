"""The preview of an import, in which the language, the columns and the encoding can be corrected."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.messages import Message
from tutor.packs.importing.columns import Columns, Role
from tutor.packs.importing.decoding import ENCODINGS
from tutor.packs.importing.preview import ImportPreview, preview_file, preview_table, preview_text
from tutor.packs.outline import needs_attention, syllables_if_any
from tutor.speech.result import Lang
from tutor.ui.context import Context
from tutor.ui.kit.asking import Form, wide_choice
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import choice, column, holding, label, language_options, row

_SAMPLE_ROWS = 50


class ImportDialog(Form):
    """`source` is a file, a folder or pasted text."""

    chosen = Signal(ImportPreview)

    def __init__(
        self, context: Context, parent: QWidget, source: Path | str, lang: Lang | None = None
    ) -> None:
        title = (
            tr("Import “{name}”", name=source.name) if isinstance(source, Path) else tr("Import pasted text")
        )
        super().__init__(
            parent, title, tr("This is what will be added. You can edit all of it afterwards."), tr("Import")
        )
        self._context, self._source, self._lang = context, source, lang
        self._encoding: str | None = None
        self.preview: ImportPreview | None = None
        self._order: list[int] = []
        self.language = choice(tr("Language"), language_options(), lang, self._set_language)
        self.language.setEnabled(lang is None)
        encodings = [(tr("Automatic"), None), *((name, name) for name in ENCODINGS)]
        self.encoding = choice(tr("Encoding"), encodings, None, self._set_encoding)
        self.encoding.setEnabled(
            isinstance(source, Path) and source.is_file() and not source.suffix.lower().startswith(".xls")
        )
        titles: dict[Role, str] = {
            "text": tr("Text"),
            "reading": tr("Pinyin"),
            "meaning": tr("Meaning"),
            "note": tr("Note"),
            "lesson": tr("Lesson"),
        }
        self.roles = {role: wide_choice(title) for role, title in titles.items()}
        for role, box in self.roles.items():
            box.activated.connect(partial(self._set_column, role))
        boxes = [
            (tr("Language"), self.language),
            *zip(titles.values(), self.roles.values(), strict=True),
            (tr("Encoding"), self.encoding),
        ]
        captioned = [(holding(column(label(name, "caption"), box, spacing=2)), 1) for name, box in boxes]
        self.grid = Grid(context, tr("Items to import"), self._cell)
        self.count = label(tr("Reading…"), "muted")
        self.lay_out(row(*captioned), (self.grid, 1), beside=[self.count])
        self.resize(1000, 600)
        self.accepted.connect(lambda: self.chosen.emit(self.preview))
        self._read()

    def _read(self) -> None:
        if isinstance(self._source, Path):
            self._start(partial(preview_file, self._source, self._lang, encoding=self._encoding))
        else:
            self._start(partial(preview_text, self._source, self._lang))

    def _start(self, work: Callable[[], ImportPreview]) -> None:
        self._context.jobs.cancel(self)
        self.confirm.setEnabled(False)
        self._context.jobs.in_thread(work, done=self._show, failed=self._fail, owner=self)

    def _set_language(self, lang: Lang) -> None:
        self._lang = lang
        self._read()

    def _set_encoding(self, encoding: str | None) -> None:
        self._encoding = encoding
        self._read()

    def _set_column(self, role: Role, index: int) -> None:
        if preview := self.preview:
            chosen = self.roles[role].itemData(index)
            columns: Columns = {other: place for other, place in preview.columns.items() if other != role}
            if chosen is not None:
                columns = {
                    other: place for other, place in columns.items() if place != chosen or other == "text"
                } | {role: chosen}
            self._start(
                partial(
                    preview_table,
                    preview.table,
                    preview.lang,
                    columns,
                    title=preview.title,
                    folder=preview.folder,
                )
            )

    def _fail(self, message: Message) -> None:
        self.count.clear()
        self.grid.show_rows(0)
        self.notice.fail(message)

    def _show(self, preview: ImportPreview) -> None:
        self.preview = preview
        self.notice.clear()
        rows = preview.rows
        self._order = sorted(
            range(len(rows)), key=lambda place: (rows[place].problem is None, rows[place].notice is None)
        )
        self.language.setCurrentIndex(int(preview.lang == "en"))
        self._offer_columns(preview)
        mandarin = preview.lang == "zh"
        self.grid.set_columns(
            [
                (tr("Row"), 56),
                (tr("Text"), 150 if mandarin else 0),
                (tr("Pinyin"), 150),
                (tr("Meaning"), 170),
                (tr("Lesson"), 110),
                (tr("Remarks"), 0 if mandarin else 200),
            ]
        )
        self.grid.setColumnHidden(2, not mandarin)
        self.grid.show_rows(len(rows))
        left_out = sum(each.problem is not None for each in rows)
        self.count.setText(
            tr("Items: {count} · Rows left out: {left}", count=len(rows) - left_out, left=left_out)
        )
        self.confirm.setEnabled(left_out < len(rows))

    def _offer_columns(self, preview: ImportPreview) -> None:
        table = preview.table
        sample = table.rows[:_SAMPLE_ROWS]
        width = max(len(table.header), *(len(each.cells) for each in sample))
        examples = [
            next((each.cell(place) for each in sample if each.cell(place)), "") for place in range(width)
        ]
        names = [
            (table.header[place] if place < len(table.header) else "") or examples[place]
            for place in range(width)
        ]
        for role, box in self.roles.items():
            box.clear()
            if role != "text":
                box.addItem("–", None)
            for place, name in enumerate(names):
                if name:
                    box.addItem(name[:30], place)
            box.setCurrentIndex(max(0, box.findData(preview.columns.get(role))))
            from_folder = isinstance(self._source, Path) and self._source.is_dir()
            box.setEnabled(not from_folder and (role != "reading" or preview.lang == "zh"))

    def _cell(self, line: int, column: int) -> Shown:
        if self.preview is None or line >= len(self._order):
            return Shown()
        entry, lang = self.preview.rows[self._order[line]], self.preview.lang
        item = entry.item
        if column == 2:
            pinyin = " ".join(each.marked for each in syllables_if_any(item)) if lang == "zh" else ""
            return Shown(pinyin, colour="" if item.reading else "muted")
        if column < 5:
            text = (str(entry.line), item.text, "", item.meaning, entry.lesson)[column]
            return Shown(text, colour="muted" if entry.problem or not column else "")
        if entry.problem:
            return Shown(tr("✗ Left out: {reason}", reason=entry.problem), colour="wrong")
        if doubt := entry.notice or (needs_attention(item, lang) or (None, None))[1]:
            return Shown(f"? {translated(doubt)}", colour="unsure")
        return Shown(
            tr("Model readings: {count}", count=len(entry.audio)) if entry.audio else item.note,
            colour="muted",
        )
