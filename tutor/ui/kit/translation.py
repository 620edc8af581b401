"""The interface in the user's language, through Qt's translators."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from tutor.files.paths import ASSETS
from tutor.messages import Message, say

CATALOGUES = ASSETS / "translations"
CONTEXT = "pitchline"


def translated(message: Message) -> str:
    values = {
        name: translated(value) if isinstance(value, Message) else value
        for name, value in message.values.items()
    }
    return QCoreApplication.translate(CONTEXT, message.template).format(**values)


def tr(template: str, /, **values: object) -> str:
    """A literal `str.format` template, translated and filled. Not for use at import time."""
    return translated(say(template, **values))


def interface_is_chinese() -> bool:
    return QLocale().language() == QLocale.Language.Chinese


def day_text(day: date, *, short: bool = False) -> str:
    patterns = ("M月d日", "M月d日 dddd") if interface_is_chinese() else ("d MMM", "dddd d MMMM")
    return QLocale().toString(QDate(day.year, day.month, day.day), patterns[not short])


def install_language(choice: str) -> None:
    """Switch to "en", "zh", or with "system" to whichever of them the desktop prefers."""
    app = QCoreApplication.instance()
    assert app is not None
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    chinese = (QLocale.system().uiLanguages()[0] if choice == "system" else choice).startswith("zh")
    QLocale.setDefault(QLocale("zh_CN" if chinese else "en_GB"))
    if chinese:
        qt_catalogues = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_zh_CN", qt_catalogues), ("pitchline_zh_CN", str(CATALOGUES))):
            translator = QTranslator(app)
            if translator.load(name, folder):
                app.installTranslator(translator)


def in_interface_language(text: str, text_zh: str) -> str:
    """For a pack's own words, such as (lesson.title, lesson.title_zh), which come with their translation."""
    return text_zh if text_zh and interface_is_chinese() else text
