"""Today's review: what is due, leaning toward the learner's weak tone pairs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from tutor.learners.progress import Standing, Tally, standings, tone_pairs
from tutor.learners.sound_marks import read_sound_marks
from tutor.learners.store import Store
from tutor.learners.tone_pairs import TonePair
from tutor.mandarin.text.contrasts import Contrast

ROUND = 20
_EXTRAS = 4
_RECENT = timedelta(days=30)
_WEAK = 0.3  # share of mistakes
_PRIOR_TAKES = 5  # counted as right, so that a slip or two don't make a pair weak


@dataclass(frozen=True)
class ReviewItem:
    standing: Standing
    reason: Literal["mistake", "due", "weak pair"]
    # What the mistake was. An English one has neither.
    wrong_tone: bool = False
    wrong_sounds: tuple[Contrast | None, ...] = ()


@dataclass(frozen=True)
class Review:
    queue: tuple[ReviewItem, ...]  # one round
    waiting: int  # due as well, for further rounds
    weak_pairs: tuple[TonePair, ...]  # the weakest first
    next_day: date | None  # the first day after today on which something is due


def weakness(pairs: Mapping[TonePair, Tally]) -> dict[TonePair, float]:
    return {
        pair: (tally.count - tally.total / 100) / (tally.count + _PRIOR_TAKES)
        for pair, tally in pairs.items()
    }


def due_count(store: Store, learner: int, today: date) -> int:
    query = "SELECT count(*) FROM items WHERE learner = ? AND due_day <= ?"
    return store.database.rows(query, learner, today.toordinal())[0][0]


def todays_review(store: Store, learner: int, today: date) -> Review:
    weak = weakness(tone_pairs(store, learner, today - _RECENT))
    dated = [(each.due, each) for each in standings(store, learner).values() if each.due]

    def weakest(standing: Standing) -> float:
        return max((weak.get(pair, 0.0) for pair in standing.pairs), default=0.0)

    def urgency(entry: tuple[date, Standing]) -> float:
        # Lateness counts without limit, so that strong pairs and English are never starved.
        return weakest(entry[1]) + 0.5 * (entry[1].outcome == "wrong") + (today - entry[0]).days / 30

    ranked = sorted(dated, key=urgency, reverse=True)
    due = [
        ReviewItem(each, "mistake" if each.outcome == "wrong" else "due")
        for day, each in ranked
        if day <= today
    ]
    # Extras done today use up the allowance, so that the review comes to an end.
    on_weak_pairs = [each for day, each in ranked if day > today and weakest(each) >= _WEAK]
    untried = [ReviewItem(each, "weak pair") for each in on_weak_pairs if each.last_day < today]
    extras = untried[: max(0, _EXTRAS - (len(on_weak_pairs) - len(untried)))]
    return Review(
        queue=tuple(_explained(store, learner, each) for each in (due + extras)[:ROUND]),
        waiting=max(0, len(due) - ROUND),
        weak_pairs=tuple(
            sorted((pair for pair in weak if weak[pair] >= _WEAK), key=lambda pair: -weak[pair])
        ),
        next_day=min((day for day, _ in dated if day > today), default=None),
    )


def _explained(store: Store, learner: int, entry: ReviewItem) -> ReviewItem:
    if entry.reason != "mistake":
        return entry
    for tones_wrong, marks in store.database.rows(
        """SELECT tones_wrong, sounds FROM takes WHERE learner = ? AND item = ? AND NOT disputed
           ORDER BY id DESC LIMIT 1""",
        *(learner, entry.standing.item.key),
    ):
        faults = dict.fromkeys(mark.fault for mark in read_sound_marks(marks) if mark.verdict == "wrong")
        return replace(entry, wrong_tone=tones_wrong > 0, wrong_sounds=tuple(faults))
    return entry
