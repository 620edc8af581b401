"""Killing Pitchline at random moments while it saves, and checking that all that it had saved is whole.

A child runs a scene's steps and reports each one that it has finished. It dies by a signal that runs no
clean-up, a random moment after a random one of its changes to the disk. The next child carries on from there.
"""

import io
import json
import multiprocessing
import os
import random
import shutil
import signal
import sys
from contextlib import closing, redirect_stdout
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np

from rig.voice import vowel
from tutor.audio.files import read_audio, write_audio
from tutor.classes.files import list_classes
from tutor.classes.gradebook import Gradebook
from tutor.cli.main import main
from tutor.files.paths import LESSONS
from tutor.grading.take import grade_take, prompt_for_text
from tutor.learners.progress import standings
from tutor.learners.store import Store
from tutor.packs.folder import read_pack, store_recording, write_pack
from tutor.packs.library import available_packs, is_bundled, opened_pack, unreadable_packs
from tutor.packs.model import Item, Lesson
from tutor.speech.profile import VoiceProfile

_CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "sqlite3.connect"}
_KILLS_A_FOLDER = 20


def pitchline(*arguments):
    with redirect_stdout(io.StringIO()) as output:
        status = main([*map(str, arguments), "--json"])
    assert status == 0, output.getvalue()
    return [json.loads(line) for line in output.getvalue().splitlines()]


def sound(number):
    """Its length tells which it is."""
    return np.pad(vowel(220, 220, 0.4), (4000, 4000 + number))


class Takes:
    """From a progress file of an earlier format, if there is one to copy."""

    usual_changes, longest_delay = 3, 0.015  # SQLite does its writing out of our sight

    def __init__(self, folder, earlier):
        self.path = folder / "home" / "progress.sqlite"
        self.path.parent.mkdir()
        self.earlier = 0
        if earlier:
            shutil.copy(earlier, self.path)
            with closing(Store(Path(shutil.copy(earlier, folder)))) as copy:
                self.earlier = len(copy.database.rows("SELECT id FROM takes"))

    @staticmethod
    @cache
    def result():
        item = read_pack(LESSONS / "english-drills").items[0]
        samples = read_audio(LESSONS / "english-drills" / item.recordings[0].file)
        return grade_take(samples, replace(prompt_for_text(item.text), distances=False), VoiceProfile())

    def prepare(self):
        self.result()

    def step(self, number):
        with closing(Store(self.path)) as store:
            learner = (store.learners() or [store.add_learner("A")])[0].id
            store.add_take(learner, Item(f"Take {number}"), self.result(), sound(number))

    def check(self, finished):
        if not finished:  # opening it here would spare the children the migration
            return
        with closing(Store(self.path)) as store:
            assert store.database.rows("PRAGMA integrity_check") == [("ok",)]
            items = [each for learner in store.learners() for each in standings(store, learner.id).values()]
            ours = {int(each.item.text[5:]): each for each in items if each.item.text.startswith("Take ")}
            assert finished <= ours.keys()
            assert sum(each.takes for each in items) == self.earlier + len(ours)
            for number, standing in ours.items():
                [take] = store.takes(store.learners()[0].id, standing.item.key)
                assert len(store.sound(take.id)) == len(sound(number)) and store.result(take.id)


class Packs:
    """An author adds an item with its recording, exports the pack and installs the new edition."""

    usual_changes, longest_delay = 45, 0.002

    def __init__(self, folder, earlier):
        self.own, self.exported = folder / "week", folder / "week.pitchpack"
        self.own.mkdir()
        (self.own / "pack.toml").write_text(_MANIFEST, encoding="utf-8")

    def prepare(self):
        pass

    def step(self, number):
        pack = read_pack(self.own)
        item = Item(
            "ma1 " * (number + 1), meaning=str(number), recordings=(store_recording(pack, sound(number)),)
        )
        write_pack(replace(pack, lessons=(*pack.lessons, Lesson(items=(item,)))))
        pitchline("pack", "export", self.own, self.exported)
        pitchline("pack", "install", self.exported)

    def check(self, finished):
        def is_whole(pack):
            added = {int(item.meaning): item for item in pack.items if item.recordings}
            lengths = (len(read_audio(pack.path(item.recordings[0].file))) for item in added.values())
            return finished <= added.keys() and list(lengths) == [len(sound(number)) for number in added]

        assert is_whole(read_pack(self.own)) and "# Mine" in (self.own / "pack.toml").read_text(
            encoding="utf-8"
        )
        if finished or self.exported.exists():
            with opened_pack(self.exported) as pack:
                assert is_whole(pack)
        installed = [pack for pack in available_packs() if not is_bundled(pack)]
        assert (
            bool(finished) <= len(installed) <= 1 and all(map(is_whole, installed)) and not unreadable_packs()
        )


