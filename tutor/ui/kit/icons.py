"""Line icons, drawn at whatever size and pixel density is asked for, in the colours of the current theme."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tutor.files.paths import ASSETS

# SVG paths on a 24 × 24 grid.
_PATHS = {
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
    "review": "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 2.5v4.3h-4.3M12 8.5V12l2.5 1.5",
    "headphones": "M4 15v-3a8 8 0 0 1 16 0v3M4 14h3.5v6H6a2 2 0 0 1-2-2zM20 14h-3.5v6H18a2 2 0 0 0 2-2z",
    "grid": "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
    "progress": "M4 4v16h16M8 15l3.5-4.5 3 2.5L19.5 6",
    "pack": "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10",
    "class": "M2.5 9L12 4.5 21.5 9 12 13.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5M21.5 9v5",
    "settings": "M4 6h16M4 12h16M4 18h16M15 3.5v5M8 9.5v5M13 15.5v5",
    "person": "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5c1-7 14-7 15 0",
    "pencil": "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
    "play": "M7.5 5l11 7-11 7z",
    "stop": "M6.5 6.5h11v11h-11z",
    "speaker": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
    "previous": "M14.5 6l-6 6 6 6",
    "next": "M9.5 6l6 6-6 6",
    "up": "M6 14.5l6-6 6 6",
    "down": "M6 9.5l6 6 6-6",
    "add": "M12 5v14M5 12h14",
    "close": "M6.5 6.5l11 11M17.5 6.5l-11 11",
    "delete": "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
    "folder": "M3.5 6h6l2 2.5h9V19h-17z",
    "export": "M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7",
    "download": "M12 4v11M8 11.5l4 4 4-4M5 20h14",
    "undo": "M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3",
    "redo": "M15.5 5L20 9.5 15.5 14M20 9.5H10a5 5 0 0 0 0 10h3",
    "flag": "M6 21V4h12l-2.5 4.5L18 13H6",
    "more": "M4 11.5h1v1H4zM11.5 11.5h1v1h-1zM19 11.5h1v1h-1z",
}


def app_icon() -> QIcon:
    return QIcon(str(ASSETS / "icons" / "pitchline.svg"))


def icon(name: str, *, on_accent: bool = False) -> QIcon:
    """One of `_PATHS`. `on_accent` is for a primary button."""
    return QIcon(_LineIcon(_PATHS[name], on_accent))


class _LineIcon(QIconEngine):
    def __init__(self, path: str, on_accent: bool) -> None:
        super().__init__()
        self._path, self._on_accent = path, on_accent

    def clone(self) -> QIconEngine:
        return _LineIcon(self._path, self._on_accent)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        palette = QGuiApplication.palette()
        if mode == QIcon.Mode.Disabled:
            colour = palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text)
        elif self._on_accent:
            colour = palette.highlightedText().color()
        else:
            colour = (palette.highlight() if state == QIcon.State.On else palette.placeholderText()).color()
        drawing = (
            f'<svg viewBox="0 0 24 24"><path d="{self._path}" fill="none" stroke="{colour.name()}" '
            'stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>'
        )
        side = rect.height()  # a wider place leaves a gap before a button's text
        QSvgRenderer(drawing.encode()).render(painter, QRectF(rect.x(), rect.y(), side, side))
