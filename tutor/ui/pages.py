"""The pages of the window. Each is imported on first use, to keep the start quick."""

from PySide6.QtWidgets import QWidget

from tutor.ui.context import Context
from tutor.ui.kit.translation import tr


def page_titles() -> dict[str, tuple[str, str]]:
    """Name → (title, icon), in the side bar's order."""
    return {
        "practise": (tr("Practise"), "microphone"),
        "review": (tr("Review"), "review"),
        "ear": (tr("Ear training"), "headphones"),
        "syllables": (tr("Syllables"), "grid"),
        "progress": (tr("Progress"), "progress"),
        "packs": (tr("Packs"), "pack"),
        "classes": (tr("Classes"), "class"),
        "settings": (tr("Settings"), "settings"),
    }


def build_page(name: str, context: Context) -> QWidget:
    match name:
        case "practise":
            from tutor.ui.learn.lessons import LessonsPage

            return LessonsPage(context)
        case "review":
            from tutor.ui.learn.review import ReviewPage

            return ReviewPage(context)
        case "ear":
            from tutor.ui.learn.ear_training import EarTrainingPage

            return EarTrainingPage(context)
        case "syllables":
            from tutor.ui.learn.syllable_table import SyllableTablePage

            return SyllableTablePage(context)
        case "progress":
            from tutor.ui.learn.progress import ProgressPage

            return ProgressPage(context)
        case "packs":
            from tutor.ui.editor.packs_page import PacksPage

            return PacksPage(context)
        case "classes":
            from tutor.ui.classes.classes_page import ClassesPage

            return ClassesPage(context)
        case "settings":
            from tutor.ui.learn.settings import SettingsPage

            return SettingsPage(context)
    raise KeyError(name)
