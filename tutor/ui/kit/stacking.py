"""Parts that stand side by side, and one above another in a narrow window."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tutor.ui.kit.widgets import Part, row


class Stacking(QWidget):
    stacked = Signal(bool)

    def __init__(self, *parts: Part, spacing: int = 8, least: int = 0) -> None:
        """They are stacked under the width that they need, or under `least` if that is more."""
        super().__init__()
        self._box, self._least = row(*parts, spacing=spacing), least
        self.setLayout(self._box)

    def _needs(self) -> list[int]:
        items = map(self._box.itemAt, range(self._box.count()))
        return [item.minimumSize().width() + self._box.spacing() for item in items if item]

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._needs()) - self._box.spacing(), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < max(self._least, sum(self._needs()) - self._box.spacing())
        self._box.setDirection(
            QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight
        )
        self.stacked.emit(narrow)
