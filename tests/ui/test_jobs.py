import os
import signal
import threading
import time

import pytest
import shiboken6
from PySide6.QtCore import QObject

from tests.support import chores
from tutor.ui.kit.jobs import Jobs

PATIENT = {"timeout": 60_000}


@pytest.fixture
def jobs(qtbot):
    jobs = Jobs()
    yield jobs
    jobs.close()


def outcome(qtbot, start, *call):
    outcomes = []
    start(*call, done=outcomes.append, failed=outcomes.append)
    qtbot.waitUntil(lambda: bool(outcomes), **PATIENT)
    return outcomes[0]


def test_work_is_done_elsewhere_and_delivered_on_the_main_thread(qtbot, jobs):
    seen = []
    jobs.in_worker(os.getpid, done=lambda pid: seen.append((pid, threading.current_thread())))
    qtbot.waitUntil(lambda: bool(seen), **PATIENT)
    assert seen == [(jobs.worker.pid, threading.main_thread())]
    assert outcome(qtbot, jobs.in_own_process, os.getpid) not in (jobs.worker.pid, os.getpid())


def test_errors_arrive_as_messages(qtbot, jobs, caplog):
    assert str(outcome(qtbot, jobs.in_worker, chores.refuse)) == "Not today."
    assert "log file" in str(outcome(qtbot, jobs.in_worker, int, "x"))
    assert "invalid literal" in caplog.text


def test_a_worker_that_dies_is_replaced_and_does_the_job_again(qtbot, jobs, tmp_path):
    assert outcome(qtbot, jobs.in_worker, chores.die_once, tmp_path / "died") == "survived"
    os.kill(jobs.worker.pid, signal.SIGTERM)
    assert outcome(qtbot, jobs.in_worker, abs, -2) == 2


def test_a_job_that_always_kills_the_worker_fails_alone(qtbot, jobs):
    assert "stopped twice" in str(outcome(qtbot, jobs.in_worker, os._exit, 1))
    assert outcome(qtbot, jobs.in_worker, abs, -2) == 2


@pytest.mark.parametrize("place", ["in_worker", "in_thread", "in_own_process"])
def test_progress_is_reported_until_the_job_is_cancelled(qtbot, jobs, place):
    steps, results = [], []
    job = getattr(jobs, place)(chores.count_for_ever, progress=steps.append, done=results.append)
    qtbot.waitUntil(lambda: len(steps) > 2, **PATIENT)
    job.cancel()
    qtbot.waitUntil(lambda: not jobs.busy, **PATIENT)
    assert steps[:3] == [0, 1, 2]
    assert not results


def test_nothing_is_delivered_to_a_deleted_owner(qtbot, jobs):
    owner, results = QObject(), []
    jobs.in_thread(time.sleep, 0.05, done=results.append, owner=owner)
    shiboken6.delete(owner)
    qtbot.waitUntil(lambda: not jobs.busy, **PATIENT)
    assert not results


def test_cancelling_an_owners_jobs_spares_everyone_elses(qtbot, jobs):
    owner, other, results = QObject(), QObject(), []
    for number, each in enumerate((owner, other, owner)):
        jobs.in_thread(abs, number, done=results.append, owner=each)
    jobs.cancel(owner)
    qtbot.waitUntil(lambda: not jobs.busy, **PATIENT)
    assert results == [1]
