"""The practice page, with the demonstration of the four tones in its place when that is wanted."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from tutor.speech.result import Lang
from tutor.ui.context import Context
from tutor.ui.take.page import PracticePage

if TYPE_CHECKING:
    from tutor.ui.learn.demonstration import Demonstration


class Opening(QStackedWidget):
    """The demonstration never stands in the way: any take on the practice page closes it."""

    def __init__(self, context: Context, practice: PracticePage) -> None:
        super().__init__()
        self._context, self._practice = context, practice
        self.demonstration: Demonstration | None = None
        self.addWidget(practice)
        self.setFocusProxy(practice)
        practice.recording.began.connect(self.dismiss)
        practice.attempts.analysing.connect(self.dismiss)

    def offer(self, lang: Lang) -> None:
        """Once, to a learner of Mandarin whose voice is not known."""
        context = self._context
        if lang == "zh" and not (context.current.profile.known or context.settings.demonstration_seen):
            self._show()

    def demonstrate(self) -> None:
        self._show().begin()

    def dismiss(self) -> None:
        if self.demonstration:
            self._context.update_settings(demonstration_seen=True)
            self.set_aside()

    def set_aside(self) -> None:
        """For other items, and not by the learner's choice, so it may be offered again."""
        if (shown := self.demonstration) is None:
            return
        had_focus = shown.isAncestorOf(self.window().focusWidget() or self)
        self.demonstration = None
        self._context.player.stop()
        self.setFocusProxy(self._practice)
        self.setCurrentWidget(self._practice)
        self.removeWidget(shown)
        shown.deleteLater()
        if had_focus:
            self.setFocus()

    def _show(self) -> Demonstration:
        from tutor.ui.learn.demonstration import Demonstration

        if self.demonstration is None:
            self._context.player.stop()
            self.demonstration = Demonstration(self._context)
            self.demonstration.finished.connect(self.dismiss)
            self.demonstration.practice_wanted.connect(self._practise_at_once)
            self.setCurrentIndex(self.addWidget(self.demonstration))
            self.setFocusProxy(self.demonstration)
        return self.demonstration

    def _practise_at_once(self) -> None:
        self.dismiss()
        self._practice.toggle_recording()
