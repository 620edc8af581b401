import pytest

from tests.support.classes import WITH_SOUNDS, made_up_book
from tutor.cli.main import main


@pytest.fixture(autouse=True)
def book(tmp_path):
    return made_up_book(tmp_path, WITH_SOUNDS)


def test_the_command_line_gives_sounds_their_own_keys(pitchline):
    anna, ben, cy, di = pitchline("class", "show", "7B")[1]
    keys = ("result", "passed", "doubtful", "sounds_result", "sounds_checked", "sounds_doubtful")
    assert [[each[key] for key in keys] for each in (anna, cy, di)] == [
        [75, 1, 0, 50, 3, 2],
        [100, 1, 0, None, 0, 0],
        [None, 0, 0, None, 0, 0],
    ]
    take = anna["takes"][0]
    assert (take["outcome"], take["sounds_outcome"], take["passed"]) == ("right", "wrong", False)
    sounds = take["syllables"][0]["sounds"]
    assert (sounds["verdict"], sounds["heard"], sounds["advice"][:6]) == ("wrong", "shi", "For x,")
    assert cy["takes"][0]["syllables"][0]["sounds"] is None
    assert ben["takes"][1]["syllables"][0]["tip"] == "Keep it higher."
    errors = [(each["kind"], each["error"], each["times"]) for each in pitchline("class", "errors", "7B")[1]]
    assert errors == [("tone", "tone 1 said as tone 3", 1), ("sound", "x said as sh", 2)]


def test_the_plain_table_says_whose_sounds_were_not_checked(capsys):
    assert main(["class", "show", "7B"]) == 0
    rows = {
        line.split()[0]: line.split()[1:] for line in capsys.readouterr().out.splitlines() if line.strip()
    }
    assert rows["Anna"] == ["75.0", "3", "0", "0", "50.0", "2"]
    assert rows["Cy"][4:6] == ["not", "checked"]


def test_sounds_and_tones_are_marked_apart(pitchline):
    def marked(*options):
        take = pitchline("class", "mark", "7B", "Anna", "今天", *options)[1][0]["takes"][1]
        return [(each["verdict"], each["sounds"]["verdict"]) for each in take["syllables"]], take["passed"]

    assert marked("--verdict", "right") == ([("right", "unsure"), ("right", "right")], True)
    assert marked("--syllable", "2", "--sounds", "wrong") == (
        [("right", "unsure"), ("right", "wrong")],
        False,
    )
    assert marked("--clear") == ([("wrong", "unsure"), ("right", "right")], False)
    for unchecked in (("Cy", "西"), ("Anna", "--comment", "Good")):
        with pytest.raises(SystemExit):
            pitchline("class", "mark", "7B", *unchecked, "--sounds", "wrong")
