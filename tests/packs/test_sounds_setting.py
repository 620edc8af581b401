"""How a pack and a learner choose the way that sounds are judged."""

from dataclasses import replace

import pytest

from tutor.errors import PitchlineError
from tutor.grading.take import prompt_for
from tutor.learners.settings import Settings
from tutor.packs.check import check_pack
from tutor.packs.editions import changes_between
from tutor.packs.manifest import manifest_bytes, parse_manifest
from tutor.packs.model import Item, Lesson, Pack

PACK = Pack("T", "zh", lessons=(Lesson(items=(Item("是"),)),))


def parsed(line):
    return parse_manifest(f'title = "T"\nlang = "zh"\n{line}'.encode(), "pack.toml")


def test_only_a_pack_that_sets_it_needs_the_newer_format():
    assert manifest_bytes(PACK).startswith(b"format = 1\n") and b"sounds" not in manifest_bytes(PACK)
    for sounds in ("regional", "off"):
        written = manifest_bytes(replace(PACK, sounds=sounds))
        assert written.startswith(b"format = 2\n") and parse_manifest(written, "").sounds == sounds


def test_it_can_be_added_by_hand_and_keeps_its_comment():
    assert parsed('format = 1\nsounds = "off"').sounds == "off"
    for sounds in ("standard", "off"):
        assert b"# for now" in manifest_bytes(parsed(f'sounds = "{sounds}"  # for now'), comments=True)


@pytest.mark.parametrize("line", ['sounds = "taiwan"', "sounds = false", 'sound = "off"'])
def test_a_mistake_in_it_is_named(line):
    with pytest.raises(PitchlineError, match="sounds"):
        parsed(line)


def test_an_english_pack_is_told_that_it_does_nothing():
    problems = check_pack(Pack("T", "en", sounds="off"))
    assert any("only for Mandarin" in str(each.message) for each in problems)


def test_an_edition_that_changes_only_this_says_so(tmp_path):
    old = replace(PACK, folder=tmp_path)
    assert changes_between(old, replace(old, sounds="off")).settings == ("sounds",)


@pytest.mark.parametrize(
    ("of_pack", "by_learner"),
    [
        ("standard", {None: "standard", "regional": "regional", "off": "off"}),
        ("regional", {None: "regional", "regional": "regional", "off": "off"}),
        ("off", {None: "off", "regional": "off", "off": "off"}),
    ],
)
def test_the_more_lenient_of_pack_and_learner_holds(of_pack, by_learner):
    pack = replace(PACK, sounds=of_pack)
    prompt = prompt_for(pack, pack.items[0])
    assert prompt.sound_check == of_pack
    assert {
        own: Settings(sounds=own).applied_to(prompt, pack).sound_check for own in by_learner
    } == by_learner
