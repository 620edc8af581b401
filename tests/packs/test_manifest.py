from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import PitchlineError
from tutor.packs.manifest import manifest_bytes, parse_manifest
from tutor.packs.model import Item, Lesson, Pack, Recording

HEAD = 'format = 1\ntitle = "T"\nlang = "zh"\n'
ITEM = HEAD + '[[lessons]]\n[[lessons.items]]\ntext = "你好"\n[[lessons.items]]\ntext = "老师"\n'


def parsed(text):
    return parse_manifest(text.encode(), "pack.toml")


def tuples(strategy):
    return st.lists(strategy, max_size=3).map(tuple)


words = st.text(max_size=12) | st.sampled_from([",\n    ", "[\n ]", '"""', "\\", "\r\n", '" = [#'])
recordings = st.builds(
    Recording,
    st.uuids().map("audio/老师 {}.wav".format),
    words,
    st.booleans(),
    words,
    st.sampled_from([(), ((0.1, 0.5), (0.5, 1.0))]),
)
items = st.builds(
    Item,
    words,
    words,
    tuples(tuples(st.integers(1, 5))),
    words,
    words,
    tuples(st.floats(0.1, 9)),
    tuples(recordings),
)
lessons = st.builds(Lesson, words, words, words, words, tuples(items))
packs = st.builds(Pack, words, st.sampled_from(["zh", "en"]), words, author=words, lessons=tuples(lessons))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(packs)
def test_any_pack_reads_back_as_it_was_written(pack):
    assert parse_manifest(manifest_bytes(pack), "pack.toml") == pack


@settings(derandomize=True, deadline=None, max_examples=60)
@given(packs)
def test_any_pack_keeps_a_comment_on_every_line(pack):
    lines = filter(None, manifest_bytes(pack).decode().split("\n"))
    text = "".join(f"# above {number}\n{line}  # beside {number}\n" for number, line in enumerate(lines))
    assert manifest_bytes(parsed(text), comments=True).decode().replace("\n\n", "\n") == text


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.data())
def test_a_damaged_manifest_is_a_pack_or_a_message_that_names_the_file(data):
    good = (
        ITEM + 'tones = [[3], 1]\nweights = [1.0]\nrecordings = [{file = "a.wav", boundaries = [[0, 1]]}]'
    ).encode()
    start = data.draw(st.integers(0, len(good)))
    patch = data.draw(
        st.binary(max_size=3) | st.sampled_from([b"[", b"]", b"{}", b"nan", b"-1", b"true", b'""', b"#"])
    )
    try:
        pack = parse_manifest(
            good[:start] + patch + good[start + data.draw(st.integers(0, 8)) :], "pack.toml"
        )
    except PitchlineError as error:
        assert "pack.toml" in str(error)
    else:
        assert parse_manifest(manifest_bytes(pack), "pack.toml") == pack


def test_the_short_forms_that_people_type():
    pack = parsed(
        "\ufeff"
        + HEAD
        + '[[lessons]]\r\nitems = ["ma1", {text = "垃圾", tones = [4, [4, 1]], recordings = ["a.wav"]}]'
    )
    assert pack.items == (Item("ma1"), Item("垃圾", tones=((4,), (4, 1)), recordings=(Recording("a.wav"),)))


def test_arrays_are_written_on_one_line():
    pack = Pack("T", "zh", lessons=(Lesson(items=(Item("垃圾", tones=((4,), (4, 1))),)),))
    assert "tones = [[4], [4, 1]]\n" in manifest_bytes(pack).decode()


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ('meanign = "teacher"', "Use one of: meaning."),
        ("tones = [[7], [1]]", "tones are 1 to 4"),
        ("meaning = 3", "Expected `str`"),
        ("weights = [nan]", "weights are numbers"),
        ('recordings = ["../a.wav"]', "lies outside"),
        ('recordings = "a.wav"', "must be a list"),
        ('recordings = [{file = "a.wav", boundaries = [[2, 1]]}]', "rising order"),
    ],
)
def test_errors_name_the_file_the_item_and_the_remedy(line, remedy):
    with pytest.raises(PitchlineError) as raised:
        parsed(ITEM + line)
    assert "pack.toml, lesson 1, item 2 (“老师”)" in str(raised.value)
    assert remedy in str(raised.value)


def test_a_newer_format_is_refused_before_its_keys_are_judged():
    with pytest.raises(PitchlineError, match="newer Pitchline"):
        parsed('format = 3\nnovelty = true\ntitle = "T"')


def test_an_item_keeps_its_key_until_its_text_or_reading_changes():
    item = Item("长", "chang2")
    assert replace(item, text=" 长\n", meaning="long", recordings=(Recording("a.wav"),)).key == item.key
    assert replace(item, reading="zhang3").key != item.key
