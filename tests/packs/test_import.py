import csv
import io
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from rig.voice import vowel
from tests.support.packs import pack_of
from tutor.audio.files import AUDIO_SUFFIXES, write_audio
from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.mandarin.text.script import to_traditional
from tutor.packs.folder import read_pack
from tutor.packs.importing.columns import WORD_LIST_HEADERS
from tutor.packs.importing.decoding import decode_text
from tutor.packs.importing.preview import lessons_from, preview_file, preview_table, preview_text
from tutor.packs.importing.recording_list import read_recording_list
from tutor.packs.importing.tables import parse_table

WORDS = [("老师", "lǎoshī", "teacher"), ("中文", "Zhōngwén", "Chinese"), ("你好", "nǐ hǎo", "hello, hi")]
SEEDED = settings(derandomize=True, deadline=None, max_examples=150)


def saved(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def fields(preview):
    assert [row.problem for row in preview.rows if row.problem] == []
    return [(row.item.text, row.item.reading, row.item.meaning) for row in preview.rows]


def texts(preview):
    return [text for text, _, _ in fields(preview)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "top",
    [
        [],
        [("汉字", "拼音", "英文")],
        [(" HANZI", "Pīnyīn", "English ")],
        [("第三课 生词",), (), ("Text", "拼音 (pinyin)", "MEANING"), ("", "", "")],
        [("Our new words", "", ""), ()],
    ],
)
def test_a_word_list_reads_the_same_however_it_was_saved(top, delimiter, encoding, tmp_path):
    path = tmp_path / "words.csv"
    path.write_bytes(saved([*top, WORDS[0], (), *WORDS[1:]], delimiter).encode(encoding))
    assert fields(preview_file(path)) == WORDS


@pytest.mark.parametrize("header", [[], [("No.", "English", "Pinyin", "Chinese")]])
def test_columns_come_in_any_order(header):
    rows = [(number, meaning, pinyin, text) for number, (text, pinyin, meaning) in enumerate(WORDS)]
    assert fields(preview_text(saved([*header, *rows]))) == WORDS


@pytest.mark.parametrize(
    ("encoding", "script", "least"),
    [("gbk", str, 990), ("gbk", to_traditional, 965), ("cp950", to_traditional, 990)],
)
def test_short_lists_in_legacy_encodings_are_read(encoding, script, least, tmp_path):
    words = [item.text for item in read_pack(LESSONS / "mandarin").items if len(item.text) == 2]
    words = [word for word in map(script, words) if len(word.encode(encoding, "ignore")) == 4]
    words = [word for word in words if not any(word in names for names in WORD_LIST_HEADERS.values())]
    chosen, path = random.Random(1), tmp_path / "words.txt"
    samples = ["\r\n".join(chosen.sample(words, 3)) for _ in range(1000)]
    read = 0
    for sample in samples:
        with suppress(PitchlineError):
            read += decode_text(sample.encode(encoding), path) == sample
    assert read >= least


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("下班,xiàbān,to finish work\r\n写,xiě,to write\r\n", "gbk"),
        ("path,text\r\n0.wav,diànnǎo\r\n", "gbk"),
        ("It’s a lovely day, isn’t it?", "gbk"),
        ("1.見面\r\n2.走路\r\ncar車\r\n", "cp950"),
        ("Name;ID\r\nPaweł Dąbrowski;1\r\nMałgorzata Zając;2\r\n", "cp1250"),
        ("Name;ID\r\nRenée Lefèvre;1\r\nJürgen Weiß;2\r\n", "cp1252"),
        ("path,text\r\na.wav,ma1\r\n\x1a", "ascii"),
        ("a.wav,ma1\n" * 30_000 + "b.wav,老师\n", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_the_encoding_is_found(text, encoding, tmp_path):
    assert decode_text(text.encode(encoding), tmp_path) == text


@SEEDED
@given(
    st.lists(st.sampled_from([*"aé老ǎ’,\n\t\f😀", "Ã©", "~{", "+ZeVnLA-", "BM", "# coding: gbk\n"])).map(
        "".join
    )
)
def test_valid_utf8_is_read_as_utf8(text):
    assert decode_text(text.encode(), Path("list.csv")) == text


def test_a_chosen_encoding_settles_a_file_that_reads_both_ways(tmp_path):
    path = tmp_path / "word.txt"
    path.write_bytes("北京".encode("gbk"))
    assert texts(preview_file(path, "zh", encoding="GBK")) == ["北京"]
    assert texts(preview_file(path, "zh", encoding="Big5")) == ["控儔"]
    with pytest.raises(PitchlineError, match="not a text file"):
        preview_file(path, "zh", encoding="UTF-8")


def test_a_file_that_is_not_text_is_refused(tmp_path):
    write_audio(tmp_path / "ma1.wav", vowel(200, 200, 0.2))
    with pytest.raises(PitchlineError, match="not a text file"):
        preview_file(tmp_path / "ma1.wav")


def test_a_workbook_with_a_cover_sheet_and_an_offset_table(tmp_path):
    book = Workbook()
    book.active.append(["Spring term"])
    sheet = book.create_sheet()
    for row in [(), ("Week 3",), ("汉字", "拼音", "英文"), *WORDS]:
        sheet.append([None, *row])
    book.save(tmp_path / "words.xlsx")
    assert fields(preview_file(tmp_path / "words.xlsx")) == WORDS
    (tmp_path / "cut.xlsx").write_bytes((tmp_path / "words.xlsx").read_bytes()[:900])
    with pytest.raises(PitchlineError, match="damaged"):
        preview_file(tmp_path / "cut.xlsx")


def test_an_anki_export_loses_its_markup_and_bookkeeping():
    export = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:6\n" + (
        "x0\tDeck\t[sound:b.mp3]\nx1\tDeck\t<b>老师</b>[sound:a.mp3]\tlǎoshī\t<div>teacher&nbsp;&amp;<br>tutor</div>\thsk\n"
    )
    assert fields(preview_text(export)) == [("老师", "lǎoshī", "teacher & tutor")]


@pytest.mark.parametrize("gap", [" ", "，", " - ", "\u3000"])
def test_a_list_typed_without_a_spreadsheet(gap):
    typed = "\n".join(f"{number}. {gap.join(word)}" for number, word in enumerate(WORDS, 1))
    assert fields(preview_text(typed)) == WORDS


def test_a_typed_list_knows_every_character():
    typed = "1、〇 líng zero\n2、二〇 èr líng two-oh"
    assert fields(preview_text(typed)) == [("〇", "líng", "zero"), ("二〇", "èr líng", "two-oh")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("老师\n\n学生\n中文\n朋友", ["老师", "学生", "中文", "朋友"]),
        ("中文,Zhōngwén,Chinese\n老师,lǎoshī,teacher", ["中文", "老师"]),
        ("课,lesson\n老师,teacher", ["课", "老师"]),
        ("```csv\n老师,teacher\n学生,student\n```\n", ["老师", "学生"]),
        ("ma1\nma2", ["ma1", "ma2"]),
        ("ma1\0\nma2\x1a", ["ma1", "ma2"]),
        ("你好，我是老师。\n谢谢,再见。", ["你好，我是老师。", "谢谢,再见。"]),
        ("apple\nbook\nword\npen", ["apple", "book", "word", "pen"]),
        ("Yes, I do.\nNo, it costs 1,000 pounds.", ["Yes, I do.", "No, it costs 1,000 pounds."]),
        ('text\n"Red, or green?"\n"Is it far?" she asked.', ["Red, or green?", '"Is it far?" she asked.']),
        ("English,中文\nIs it far?,远吗？\nThank you.,谢谢。", ["远吗？", "谢谢。"]),
        (
            "The Coast\n\nLast week we took the early train to the coast, and\nit rained.\n\nWe came home.",
            ["Last week we took the early train to the coast, and it rained.", "We came home."],
        ),
    ],
)
def test_pasted_text_keeps_every_item_whole(text, expected):
    assert texts(preview_text(text)) == expected


