"""Who is speaking."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel

from tutor.speech.sound import ModelSound
from tutor.ui.kit.translation import translated


def show_credits(caption: QLabel, models: Sequence[ModelSound]) -> None:
    caption.setText(" ".join(dict.fromkeys(translated(model.credit) for model in models)))
