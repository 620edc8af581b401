from contextlib import closing

from tests.support.packs import pack_of, said
from tests.support.takes import tone_result
from tutor.learners.database import FILE_NAME
from tutor.learners.store import Store
from tutor.packs.model import Item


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
