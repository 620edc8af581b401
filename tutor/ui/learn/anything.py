"""Practise anything: typed or pasted text, made into items."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tutor.messages import Message, say
from tutor.packs.importing.preview import ImportPreview, preview_text
from tutor.speech.result import Lang
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import (
    PAGE_MARGIN,
    Notice,
    button,
    choice,
    language_options,
    lay_out_dialog,
    row,
)
from tutor.ui.learn.entries import own_entries

_LONGEST = 20_000


class AnythingDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._lang: Lang | None = None
        self.resize(620, 420)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Text to practise"))
        self.text.setPlaceholderText("你好\nlǎoshī\nxie4 xie5")
        self.notice = Notice()
        self.start = button(tr("Practise"), self._read, "primary")
        self.start.setShortcut(QKeySequence("Ctrl+Return"))
        self.start.setDefault(True)
        languages = [(tr("Detect the language"), None), *language_options()]
        language = choice(tr("Language"), languages, None, self._set_lang)
        about = tr(
            "Type or paste Mandarin (characters, pinyin or zhuyin) or English. "
            "Each line becomes something to say."
        )
        buttons = row(language, None, button(tr("Cancel"), self.reject), self.start)
        parts = (self.text, 1), self.notice, buttons
        lay_out_dialog(self, tr("Practise anything"), about, *parts, spacing=12, margin=PAGE_MARGIN)
        self.text.textChanged.connect(self._allow_start)
        self._allow_start()

    def _set_lang(self, lang: Lang | None) -> None:
        self._lang = lang

    def _allow_start(self) -> None:
        self.start.setEnabled(bool(self.text.toPlainText().strip()))

    def _read(self) -> None:
        text = self.text.toPlainText()
        if len(text) > _LONGEST:
            self.notice.tell(
                tr("That is over {limit} characters. Paste a part of it.", limit=_LONGEST), "warning"
            )
            return
        self.start.setEnabled(False)
        self._context.jobs.in_worker(
            preview_text, text, self._lang, done=self._open, failed=self._refuse, owner=self
        )

    def _open(self, preview: ImportPreview) -> None:
        for each in preview.rows:
            if each.problem:
                self._refuse(say("Line {line}: {problem}", line=each.line, problem=each.problem))
                return
        self.accept()
        self._context.practise.emit(own_entries((each.item for each in preview.rows), preview.lang), 0)

    def _refuse(self, message: Message) -> None:
        self.notice.warn(message)
        self._allow_start()
        self.text.setFocus()