class Classes:
    """A teacher adds a student, grades another attempt by the first one, and comments on it."""

    usual_changes, longest_delay = 45, 0.002

    def __init__(self, folder, earlier):
        self.folder = folder
        (folder / "week").mkdir()
        (folder / "week" / "pack.toml").write_text(_MANIFEST, encoding="utf-8")
        (folder / "roster.csv").write_text("name,student ID\nStudent A,9999\n")
        pitchline("class", "roster", "7B", folder / "roster.csv")

    def prepare(self):
        grade_take(sound(0), prompt_for_text("ma1"), VoiceProfile())

    def step(self, number):
        (self.folder / "roster.csv").write_text(f"name,student ID\nPupil,{1000 + number}\n")
        pitchline("class", "roster", "7B", self.folder / "roster.csv")
        write_audio(take := self.folder / "Student A 啊.wav", sound(number))
        pitchline("class", "grade", "7B", take, "--pack", self.folder / "week")
        pitchline("class", "mark", "7B", "Student A", "啊", "--comment", number)

    def check(self, finished):
        [classroom], problems = list_classes()
        assert not problems and {str(1000 + each) for each in finished} <= {
            s.number for s in classroom.students
        }
        attempts = {}
        for homework in classroom.homework:
            book, student = Gradebook(classroom, homework), classroom.students[0]
            assert not book.problems
            for task, _ in book.cells_of(student):
                for cell in book.attempts(student, task):
                    samples = book.work(student).sound(cell.attempt)
                    assert all(book.work(student).details([cell.attempt]))
                    attempts[len(samples) - len(sound(0))] = cell.mark.comment
        assert all(attempts[number] == str(number) for number in finished)


_MANIFEST = """# Mine
format = 1
id = "week"
title = "Week"
lang = "zh"

[[lessons]]
items = ["啊", "八", "大", "茶"]
"""
SCENES = {"takes": Takes, "packs": Packs, "classes": Classes}


def _work_until_killed(scene, home, first, usual_changes, seed, reports):
    os.environ["PITCHLINE_HOME"] = home
    scene.prepare()
    chance = random.Random(seed)
    # Half of the children die in their first step, which is the one that recovers from the last kill.
    last, fatal, changes = first + chance.randrange(2), chance.randrange(usual_changes), 0

    def on_event(event, arguments):
        nonlocal changes
        writes = (
            event == "open" and isinstance(arguments[2], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        )
        if writes or event in _CHANGES:
            if number > last or (number, changes) == (last, fatal):
                delay = chance.uniform(1e-6, scene.longest_delay)
                signal.setitimer(signal.ITIMER_REAL, signal.getitimer(signal.ITIMER_REAL)[0] or delay)
            changes += 1

    number = first
    sys.addaudithook(on_event)
    for number in count(first):
        changes = 0
        scene.step(number)
        reports.send((number, changes))


def survive_kills(name, kills, folder, *, earlier: Path | None = None, seed=0):
    """Raises AssertionError at the first loss. Returns how many steps were finished. Sets PITCHLINE_HOME."""
    # A fork server starts its children quickly, and has none of this process's threads.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["rig.kills", "onnxruntime", "av", "soundfile", "filelock", "chardet"])
    reading, writing = processes.Pipe(duplex=False)
    steps, changes = 0, SCENES[name].usual_changes
    for kill in range(kills):
        if kill % _KILLS_A_FOLDER == 0:
            (own := folder / f"{name}{kill}").mkdir()
            os.environ["PITCHLINE_HOME"] = home = str(own / "home")
            scene, finished, first = SCENES[name](own, earlier), set(), 0
        child = processes.Process(
            target=_work_until_killed, args=(scene, home, first, changes, seed + kill, writing)
        )
        child.start()
        child.join()
        assert child.exitcode == -signal.SIGALRM, f"{name}: a step failed after kill {kill}"
        while reading.poll():
            number, changes = reading.recv()
            finished.add(number)
            first, steps = number + 1, steps + 1
        first += 1  # the step that was cut short may have been done in part
        scene.check(finished)
    return steps
