"""What makes a screen unreadable: cut text, overprinted labels, a blank plot, or a line drawn as a blob."""

from itertools import combinations

import numpy as np
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractScrollArea, QLabel, QWidget

from tutor.ui.take.commands_plot import CommandsPlot
from tutor.ui.take.pitch_plot import PitchPlot
from tutor.ui.take.time_plot import TimePlot

_LEAST_INK, _MOST_INK = 0.001, 0.1  # of a plot's area, in the voice's colour
_SLACK = 2  # pixels


def faults_of(window):
    found = []
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window:
            found += [f"{_name_of(widget)}: {fault}" for fault in _faults(widget, window)]
    return found


def ink(plot, colour):
    """The share of a plot's area that has this colour."""
    image = plot.grab(plot.area.toRect()).toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, :3].astype(int)
    return float((np.abs(pixels - QColor(colour).getRgb()[:3]).max(axis=1) < 12).mean())


def _name_of(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} “{(text or widget.accessibleName())[:50]}”"


def _faults(widget, window):
    if isinstance(widget, QLabel | QAbstractButton) and widget.text() and widget.maximumHeight():
        yield from _text_faults(widget, window)
    elif isinstance(widget, TimePlot) and widget.spans and not isinstance(widget, CommandsPlot):
        yield from _plot_faults(widget)


def _text_faults(widget, window):
    wraps = isinstance(widget, QLabel) and widget.wordWrap()
    fitted = (
        widget.minimumWidth() == widget.maximumWidth()
        or widget.sizePolicy().horizontalPolicy().name == "Ignored"
    )
    if isinstance(widget, QAbstractButton) and fitted:
        needed = widget.fontMetrics().horizontalAdvance(widget.text())
    else:
        needed = 0 if wraps else widget.sizeHint().width()
    if widget.width() + _SLACK < needed:
        yield f"is {widget.width()} pixels wide, and needs {needed}"
    if wraps and widget.height() + _SLACK < widget.heightForWidth(widget.width()):
        yield "has lines that are cut off"
    outer = widget.parentWidget()
    while outer is not window and not isinstance(outer, QAbstractScrollArea):
        outer = outer.parentWidget()
    place = QRect(widget.mapTo(outer, QPoint()), widget.size())
    if not isinstance(outer, QAbstractItemView) and place.right() > outer.width() + _SLACK:
        yield "runs off the right edge"
    if outer is window and place.bottom() > outer.height() + _SLACK:
        yield "runs off the bottom"


def _plot_faults(plot):
    voice = ink(plot, plot.theme.voice)
    if voice > _MOST_INK:
        yield "has a blob for a line"
    levels = plot.curve.getData()[1]
    if levels is not None and np.isfinite(levels).sum() > 5 and voice < _LEAST_INK:
        yield "does not show its voice"
    if (
        isinstance(plot, PitchPlot)
        and plot.shows_reference
        and not (voice or ink(plot, plot.theme.reference))
    ):
        yield "does not show its model"
    if any(one.intersects(other) for one, other in combinations(plot.label_boxes().values(), 2)):
        yield "has labels that overprint"
    if not plot.label_boxes():
        yield "has no labels"
