"""The scoring models as they would be without some speakers."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from lab.train.english import norms as fit_norms
from lab.train.english.experts import Table
from lab.train.english.hearings import heard
from tutor.english.judging import experts, norms

FOLDS = 5
CORPORA = ("en-natives", "synthetic", "en-learners")


@cache
def folds() -> list[frozenset[str]]:
    """Each has a fifth of the learners and of the synthetic voices; the two natives are in different ones."""
    speakers = [name for corpus in CORPORA for name in sorted({each.speaker for each in heard(corpus)})]
    return [frozenset(speakers[fold::FOLDS]) for fold in range(FOLDS)]


@cache
def _table() -> Table:
    return Table([each for corpus in CORPORA for each in heard(corpus)])


@cache
def _models(speakers: frozenset[str]) -> tuple[dict, dict]:
    others = ([each for each in heard(corpus) if each.speaker not in speakers] for corpus in CORPORA)
    return fit_norms.fit(*others), _table().fit(speakers)


@contextmanager
def without(speakers: frozenset[str]) -> Iterator[None]:
    usual, rating = _models(speakers)
    norms.usual_delivery.cache_clear()
    with patch.object(norms, "_weights", lambda: usual), patch.object(experts, "_model", lambda: rating):
        yield
    norms.usual_delivery.cache_clear()
