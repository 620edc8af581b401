import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from rig.results import tone_result
from tests.support.classes import hand_in, reopened
from tests.support.packs import pack_of, said, with_items
from tests.support.released import copy_released
from tutor.audio.files import write_audio
from tutor.grading.batch import TakeFile, grade_files
from tutor.grading.take import prompt_for_text
from tutor.learners.database import FILE_NAME
from tutor.learners.store import Store
from tutor.packs.folder import write_pack
from tutor.packs.model import Item
from tutor.speech.pitch import track_pitch
from tutor.speech.resynthesis import resynthesize


def test_from_a_learners_takes_to_a_report(pitchline, takes, tmp_path, home):
    pack = pack_of(tmp_path / "pack", Item("妈"), Item("骂"))
    with closing(Store(home / FILE_NAME)) as store:
        learner = store.add_learner("Me").id
        store.add_take(learner, pack.items[0], tone_result("妈"), said("ㄇㄚ"))
        store.add_take(learner, pack.items[0], tone_result("妈", "wrong"), said("ㄇㄚ4"))
    assert pitchline("hand-in", "pack", "anna.pitchwork", "--name", "Anna")[1][0]["takes"] == 1
    (tmp_path / "roster.csv").write_text("name\nAnna Li\nBen Ode\n")
    assert [each["student"] for each in pitchline("class", "roster", "7B", "roster.csv")[1]] == [
        "Anna Li",
        "Ben Ode",
    ]

    (tmp_path / "ma1.wav").rename(tmp_path / "Ben_骂.wav")
    (tmp_path / "ma4.wav").rename(tmp_path / "Eve_骂.wav")
    grade = ("class", "grade", "7B", "anna.pitchwork", "Ben_骂.wav", "Eve_骂.wav", "--pack", "pack")
    assert [each["guess"] for each in pitchline(*grade, "--preview")[1]] == [False, False, True]
    assert pitchline("class", "show", "7B") == (1, [])
    status, records = pitchline(*grade)
    assert (status, [each["status"] for each in records]) == (1, ["ok", "ok", "error"])
    anna, ben = pitchline("class", "show", "7B")[1]
    assert (anna["result"], anna["missing"], ben["result"]) == (100, ["骂"], 0)
    assert pitchline("class", "errors", "7B")[1][0]["error"] == "tone 4 said as tone 1"

    (ben,) = pitchline("class", "mark", "7B", "ben ode", "骂", "--verdict", "right", "--comment", "Fine")[1]
    assert (ben["result"], ben["takes"][0]["comment"]) == (100, "Fine")
    assert pitchline("class", "regrade", "7B", "--pack", "pack")[1][0]["takes"] == 2
    (found,) = pitchline("class", "agreement", "7B")[1]
    assert (found["agreed"], found["compared"], found["cc"]) == (0, 1, None)
    assert pitchline("class", "export", "7B", "--spreadsheet", "7B.xlsx", "--reports", "out")[0] == 0
    assert "Fine" in (tmp_path / "out" / "Ben Ode - Week 3.html").read_text(encoding="utf-8")
    assert (tmp_path / "7B.xlsx").is_file()
    assert pitchline("class", "list")[1] == [
        {"class": "7B", "status": "ok", "students": 2, "homework": ["Week 3"]}
    ]


def test_earlier_attempts_are_listed_with_their_marks(pitchline, tmp_path):
    pack = pack_of(tmp_path / "pack", Item("妈"), Item("书"))
    for name, syllable in (("1", "ma4"), ("2", "ma2"), ("3", "ma1")):
        hand_in(tmp_path / f"{name}.pitchwork", "Anna", pack, syllable, "shu1")
    pitchline("class", "grade", "7B", "1.pitchwork", "--pack", "pack")
    pitchline("class", "mark", "7B", "Anna", "妈", "--verdict", "wrong", "--comment", "It falls")
    status, records = pitchline("class", "grade", "7B", "2.pitchwork", "3.pitchwork", "--pack", "pack")
    assert status == 0 and "Both are kept" in records[0]["message"]
    ((take, same),) = (each["takes"] for each in pitchline("class", "show", "7B")[1])
    assert (take["outcome"], take["comment"], take["comment_is_earlier"]) == ("right", "It falls", True)
    assert [(each["file"], each["syllables"][0]["teacher"], each["comment"]) for each in take["earlier"]] == [
        ("1.pitchwork", "wrong", "It falls"),
        ("2.pitchwork", None, ""),
    ]
    assert take["earlier"][0].keys() == take.keys() and same["earlier"] == []


def at_once(*calls):
    command = [sys.executable, "-c", "import sys; from tutor.cli.main import main; sys.exit(main())", "class"]
    running = [subprocess.Popen([*command, *call], stdout=subprocess.DEVNULL) for call in calls]
    assert [each.wait() for each in running] == [0] * len(calls)


