"""When an item should come back, by spaced repetition."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby

from fsrs import Card, Rating, Scheduler

from tutor.speech.verdicts import Verdict

# The queue is a daily one, so there are no steps of minutes; no fuzz, so that a replay gives the same day.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False, maximum_interval=180)


def due_day(history: Sequence[tuple[int, Verdict]]) -> int | None:
    """The next review, from (day, outcome) of every take in order. Days are ordinals of the local date.

    A day is one review, rated mostly by its first take: the later ones repeat what was just heard.
    A mistake that has not been put right is due at once. A doubtful verdict counts neither way.
    """
    decided = [(day, outcome) for day, outcome in history if outcome != "unsure"]
    if not decided:
        return history[-1][0] + 1 if history else None
    card = Card(card_id=0)
    for day, takes in groupby(sorted(decided, key=lambda take: take[0]), key=lambda take: take[0]):
        first, *later = (outcome for _, outcome in takes)
        rating = Rating.Again if first == "wrong" else Rating.Hard if "wrong" in later else Rating.Good
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromordinal(day).replace(tzinfo=UTC))
    last_day, last_outcome = decided[-1]
    return last_day if last_outcome == "wrong" else card.due.toordinal()
