"""Accuracy or score, day by day."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby, pairwise

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from tutor.learners.progress import Day, Tally
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import day_text, tr

_MOST_POINTS = 60


class TrendPlot(pg.PlotWidget):
    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.showGrid(y=True, alpha=1)
        self.all_takes = self.plot(antialias=True, symbol="o", symbolSize=6, symbolPen=None)
        self.unaided_first = self.plot(antialias=True, symbol="s", symbolSize=8, symbolPen=None)
        self.breaks: list[pg.InfiniteLine] = []

    def show_days(self, days: Sequence[Day], unit: str, theme: Theme) -> None:
        today = date.today().toordinal()
        first = min([today - 6, *(each.day.toordinal() for each in days)])
        # A long history is pooled, so that the line shows the trend and not the luck of each day.
        pooled = (today - first) // _MOST_POINTS + 1
        eras = [list(era) for _, era in groupby(days, lambda each: each.models)]
        for curve, field, colour, style in (
            (self.all_takes, "all_takes", theme.reference, Qt.PenStyle.DashLine),
            (self.unaided_first, "unaided_first", theme.voice, Qt.PenStyle.SolidLine),
        ):
            lines = [_points(era, field, today, pooled) for era in eras]
            curve.setData(
                [day for line in lines for day in line],
                [mean for line in lines for mean in line.values()],
                connect=np.array([day != max(line) for line in lines for day in line], dtype=bool),
                pen=pg.mkPen(colour, width=2 * self.devicePixelRatio(), style=style),
                symbolBrush=colour,
            )
        self._mark_breaks(
            [(one[-1].day.toordinal() + other[0].day.toordinal()) / 2 for one, other in pairwise(eras)], theme
        )
        self.setBackground(theme.surface)
        self.setRange(xRange=(first, today), yRange=(0, 100), padding=0.06)
        ticks = range(today, first - 1, -((today - first) // 4 + 1))
        for side, labels in (
            ("bottom", [(day, day_text(date.fromordinal(day), short=True)) for day in ticks]),
            ("left", [(value, f"{value}{unit}") for value in range(0, 101, 25)]),
        ):
            axis = self.getAxis(side)
            axis.setTicks([labels])
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)
            axis.setStyle(tickTextOffset=6)
            axis.setZValue(-1000)

    def _mark_breaks(self, days: Sequence[float], theme: Theme) -> None:
        for line in self.breaks:
            self.removeItem(line)
        self.breaks = [
            self.addLine(
                x=day,
                pen=pg.mkPen(theme.muted, style=Qt.PenStyle.DotLine),
                label=tr("Grading changed"),
                labelOpts={"color": theme.muted, "position": 0.06},
            )
            for day in days
        ]


def _points(days: Sequence[Day], field: str, today: int, pooled: int) -> dict[int, float]:
    """The mean of each period of `pooled` days that has takes, by its last day."""
    periods = [
        list(group) for _, group in groupby(days, lambda each: (today - each.day.toordinal()) // pooled)
    ]
    tallies = {
        period[-1].day.toordinal(): sum((getattr(each, field) for each in period), Tally())
        for period in periods
    }
    return {day: tally.mean for day, tally in tallies.items() if tally.mean is not None}
