"""Progress across a change of models, and takes whose results are gone."""

from dataclasses import replace

from rig.results import noon, tone_result
from tests.support.packs import said
from tests.support.practice import PATIENT
from tutor.packs.model import Item


def say_ma(context, verdict, days_ago, **changes):
    result = replace(tone_result("妈", verdict), **changes)
    context.store.add_take(context.learner.id, Item("妈"), result, said("ㄇㄚ"), when=noon(days_ago))


def compared(qtbot, window):
    window.go_to("progress")
    page = window.page("progress")
    page.tabs.setCurrentIndex(1)
    qtbot.waitUntil(lambda: all(side.view.result for side in page.comparison.sides), **PATIENT)
    return page.comparison.sides


def test_a_change_of_models_is_not_shown_as_a_change_in_the_learner(qtbot, launch):
    window = launch()
    for days_ago in (4, 3):
        say_ma(window.context, "wrong", days_ago, models="earlier")
    for days_ago in (1, 0):
        say_ma(window.context, "right", days_ago)
    window.go_to("progress")
    page = window.page("progress")
    assert list(page.trend.all_takes.opts["connect"]) == [True, False, True, False]
    assert len(page.trend.breaks) == 1 and page.models_changed.isVisible()
    assert [page.figures[name][0].text() for name in ("takes", "all")] == ["4", "100%"]
    for side in compared(qtbot, window):
        assert side.summary.text().endswith("tones right: 1, wrong: 0 · graded again")


def test_a_take_whose_result_is_lost_is_played_and_graded_again(qtbot, launch):
    window = launch()
    for days_ago in (1, 0):
        say_ma(window.context, "right", days_ago)
    window.context.store.database.rows("UPDATE recordings SET result = x'00' WHERE take = 1")
    first, latest = compared(qtbot, window)
    assert first.play.isEnabled() and first.view.playlist.has("take") and first.view.result.outcome == "right"
    assert "graded again" not in latest.summary.text()
    assert not window.page("progress").trend.breaks
