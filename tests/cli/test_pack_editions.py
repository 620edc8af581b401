from pathlib import Path

from tests.support.packs import in_library, said, week
from tutor.audio.files import encode_audio
from tutor.classes.hand_in import write_hand_in
from tutor.packs.folder import read_pack


def test_an_edition_is_previewed_installed_and_undone(pitchline):
    week(Path("old"), "一 二 三")
    week(Path("new"), "一 二 四")
    assert pitchline("pack", "install", "old")[1][0]["outcome"] == "new"
    assert pitchline("pack", "restore", "Week 3")[0] == 1
    _, [preview] = pitchline("pack", "install", "new", "--preview")
    assert (preview["outcome"], preview["saved"], in_library()) == ("replaced", None, ["一 二 三"])
    _, [done] = pitchline("pack", "install", "new")
    changes = {"added": ["四"], "removed": ["三"], "changed": [], "unchanged": 2, "settings": []}
    assert done["changes"] == preview["changes"] == changes
    for expected in ("一 二 三", "一 二 四", "一 二 三"):
        assert (pitchline("pack", "restore", "Week 3")[0], in_library()) == (0, [expected])
    pitchline("pack", "install", "new", "--keep-both")
    assert [each["name"] for each in pitchline("pack", "list")[1][-2:]] == ["Week 3 (1)", "Week 3 (2)"]
    assert "Week 3 (1); Week 3 (2)" in pitchline("pack", "restore", "Week 3")[1][0]["message"]
    assert pitchline("pack", "restore", "Week 3 (1)")[0] == 0


def test_a_hand_in_is_graded_against_its_own_of_two_packs_with_one_key(pitchline):
    packs = [week(Path(texts), texts) for texts in ("ma2 ma3", "ma1 ma4", "ba1 ba2")]
    pitchline("pack", "install", *packs)
    pack = read_pack(packs[1])
    write_hand_in(Path("li.pitchwork"), "Li Na", pack, [(pack.items[0], encode_audio(said("ㄇㄚ")))])
    status, records = pitchline("class", "grade", "Class A", "li.pitchwork")
    assert status == 0 and "ma1" in str(records) and "ma2" not in str(records)