def test_a_given_name_alone_displaces_no_take_from_another_file_unasked(pitchline, tmp_path):
    pack = pack_of(tmp_path / "pack", Item("妈"), Item("书"))
    (tmp_path / "roster.csv").write_text("name\nAnna Li\nBen Ode\n")
    pitchline("class", "roster", "7B", "roster.csv")
    hand_in(tmp_path / "sent" / "li.pitchwork", "Anna Li", pack, "ma1")
    hand_in(tmp_path / "sent" / "ben.pitchwork", "Ben", pack, "ma1")
    for _ in range(2):
        assert pitchline("class", "grade", "7B", "sent", "--pack", "pack")[0] == 0
    hand_in(tmp_path / "late" / "anna.pitchwork", "Anna", pack, "ma4")
    write_audio(tmp_path / "late" / "Ben_书.wav", said("ㄕㄨ"))
    records = pitchline("class", "grade", "7B", "late", "--pack", "pack")[1]
    assert [(each["status"], each["guess"]) for each in records] == [("error", True), ("ok", False)]
    assert pitchline("class", "show", "7B")[1][0]["result"] == 100


@pytest.mark.parametrize("name", ["0123456789ab.damaged-1.zip", ".0123456789abcdef.part"])
def test_what_the_release_left_of_a_removed_student_goes_when_a_class_is_opened(pitchline, tmp_path, name):
    copy_released(tmp_path)
    book = reopened()
    takes = book.work(book.students[0]).takes_file
    left, still_listed = takes.with_name(name), takes.with_suffix(".damaged-1.zip")
    for path in (left, still_listed):
        shutil.copy(takes, path)
    assert pitchline("class", "show", book.classroom.name)[0] == 0
    assert (left.exists(), still_listed.exists()) == (False, True)


def test_files_of_one_name_are_each_reported(pitchline, tmp_path):
    pack = pack_of(tmp_path / "pack", Item("妈"))
    (tmp_path / "roster.csv").write_text("name\nAnna Li\n")
    pitchline("class", "roster", "7B", "roster.csv")
    files = [hand_in(tmp_path / name / "work.pitchwork", name, pack, "ma1") for name in ("Eve", "Anna Li")]
    status, records = pitchline("class", "grade", "7B", *map(str, files), "--pack", "pack")
    assert (status, [(each["student"], each["status"]) for each in records]) == (
        1,
        [("Eve", "error"), ("Anna Li", "ok")],
    )


def test_commands_that_run_at_once_lose_nothing(pitchline, tmp_path):
    texts = ["妈", "书", "茶", "大"]
    pack = pack_of(tmp_path / "pack", *map(Item, texts))
    hand_in(tmp_path / "1.pitchwork", "Anna", pack, "ma4", "shu1", "cha2", "da4")
    hand_in(tmp_path / "2.pitchwork", "Anna", pack, "ma1")
    names = ["Ben", "Cy", "Dora"]
    for name in names:
        (tmp_path / f"{name}.csv").write_text(name)
    at_once(
        *(("grade", "7B", f"{number}.pitchwork", "--pack", "pack", "--guesses") for number in (1, 2)),
        *(("roster", "7b", f"{name}.csv") for name in names),
    )
    at_once(
        *(("mark", "7B", "Anna", text, "--comment", text) for text in texts),
        ("mark", "7B", "Anna", "--comment", "All"),
    )
    anna, *others = sorted(pitchline("class", "show", "7B")[1], key=lambda each: each["student"])
    assert [each["student"] for each in others] == names
    assert [anna["comment"], *(take["comment"] for take in anna["takes"])] == ["All", *texts]
    assert len(anna["takes"][0]["earlier"]) == 1


def verdicts(pitchline, name):
    return [
        [(tone["pitchline"], take["doubt"]) for tone in take["syllables"]]
        for student in pitchline("class", "show", name, "--homework", "Week 3")[1]
        for latest in student["takes"]
        for take in (*latest["earlier"], latest)
    ]


def write_just_short_of_strict(path):
    """A first tone that falls a little too far for a strict tick, wherever today's models draw that line."""
    sound, prompt = said("ㄇㄚ"), replace(prompt_for_text("ma1"), strictness="strict")
    hertz = track_pitch(sound).hertz
    along = np.cumsum(np.isfinite(hertz)) / np.isfinite(hertz).sum()

    def is_right(fall):
        write_audio(path, resynthesize(sound, hertz * 2 ** (-fall * along / 12), own_hertz=hertz))
        return grade_files([TakeFile(path, prompt, "alone")])[0].tones_outcome == "right"

    right, short = 0.0, 14.0
    for _ in range(8):
        fall = (right + short) / 2
        right, short = (fall, short) if is_right(fall) else (right, fall)
    assert not is_right(short)


