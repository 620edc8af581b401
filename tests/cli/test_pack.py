from pathlib import Path

from tutor.cli.main import main
from tutor.files.paths import LESSONS
from tutor.packs.folder import read_pack


def test_from_a_word_list_to_an_installed_pack(pitchline):
    Path("words.csv").write_bytes("汉字;英文\r\n老师;teacher\r\n学生;student\r\n".encode("gbk"))
    Path("more.txt").write_text("朋友 péngyou friend", encoding="utf-8")
    assert pitchline("pack", "new", "Week 3", "--lang", "zh", "--from", "words.csv")[0] == 0
    assert pitchline("pack", "import", "Week 3", "more.txt", "--preview")[1][0]["items"][0]["text"] == "朋友"
    assert pitchline("pack", "import", "Week 3", "more.txt")[0] == 0
    assert pitchline("pack", "export", "Week 3")[0] == 0
    assert pitchline("pack", "install", "Week 3.pitchpack")[0] == 0

    status, (shown, missing) = pitchline("pack", "show", "Week 3.pitchpack", "nothing")
    assert (status, shown["title"], shown["lang"], missing["status"]) == (1, "Week 3", "zh", "error")
    assert [(item["text"], item["meaning"], item["templates"]) for item in shown["items"]] == [
        ("老师", "teacher", 0),
        ("学生", "student", 0),
        ("朋友", "friend", 0),
    ]
    assert pitchline("pack", "list")[1][-1]["title"] == "Week 3"


def test_new_never_replaces_a_pack_and_leaves_nothing_when_it_fails(pitchline):
    pitchline("pack", "new", "pack", "--lang", "en", "--title", "Mine")
    assert pitchline("pack", "new", "pack", "--lang", "zh")[0] == 1
    assert read_pack(Path("pack")).title == "Mine"
    assert pitchline("pack", "new", "other", "--lang", "zh", "--from", "gone.csv")[0] == 1
    assert not Path("other").exists()


def test_rows_left_out_are_named_and_the_rest_saved(pitchline):
    Path("words.csv").write_text("text\n老师\nhello\n学生", encoding="utf-8")
    status, (record,) = pitchline("pack", "new", "pack", "--lang", "zh", "--from", "words.csv")
    assert status == 1 and "words.csv, line 3" in record["message"]
    assert len(read_pack(Path("pack")).items) == 2


def test_check_names_each_fault_and_hears_a_wrong_model(pitchline, takes):
    Path("pack.toml").write_text(
        """title = "T"
        lang = "zh"
        [[lessons]]
        items = [
            {text = "ma4", recordings = ["ma4.wav"]},
            {text = "ma2", recordings = ["ma4.wav"]},
            {text = "ma1", recordings = ["gone.wav"]},
            {text = "老师", reading = "lao3"},
        ]""",
        encoding="utf-8",
    )
    status, (record,) = pitchline("pack", "check", ".")
    assert (status, record["status"]) == (1, "error")
    assert [(each["severity"], each["message"][:27]) for each in record["problems"]] == [
        ("warning", "pack.toml, lesson 1, item 2"),
        ("error", "pack.toml, lesson 1, item 3"),
        ("error", "pack.toml, lesson 1, item 4"),
    ]


def test_the_bundled_packs_have_nothing_wrong(pitchline):
    status, records = pitchline("pack", "check", *LESSONS.iterdir())
    assert (status, [each["problems"] for each in records]) == (0, [[]] * len(records))


def test_templates_asks_before_it_downloads(pitchline):
    Path("text.txt").write_text("Is it far?")
    pitchline("pack", "new", "pack", "--lang", "en", "--from", "text.txt")
    status, (record,) = pitchline("pack", "templates", "pack")
    assert status == 1 and "--download" in record["message"]


def test_a_table_shows_a_strangers_text_as_text(tmp_path, capfd):
    (tmp_path / "pack.toml").write_text(
        'title = "[bold]\\u001b[2J"\nlang = "zh"\n[[lessons]]\nitems = ["ma1"]'
    )
    assert main(["pack", "show", str(tmp_path)]) == 0
    shown = capfd.readouterr().out
    assert "[bold]" in shown and "ma1" in shown and "\x1b" not in shown


def test_doctor_names_a_data_folder_that_cannot_be_used(pitchline, home):
    home.write_text("a file")
    status, records = pitchline("doctor")
    found = {each["check"]: each for each in records}
    assert status == 1 and "PITCHLINE_HOME" in found["Data folder"]["message"]
    assert found["Models"]["status"] == found["Packs"]["status"] == "ok"


def test_an_unexpected_error_goes_to_the_log(pitchline, home, monkeypatch):
    monkeypatch.setattr("tutor.mandarin.text.reader.read_text", lambda text: 1 / 0)
    assert pitchline("pinyin", "ma1") == (1, [])
    assert "ZeroDivisionError" in (home / "pitchline.log").read_text()
