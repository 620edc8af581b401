"""Drop-downs that are bound to a setting."""

from typing import Any

from PySide6.QtWidgets import QComboBox

from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import choice


def setting_choice(context: Context, field: str, name: str, options: dict[Any, str]) -> QComboBox:
    return choice(
        name,
        [(text, value) for value, text in options.items()],
        getattr(context.settings, field),
        lambda value: context.update_settings(**{field: value}),
    )


def interface_choice(context: Context) -> QComboBox:
    # Each language is named in itself, so that it can be found from an interface that one can't read.
    options = {"system": tr("As the system"), "en": "English", "zh": "简体中文"}
    return setting_choice(context, "interface", tr("Interface language"), options)
