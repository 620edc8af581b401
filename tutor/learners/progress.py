"""What a learner's takes add up to. Disputed takes and doubtful verdicts are left out of every rate."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from tutor.english.judging.scores import Parts
from tutor.learners.store import Store
from tutor.learners.stored import item_from
from tutor.learners.tone_pairs import TonePair, read_pair_marks
from tutor.packs.model import Item
from tutor.speech.result import Lang
from tutor.speech.verdicts import Verdict


@dataclass(frozen=True)
class Tally:
    """A sum of marks out of 100 and their number: tones marked 0 or 100, or English scores."""

    total: float = 0.0
    count: int = 0

    @property
    def mean(self) -> float | None:
        return self.total / self.count if self.count else None

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.total + other.total, self.count + other.count)


@dataclass(frozen=True)
class Day:
    """A day on which the models changed is two of these."""

    day: date
    models: str
    takes: int
    all_takes: Tally
    unaided_first: Tally


@dataclass(frozen=True)
class Standing:
    """Where a learner is with one item."""

    item: Item  # as last practised, without its recordings
    lang: Lang
    pairs: tuple[TonePair, ...]
    takes: int
    last_day: date
    outcome: Verdict | None  # of the latest undisputed take
    due: date | None


def days(store: Store, learner: int, lang: Lang, since: date = date.min) -> list[Day]:
    total, count = ("100 * tones_right", "tones_right + tones_wrong") if lang == "zh" else ("score", "1")
    rows = store.database.rows(
        f"""SELECT day, models, count(*), total({total}), sum({count}),
                   total(unaided_first * ({total})), sum(unaided_first * ({count}))
            FROM takes WHERE learner = ? AND lang = ? AND day >= ? AND NOT disputed
            GROUP BY day, models ORDER BY day, min(id)""",
        *(learner, lang, since.toordinal()),
    )
    return [
        Day(date.fromordinal(day), models, takes, Tally(*sums[:2]), Tally(*sums[2:]))
        for day, models, takes, *sums in rows
    ]


def streak(store: Store, learner: int, today: date) -> int:
    """Days in a row with a take. Today does not break the run before it is over."""
    practised = {
        day for (day,) in store.database.rows("SELECT DISTINCT day FROM takes WHERE learner = ?", learner)
    }
    last = day = today.toordinal() - (today.toordinal() not in practised)
    while day in practised:
        day -= 1
    return last - day


def tone_pairs(
    store: Store, learner: int, since: date = date.min, models: str | None = None
) -> dict[TonePair, Tally]:
    """With `models`, only the takes that those judged count."""
    counts: Counter[tuple[TonePair, Verdict]] = Counter()
    for marks, takes in store.database.rows(
        """SELECT pairs, count(*) FROM takes
           WHERE learner = ? AND lang = 'zh' AND day >= ? AND NOT disputed AND models = coalesce(?, models)
           GROUP BY pairs""",
        *(learner, since.toordinal(), models),
    ):
        for mark in read_pair_marks(marks):
            counts[mark] += takes
    return {
        pair: Tally(100 * counts[pair, "right"], counts[pair, "right"] + counts[pair, "wrong"])
        for pair, outcome in list(counts)
        if outcome != "unsure"
    }


def mean_parts(store: Store, learner: int, since: date = date.min, models: str | None = None) -> Parts | None:
    [means] = store.database.rows(
        """SELECT avg(intonation), avg(stress), avg(rhythm), avg(fluency) FROM takes
           WHERE learner = ? AND lang = 'en' AND day >= ? AND NOT disputed
           AND models = coalesce(?, models)""",
        *(learner, since.toordinal(), models),
    )
    return None if None in means else Parts(*means)


def standings(store: Store, learner: int) -> dict[str, Standing]:
    """By item key, the most recently practised first."""
    rows = store.database.rows(
        """SELECT key, item, lang, pairs, takes, last_day, outcome, due_day
           FROM items WHERE learner = ? ORDER BY latest_take DESC""",
        learner,
    )
    return {
        key: Standing(
            item_from(item),
            lang,
            tuple(pair for pair, _ in read_pair_marks(marks)),
            takes,
            date.fromordinal(last_day),
            outcome,
            date.fromordinal(due) if due else None,
        )
        for key, item, lang, marks, takes, last_day, outcome, due in rows
    }


def latest_outcomes(store: Store, learner: int) -> dict[str, Verdict | None]:
    """By item key."""
    return dict(store.database.rows("SELECT key, outcome FROM items WHERE learner = ?", learner))


def latest_language(store: Store, learner: int) -> Lang | None:
    rows = store.database.rows(
        "SELECT lang FROM items WHERE learner = ? ORDER BY latest_take DESC LIMIT 1", learner
    )
    return rows[0][0] if rows else None
