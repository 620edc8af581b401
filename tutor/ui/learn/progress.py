"""The Progress page: figures, the trend, tone pairs, sounds, and first against latest take."""

from collections.abc import Callable
from dataclasses import astuple
from datetime import date, timedelta

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QTabWidget, QWidget

from tutor.learners.progress import (
    Standing,
    Tally,
    days,
    latest_language,
    mean_parts,
    standings,
    streak,
    tone_pairs,
)
from tutor.learners.weak_sounds import WeakSound, sound_progress
from tutor.speech.result import Lang
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import (
    Card,
    Notice,
    button,
    choice,
    column,
    heading,
    holding,
    label,
    language_options,
    page_layout,
    row,
)
from tutor.ui.learn.comparison import Comparison
from tutor.ui.learn.entries import entries_for
from tutor.ui.learn.heat_map import HeatMap
from tutor.ui.learn.learners import ask_to_export
from tutor.ui.learn.sounds_card import SoundsCard
from tutor.ui.learn.trend import TrendPlot
from tutor.ui.take.gauges import part_bars


class ProgressPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._lang = latest_language(context.store, context.learner.id) or context.settings.language or "zh"
        self._period: int | None = 30
        self.notice = Notice(closable=True)
        self.comparison = Comparison(context)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Progress"))
        self.tabs.addTab(self._overview(), tr("Over time"))
        self.tabs.addTab(self.comparison, tr("First and latest take"))
        periods = [(tr("Last {count} days", count=count), count) for count in (7, 30, 90)] + [
            (tr("All time"), None)
        ]
        self.language = choice(tr("Language"), language_options(), self._lang, self._set_lang)
        self.period = choice(tr("Period"), periods, self._period, self._set_period)
        export = button(tr("Export…"), lambda: ask_to_export(context, self.notice), symbol="export")
        self.setLayout(
            page_layout(
                tr("Progress"),
                tr("Doubtful verdicts and takes that you disputed are not counted."),
                self.notice,
                (self.tabs, 1),
                actions=(self.language, self.period, export),
            )
        )
        self.tabs.currentChanged.connect(lambda index: self.period.setEnabled(index == 0))
        context.theme_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _overview(self) -> QWidget:
        self.figures: dict[str, tuple[QLabel, QLabel]] = {
            name: (label(role="figure"), label(role="muted", wrap=True))
            for name in ("streak", "takes", "all", "unaided")
        }
        tiles = row(
            *((Card(*parts, None, spacing=0, margin=14), 1) for parts in self.figures.values()), spacing=14
        )
        self.trend = TrendPlot()
        self.trend.setAccessibleName(tr("Progress day by day"))
        self._trend_title = heading("")
        self._trend_help = label(role="caption", wrap=True)
        self.heat_map = HeatMap()
        self.heat_map.chosen.connect(self._practise_pair)
        pairs_help = tr(
            "How often both tones were right. The row is the first tone. Choose a square to practise it."
        )
        self._pairs = Card(
            heading(tr("Tone pairs")), label(pairs_help, "caption", wrap=True), (self.heat_map, 1)
        )
        self.bars = part_bars(self._context)
        explained = (column(bar, label(bar.toolTip(), "caption", wrap=True), spacing=2) for bar in self.bars)
        self._parts = Card(heading(tr("The four parts, on average")), *explained, None, spacing=18)
        self.models_changed = label(
            tr(
                "The line breaks where an update changed how Pitchline grades, so a step there is not a "
                "change in you. The other figures count only the takes since then."
            ),
            "caption",
            wrap=True,
        )
        trend = Card(self._trend_title, self._trend_help, self.models_changed, (self.trend, 1))
        plots = row((trend, 5), (self._pairs, 4), (self._parts, 3), spacing=14)
        self.sounds = SoundsCard()
        self.sounds.chosen.connect(self._practise_sound)
        return holding(column(tiles, (plots, 1), self.sounds, spacing=14, margin=(0, 14, 0, 0)))

    def _set_lang(self, lang: Lang) -> None:
        self._lang = lang
        self._refresh()

    def _set_period(self, period: int | None) -> None:
        self._period = period
        self._refresh()

    def _refresh(self) -> None:
        store, learner, theme = self._context.store, self._context.learner.id, self._context.theme
        since = date.today() - timedelta(self._period - 1) if self._period else date.min
        history = days(store, learner, self._lang, since)
        tones = self._lang == "zh"
        unit = "%" if tones else ""
        # Rates from different models are not on one scale, so only the latest models' are added up.
        models = history[-1].models if history else None
        alike = [day for day in history if day.models == models]
        everything = sum((day.all_takes for day in alike), Tally())
        unaided = sum((day.unaided_first for day in alike), Tally())
        self.models_changed.setVisible(len(alike) < len(history))
        for name, figure, caption in (
            ("streak", str(streak(store, learner, date.today())), tr("Days in a row")),
            ("takes", f"{sum(day.takes for day in history):,}", tr("Takes")),
            (
                "all",
                _mean(everything, unit),
                tr("Tones right, in all takes") if tones else tr("Average score, in all takes"),
            ),
            (
                "unaided",
                _mean(unaided, unit),
                tr("On unaided first attempts") if unaided.count else tr("Unaided: try Check mode"),
            ),
        ):
            self.figures[name][0].setText(figure)
            self.figures[name][1].setText(caption)
        self._trend_title.setText(tr("Tones right") if tones else tr("Scores"))
        self._trend_help.setText(
            tr("■ Solid: unaided first attempts, in Check mode.  ● Dashed: all takes.")
            if history
            else tr("Nothing here yet. Say a few items under Practise, and your line begins.")
        )
        self.trend.show_days(history, unit, theme)
        self._pairs.setVisible(tones)
        if tones:
            self.heat_map.show_pairs(tone_pairs(store, learner, since, models), theme)
        sounds = sound_progress(store, learner, since, models) if tones else None
        self.sounds.setVisible(sounds is not None and sounds.right + sounds.wrong > 0)
        if sounds:
            self.sounds.show_sounds(sounds, zhuyin=self._context.settings.phonetics == "zhuyin")
        parts = None if tones else mean_parts(store, learner, since, models)
        self._parts.setVisible(parts is not None)
        for bar, score in zip(self.bars, astuple(parts) if parts else (), strict=False):
            bar.show_score(score)
        self.comparison.set_lang(self._lang)

    def _practise_pair(self, first: int, second: int) -> None:
        self._practise(lambda each: (first, second) in each.pairs)

    def _practise_sound(self, weak: WeakSound) -> None:
        self._practise(lambda each: each.item.key in weak.items)

    def _practise(self, wanted: Callable[[Standing], bool]) -> None:
        chosen = list(filter(wanted, standings(self._context.store, self._context.learner.id).values()))
        chosen.sort(key=lambda each: (len(each.pairs), each.outcome == "right"))
        if chosen:
            self._context.practise.emit(entries_for(chosen), 0)


def _mean(tally: Tally, unit: str) -> str:
    return f"{tally.mean:.0f}{unit}" if tally.count else "–"
