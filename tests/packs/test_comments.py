import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.packs import english_reading
from tutor.cli.main import main
from tutor.packs import synthetic
from tutor.packs.folder import read_pack, store_recording, write_pack
from tutor.packs.library import copy_pack, export_pack
from tutor.packs.manifest import manifest_bytes, parse_manifest
from tutor.packs.model import Item
from tutor.packs.outline import lessons_of, moved, outline_of, with_text

RELEASED = Path(__file__).parents[1] / "released" / "2216cec" / "pack-zh"
# Each comment names what it is written on.
TYPED = """\
# pack 1

# pack 2
title = "Week #3"  # pack 3
lang = 'zh'
# pack 4

# A 5
[[lessons]]  # A 6
title = "A"
explanation = \"\"\"
# no comment, "" and \\\"\"\" no end
[[lessons.items]]\"\"\"\"  # A 7

# ma1 8
[[ lessons . "items" ]]
"text" = "ma1"
# ma1 9
note = ""  # ma1 10
tones = [  # ma1 11
  # ma1 12
  [1, 2],  # ma1 13
]
# ma1 14

[[lessons.items]]
text = '''ma2'''
meaning = 'a # b = c\\'

# ma2 15
[[lessons.items.recordings]]
file = "a.wav"  # ma2 16
boundaries = [
  [0.1, 5e-1],  # ma2 17
]

[[lessons]]
title = "B"
items = [  # B 18
  # ma3 19
  "ma3",  # ma3 20
  { text = "ma4", recordings = [
    "b.wav",  # ma4 21
  ] },  # ma4 22
  # B 23
]  # B 24

# pack 25"""


def parsed(text):
    return parse_manifest(text.encode(), "pack.toml")


def saved(pack):
    return manifest_bytes(pack, comments=True).decode()


def owners(pack):
    """Each comment's number, and the name of what has it. It must be the name that the comment gives."""
    parts = [
        ("pack", pack),
        *((each.title, each) for each in pack.lessons),
        *((i.text, i) for i in pack.items),
    ]
    found = [
        (name, *words)
        for name, part in parts
        for each in part.comments
        for words in re.findall(r"# (\w+) (\d+)", each.text)
    ]
    assert [each for each in found if each[0] != each[1]] == []
    return sorted(int(number) for *_, number in found)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_comment_stays_with_what_it_was_written_on(line_end):
    pack = parsed("\ufeff" + TYPED.replace("\n", line_end))
    again = parsed(saved(pack))
    assert again == pack
    assert owners(pack) == owners(again) == list(range(1, 26))
    assert saved(again) == saved(pack)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 6)), max_size=4))
def test_comments_move_with_their_rows(moves):
    pack = parsed(TYPED)
    for place, before in moves:
        rows, _ = moved(outline_of(pack.lessons), [place], before)
        pack = parsed(saved(replace(pack, lessons=lessons_of(rows))))
    assert owners(pack) == list(range(1, 26))


def test_only_a_deleted_item_takes_comments_away():
    pack = parsed(TYPED)
    first, _, ma2, second, ma3, ma4 = outline_of(pack.lessons)
    rows = (first, Item("新"), replace(ma2, recordings=()), second, with_text(ma3, "妈", "zh"), ma4)
    edited = parsed(saved(replace(pack, lessons=lessons_of(rows))).replace("妈", "ma3"))
    assert owners(edited) == [*range(1, 8), *range(15, 26)]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "pack")


def test_a_released_pack_is_saved_and_copied_letter_for_letter(folder):
    original = (RELEASED / "pack.toml").read_text(encoding="utf-8")
    pack = write_pack(read_pack(folder))
    assert pack.path("pack.toml").read_text(encoding="utf-8") == original
    copy = copy_pack(pack)
    assert copy.path("pack.toml").read_text(encoding="utf-8") == original.replace(pack.id, copy.id)


def test_an_import_keeps_the_comments(folder, tmp_path):
    (tmp_path / "more.csv").write_text("text\n朋友\n", encoding="utf-8")
    assert main(["pack", "import", str(folder), str(tmp_path / "more.csv")]) == 0
    before, after = ((each / "pack.toml").read_text(encoding="utf-8") for each in (RELEASED, folder))
    assert after.replace('[[lessons]]\ntitle = "more"\n\n[[lessons.items]]\ntext = "朋友"\n\n', "") == before


def test_templates_leave_twin_items_their_own_comments(tmp_path, monkeypatch):
    text, samples = english_reading()
    items = f'[[lessons]]\nitems = [\n"{text}",  # one\n"{text}",  # two\n]'
    (tmp_path / "pack.toml").write_text(f'title = "T"\nlang = "en"\n{items}', encoding="utf-8")
    monkeypatch.setattr("tutor.cli.pack.get_synthesiser", lambda args: None)
    monkeypatch.setattr(
        synthetic,
        "add_synthetic_readings",
        lambda pack, item, progress: replace(item, recordings=(store_recording(pack, samples),)),
    )
    assert main(["pack", "templates", str(tmp_path)]) == 0
    found = [(len(item.recordings), item.comments[0].text) for item in read_pack(tmp_path).items]
    assert found == [(1, "# one"), (1, "# two")]


def test_an_export_has_no_comments(folder, tmp_path):
    export_pack(read_pack(folder), tmp_path / "week.pitchpack")
    with zipfile.ZipFile(tmp_path / "week.pitchpack") as archive:
        assert b"#" not in archive.read("pack.toml")
