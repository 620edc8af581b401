import numpy as np
import pytest
from PySide6.QtGui import QColor

from tutor.ui.kit.theme import DARK, LIGHT

READ_ON = {
    "text": ["background", "surface", "accent_soft", "right_soft", "wrong_soft", "unsure_soft"],
    "muted": ["background", "surface", "sidebar", "accent_soft"],
    "on_accent": ["accent", "accent_hover"],
    "accent": ["surface"],
    **{verdict: ["surface", f"{verdict}_soft"] for verdict in ("right", "wrong", "unsure")},
}


def luminance(colour):
    channels = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_meets_the_wcag_contrast_of_4_5(theme):
    for ink, papers in READ_ON.items():
        for paper in papers:
            darker, lighter = sorted(luminance(getattr(theme, name)) for name in (ink, paper))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, paper)