def test_switching_a_class_to_strict_equals_grading_it_strictly(pitchline, tmp_path):
    pack = pack_of(tmp_path / "pack", Item("ma1"), Item("ma3"))
    write_pack(replace(pack, strictness="strict"), tmp_path / "strict")
    rng = np.random.default_rng(0)
    # Narrow cases, in which strictness and the guard for noise both have a say.
    for week, noise, (text, syllable) in product(
        ("first", "second"), (1, 3, 10, 20, 50), (("ma1", "ㄇㄚ2"), ("ma3", "ㄇㄚ3"))
    ):
        sound = said(syllable, "3")
        write_audio(
            tmp_path / week / ("N" * noise) / f"{text}.wav", sound + rng.normal(0, noise / 1000, len(sound))
        )
    write_just_short_of_strict(tmp_path / "first" / "Edge" / "ma1.wav")

    def grade(week):
        pitchline("class", "grade", "Switched", week, "--pack", "pack")
        pitchline("class", "grade", "Strict", week, "--pack", "strict")

    grade("first")
    assert verdicts(pitchline, "Switched") != verdicts(pitchline, "Strict")
    assert {"wrong", "unsure"} <= {take[0][0] for take in verdicts(pitchline, "Strict")}
    pitchline("class", "agreement", "Switched", "--strictness", "strict")
    assert verdicts(pitchline, "Switched") == verdicts(pitchline, "Strict")
    grade("second")
    assert verdicts(pitchline, "Switched") == verdicts(pitchline, "Strict")
    reports = []
    for name, folder in (("Switched", "pack"), ("Strict", "strict")):
        pitchline("class", "regrade", name, "--pack", folder)
        paths = [each["path"] for each in pitchline("class", "export", name, "--reports", name)[1]]
        pages = (Path(path).read_text(encoding="utf-8").partition("</html>")[0] for path in paths)
        reports.append([page.replace(name, "") for page in pages])
    assert verdicts(pitchline, "Switched") == verdicts(pitchline, "Strict") and reports[0] == reports[1]


def test_a_released_class_is_graded_again_when_its_strictness_is_switched(pitchline, tmp_path, home):
    copy_released(tmp_path)
    shutil.rmtree(home / "packs")
    before = [(cell.attempt.recording, cell.mark) for _, _, cell in reopened().cells()]
    assert any(cell.outdated for _, _, cell in reopened().cells())
    switch = ("class", "agreement", "Class 1", "--homework", "Week 3", "--strictness")
    assert pitchline(*switch, "lenient")[0] == pitchline(*switch, "strict")[0] == 0
    cells = [cell for _, _, cell in reopened().cells()]
    assert [(cell.attempt.recording, cell.mark) for cell in cells] == before
    assert not any(cell.outdated for cell in cells)
    switched = verdicts(pitchline, "Class 1")
    pitchline("class", "regrade", "Class 1", "--homework", "Week 3", "--pack", "pack-zh")
    assert verdicts(pitchline, "Class 1") == switched


@pytest.mark.parametrize("pack_id", ["copied", ""])
def test_two_packs_of_one_id_and_title_are_two_homeworks(pitchline, tmp_path, home, pack_id):
    for name, text, syllable in (("one", "妈", "ma1"), ("two", "书", "shu1")):
        pack = write_pack(replace(pack_of(home / "my-packs" / name, Item(text)), id=pack_id))
        hand_in(tmp_path / f"{name}.pitchwork", "Anna", pack, syllable)
        assert pitchline("class", "grade", "7B", f"{name}.pitchwork")[0] == 0
    with_items(pack, Item("书"), Item("茶"))
    assert pitchline("class", "grade", "7B", "two.pitchwork", "--pack", pack.folder)[0] == 0
    assert pitchline("class", "list")[1][0]["homework"] == ["Week 3", "Week 3 (2)"]
    for title, handed, missing in (("Week 3", ["妈"], []), ("Week 3 (2)", ["书"], ["茶"])):
        assert pitchline("class", "regrade", "7B", "--homework", title)[1] == [
            {"homework": title, "status": "ok", "takes": 1}
        ]
        (anna,) = pitchline("class", "show", "7B", "--homework", title)[1]
        assert ([take["text"] for take in anna["takes"]], anna["missing"]) == (handed, missing)
    with pytest.raises(SystemExit):
        pitchline("class", "regrade", "7B", "--homework", "Week 3", "--pack", pack.folder)
    shutil.rmtree(home / "my-packs" / "one")
    assert pitchline("class", "regrade", "7B", "--homework", "Week 3") == (1, [])