def test_the_same_table_serves_an_english_pack_and_its_columns_can_be_corrected():
    preview = preview_text("English,中文\nIs it far?,远吗？", "en")
    assert fields(preview) == [("Is it far?", "", "远吗？")]
    assert fields(preview_table(preview.table, "zh", {"text": 1})) == [("远吗？", "", "")]


def test_pinyin_with_no_tones_is_not_taken_for_neutral_tones():
    assert fields(preview_text("hanzi,pinyin\n老师,lao shi\n你好,ni hao")) == [
        ("老师", "", ""),
        ("你好", "", ""),
    ]


def test_a_bad_row_is_named_and_the_rest_are_kept(tmp_path):
    preview = preview_text("text,pinyin,lesson\n老师,lǎo,A\nhello,,A\n\n你好,nǐ hǎo,B", "zh")
    assert [(row.line, bool(row.notice), bool(row.problem)) for row in preview.rows] == [
        (2, True, False),
        (3, False, True),
        (5, False, False),
    ]
    lessons, _ = lessons_from(preview, pack_of(tmp_path))
    assert [(lesson.title, lesson.items[0].text) for lesson in lessons] == [("A", "老师"), ("B", "你好")]


def test_a_folder_of_recordings_becomes_items_with_their_audio(tmp_path):
    for pitch, name in enumerate(["01 ma1.wav", "cmn-老师.flac", "老师 (2).wav"]):
        write_audio(tmp_path / "takes" / name, vowel(200 + pitch, 200, 0.2))
    (tmp_path / "takes" / "ma2.wav").write_text("not a sound")
    pack = pack_of(tmp_path / "pack")
    (lesson,), faults = lessons_from(preview_file(tmp_path / "takes"), pack)
    assert {item.text: len(item.recordings) for item in lesson.items} == {"ma1": 1, "老师": 2, "ma2": 0}
    assert all(pack.path(each.file).is_file() for item in lesson.items for each in item.recordings)
    assert "ma2.wav" in str(*faults)


