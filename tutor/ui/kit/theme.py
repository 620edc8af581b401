"""The colours of the light and the dark theme, for widgets and for plots."""

import sys
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from tutor.files.paths import ASSETS

_FOLDER = ASSETS / "theme"
_CHINESE_FONTS = {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC"}


@dataclass(frozen=True)
class Theme:
    """Colours as "#rrggbb". Each `_soft` colour is a background on which its strong one can be read."""

    name: str
    background: str
    surface: str  # cards, lists and plots
    sidebar: str
    hover: str
    border: str  # also the grid of a plot
    outline: str  # the edge of a control
    text: str
    muted: str  # also axes and their labels
    disabled: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    right: str
    right_soft: str
    wrong: str
    wrong_soft: str
    unsure: str
    unsure_soft: str
    voice: str  # the learner's contour and commands
    reference: str  # the model's contour and commands
    band: str  # the spread of good readings around the reference

    def verdict(self, verdict: str, *, soft: bool = False) -> str:
        """The colour of "right", "wrong" or "unsure"."""
        return getattr(self, f"{verdict}_soft" if soft else verdict)


LIGHT = Theme(
    name="light",
    background="#f6f7f9",
    surface="#ffffff",
    sidebar="#eceff3",
    hover="#eef1f4",
    border="#dfe3e8",
    outline="#c3cad3",
    text="#1b2430",
    muted="#586473",
    disabled="#98a2ae",
    accent="#0b7078",
    accent_hover="#095c63",
    accent_soft="#dcf0f1",
    on_accent="#ffffff",
    right="#17713a",
    right_soft="#dff3e5",
    wrong="#b92c26",
    wrong_soft="#fce6e4",
    unsure="#855a00",
    unsure_soft="#fcf1d4",
    voice="#1f62d6",
    reference="#737f8e",
    band="#e3e8ee",
)
DARK = Theme(
    name="dark",
    background="#161a20",
    surface="#1f252d",
    sidebar="#111419",
    hover="#29313b",
    border="#303944",
    outline="#465260",
    text="#e7ebf0",
    muted="#a0abb8",
    disabled="#667280",
    accent="#4fc7cf",
    accent_hover="#76d6dc",
    accent_soft="#173c41",
    on_accent="#0b1f22",
    right="#66d18e",
    right_soft="#193626",
    wrong="#ff8d85",
    wrong_soft="#452322",
    unsure="#ecc35c",
    unsure_soft="#3c3217",
    voice="#6fb0ff",
    reference="#98a4b3",
    band="#323c49",
)


def theme_for(choice: str) -> Theme:
    """The theme for "light", "dark" or "system"."""
    desktop_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if choice == "dark" or (choice == "system" and desktop_is_dark) else LIGHT


def apply_theme(theme: Theme) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sheet = Template((_FOLDER / "style.qss").read_text(encoding="utf-8"))
    styles = sheet.substitute(asdict(theme), folder=_FOLDER.as_posix())
    if styles == app.styleSheet():
        return
    if not app.styleSheet():
        app.setStyle("Fusion")
        font = app.font()
        font.setPixelSize(14)
        # Left to itself, Qt may pick a Japanese font, in which many characters have other shapes.
        font.setFamilies([QFontInfo(font).family(), _CHINESE_FONTS.get(sys.platform, "Noto Sans CJK SC")])
        app.setFont(font)
    app.setPalette(_palette(theme))
    app.setStyleSheet(styles)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.surface), QColor(theme.background))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.surface, (role.Base, role.ToolTipBase)),
        (theme.background, (role.AlternateBase,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.border, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette
