"""An English text, with the guide before a reading and the marks after it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tutor.english.judging.scores import Mark, Prosody
from tutor.english.text.reader import Sentence, split_sentences
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr

MARK_SYMBOLS: dict[str, str] = {
    "unread": "",
    "misread": "?",
    "repeated": "×2",
    "extra_pause": "‿",
    "missing_pause": "|",
    "missed_emphasis": "▲",
    "extra_emphasis": "▽",
    "wrong_stress": "●",
    "should_rise": "↗",
    "should_fall": "↘",
    "drawn_out": "↔",
}
_PLACE = QTextCharFormat.Property.UserProperty


def mark_meaning(mark: Mark) -> str:
    return {
        "unread": tr("Not read"),
        "misread": tr("Probably misread"),
        "repeated": tr("Said twice"),
        "extra_pause": tr("Don't pause after this word"),
        "missing_pause": tr("Pause after this word"),
        "missed_emphasis": tr("Stress this word"),
        "extra_emphasis": tr("Stress this word less"),
        "wrong_stress": tr("Stress on the wrong syllable"),
        "should_rise": tr("Let your voice rise here"),
        "should_fall": tr("Let your voice fall here"),
        "drawn_out": tr("Say this word more quickly"),
    }[mark]


@dataclass(frozen=True)
class Cue:
    """What the guide says of one word."""

    stressed: bool = False
    after: str = ""


class PassageView(QTextEdit):
    sentence_chosen = Signal(int)
    word_chosen = Signal(int)  # its place in the chosen sentence

    def __init__(self, context: Context) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._context = context
        self.selected = 0
        self._extents: list[tuple[int, int]] = []
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setStyleSheet("QTextEdit { padding: 0; } QTextEdit:!focus { border-color: transparent; }")
        self.setAccessibleName(tr("The text. Up and Down choose a sentence, and Enter plays it."))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_text(
        self, text: str, guide: Sequence[Sequence[Cue]] = (), prosody: Prosody | None = None
    ) -> None:
        """`guide` has a cue for each word of each sentence."""
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self._extents = []
        self._size = 34 if len(text) < 32 else 26 if len(text) < 80 else 20 if len(text) < 200 else 16
        cursor, written = self.textCursor(), 0
        cursor.beginEditBlock()
        sentences = split_sentences(text)
        for number, sentence in enumerate(sentences):
            gap = text[written : sentence.span[0]]
            cursor.insertText("\n" if gap.count("\n") > 1 else " " * bool(gap), self._plain(number))
            start = cursor.position()
            self._write(cursor, text, number, sentence, guide[number] if guide else (), prosody)
            self._extents.append((start, cursor.position()))
            if prosody and len(sentences) > 1 and (score := prosody.sentences[number].score) is not None:
                figure = self._symbol(number, self._context.theme.accent)
                figure.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
                figure.setToolTip(tr("The score of this sentence"))
                cursor.insertText(f"\u00a0{score:.0f}", figure)
            written = sentence.span[1]
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(scrolled)

    def _write(
        self,
        cursor: QTextCursor,
        text: str,
        number: int,
        sentence: Sentence,
        cues: Sequence[Cue],
        prosody: Prosody | None,
    ) -> None:
        theme = self._context.theme
        cursor.insertText(
            text[sentence.span[0] : sentence.words[0].span[0]].replace("*", ""), self._plain(number)
        )
        starts = [word.span[0] for word in sentence.words[1:]]
        for place, (word, following) in enumerate(
            zip(sentence.words, [*starts, sentence.span[1]], strict=True)
        ):
            mark = prosody.sentences[number].words[place].mark if prosody else None
            cue = cues[place] if cues else Cue()
            style = self._plain(number)
            style.setProperty(_PLACE + 1, place)
            style.setFontItalic(word.emphatic)
            if cue.stressed:
                style.setFontWeight(QFont.Weight.Bold)
            if mark:
                style.setToolTip(mark_meaning(mark))
                style.setForeground(QColor(theme.muted if mark == "unread" else theme.wrong))
                style.setFontStrikeOut(mark == "unread")
                style.setFontUnderline(mark != "unread")
            cursor.insertText(word.text, style)
            between = text[word.span[1] : following].replace("\n", " ")
            closing, space, opening = between.replace("*", "").partition(" ")
            cursor.insertText(closing, self._plain(number))
            if symbol := MARK_SYMBOLS[mark] if mark else cue.after:
                style = self._symbol(number, theme.wrong if mark else theme.accent)
                style.setToolTip(mark_meaning(mark) if mark else "")
                cursor.insertText(f"\u202f{symbol}\ufe0e", style)
            cursor.insertText(space + opening, self._plain(number))

    def _plain(self, sentence: int) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setProperty(QTextCharFormat.Property.FontPixelSize, self._size)
        style.setProperty(_PLACE, sentence)
        return style

    def _symbol(self, sentence: int, colour: str) -> QTextCharFormat:
        style = self._plain(sentence)
        style.setForeground(QColor(colour))
        style.setFontWeight(QFont.Weight.DemiBold)
        return style

    def select(self, sentence: int) -> None:
        self.selected = sentence
        if len(self._extents) < 2:
            self.setExtraSelections([])
            return
        start, end = self._extents[sentence]
        cursor = self.textCursor()
        # The start of the next sentence is brought into view too, for someone reading on.
        for position in (min(end + 60, self._extents[-1][1]), start):
            cursor.setPosition(position)
            self.setTextCursor(cursor)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor = cursor
        selection.format.setBackground(QColor(self._context.theme.accent_soft))
        self.setExtraSelections([selection])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cursor = self.cursorForPosition(event.position().toPoint())
        sentence, word = (cursor.charFormat().property(key) for key in (_PLACE, _PLACE + 1))
        if sentence is not None and sentence != self.selected:
            self.sentence_chosen.emit(sentence)
        elif word is not None:
            self.word_chosen.emit(word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        if step and 0 <= self.selected + step < len(self._extents):
            self.sentence_chosen.emit(self.selected + step)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.word_chosen.emit(-1)
        else:
            event.ignore()