def test_bare_quote_marks_in_a_list_stay_in_their_rows(tmp_path):
    lines = ['"Is it far?" she asked.', '"No, he said.', 'It is 5" long.', 'Stop!"', "Fine."]
    path = tmp_path / "list.tsv"
    path.write_text("path\ttext\n" + "".join(f"{n}.wav\t{line}\n" for n, line in enumerate(lines)))
    assert [row.text for row in read_recording_list(path)] == lines


def test_a_list_of_recordings_needs_no_header(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("ma1,s1,takes\\a.wav\nma2,s1,b.wav\n")
    assert [(row.path, row.text, row.speaker) for row in read_recording_list(path, "zh")] == [
        (tmp_path / "takes" / "a.wav", "ma1", "s1"),
        (tmp_path / "b.wav", "ma2", "s1"),
    ]


@pytest.mark.parametrize("suffix", [*AUDIO_SUFFIXES, ".WAV"])
def test_a_list_with_no_header_may_name_any_kind_of_recording(suffix, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text(f"a{suffix},name\nb{suffix},number\n")
    assert [(row.name, row.text) for row in read_recording_list(path, "en")] == [
        (f"a{suffix}", "name"),
        (f"b{suffix}", "number"),
    ]


one_line = st.text('ab 老é,;"\t=<', max_size=8)
several_lines = st.lists(st.sampled_from(["a", '"', "\n", ", b", "; c"]), max_size=6).map("".join)
cells = (one_line | several_lines).map(str.strip).filter(bool)


@SEEDED
@given(st.lists(st.tuples(cells, cells), max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_saves_reads_back(rows, delimiter):
    table = parse_table(saved([("text", "note"), *rows], delimiter), {"text": ["text"], "note": ["note"]})
    assert [row.cells for row in table.rows] == rows


@SEEDED
@given(st.binary(max_size=60) | st.text('text path.wav 老师 ma1,;"\t\n#:', max_size=60).map(str.encode))
def test_any_bytes_give_rows_or_a_message(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "anything.csv"
    path.write_bytes(content)
    for read in (lambda: preview_file(path).rows, lambda: read_recording_list(path)):
        try:
            assert read()
        except PitchlineError as error:
            assert str(error).endswith(".")
