"""Which column of a word list holds what, from its header or, without one, from its content."""

import re
from typing import Literal

from tutor.mandarin.text.reader import is_mandarin
from tutor.packs.importing.headers import Table, names_recording
from tutor.speech.hanzi import HANZI
from tutor.speech.result import Lang

Role = Literal["text", "reading", "meaning", "note", "lesson", "audio"]
Columns = dict[Role, int]

_HEADERS = {
    "chinese": "hanzi 汉字 漢字 characters character simplified 简体 简体字 簡體 chinese mandarin "
    "中文 汉语 漢語 华语 華語 traditional 繁体 繁體 繁體字 chinesecharacters chineseword",
    "text": "text word words vocabulary vocab sentence sentences phrase passage term expression front 文本 "
    "词语 詞語 生词 生詞 单词 單詞 单字 單字 词汇 詞彙 句子 课文 課文 内容 內容",
    "reading": "pinyin 拼音 汉语拼音 漢語拼音 reading zhuyin 注音 bopomofo 读音 讀音 pronunciation",
    "english": "english 英文 英语 英語",
    "meaning": "meaning meanings definition translation gloss back englishmeaning englishtranslation "
    "意思 释义 釋義 意义 意義 词义 詞義 含义 翻译 翻譯 解释 解釋 英文释义 英文意思 英译 中文意思 中文释义",
    "note": "note notes comment comments remark remarks 备注 備註 注释 註釋 说明 說明",
    "lesson": "lesson unit chapter week section topic 课 課 课次 課次 单元 單元",
    "audio": "audio recording sound file path 录音 錄音 音频 音檔",
    "number": "no number id index 序号 序號 编号 編號",
    "other": "pos partofspeech level hsk tags speaker example 词性 詞性 例句",
}
WORD_LIST_HEADERS = {role: names.split() for role, names in _HEADERS.items()}
_SAMPLE_ROWS = 100


def guess_lang(table: Table) -> Lang:
    """Mandarin if a column is, unless an English one comes first and nothing gives the pinyin."""
    kinds = column_kinds(table)
    if "pinyin" in kinds.values() or {"chinese", "reading"} & table.columns.keys() > {"chinese"}:
        return "zh"
    if "hanzi" not in kinds.values():
        return "en"
    text_kind = kinds.get(table.columns.get("text", -1))
    return (
        "en"
        if text_kind == "latin" or kinds.get(table.columns.get("meaning", -1)) == "hanzi" != text_kind
        else "zh"
    )


def guess_columns(table: Table, lang: Lang) -> Columns:
    named, kinds = table.columns, column_kinds(table)
    unnamed = {column: kind for column, kind in kinds.items() if column not in named.values()}
    columns: Columns = {}

    def assign(role: Role, headers: str, *unnamed_kinds: str, unless: str = "") -> None:
        candidates = [named[name] for name in headers.split() if name in named]
        candidates += [column for kind in unnamed_kinds for column in unnamed if unnamed[column] == kind]
        free = (c for c in candidates if c not in columns.values() and kinds.get(c) != unless)
        if role not in columns and (column := next(free, None)) is not None:
            columns[role] = column

    if lang == "zh":
        assign("text", "chinese text", "hanzi", unless="latin")
        assign("text", "reading text", "pinyin", "latin")
        assign("reading", "reading", "pinyin")
        assign("meaning", "meaning english text", "latin")
    else:
        assign("text", "text english", "latin", "pinyin", unless="hanzi")
        assign("meaning", "meaning chinese text", "hanzi", "latin")
    assign("note", "note")
    assign("lesson", "lesson")
    assign("audio", "audio", "audio")
    return columns


def column_kinds(table: Table) -> dict[int, str]:
    """What most filled cells of each column are."""
    rows = table.rows[:_SAMPLE_ROWS]
    kinds = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        if found := [_kind(cell) for row in rows if (cell := row.cell(column))]:
            kinds[column] = max(dict.fromkeys(found), key=found.count)
    return kinds


def _kind(cell: str) -> str:
    if names_recording(cell):
        return "audio"
    if re.search(f"[{HANZI}]", cell):
        return "hanzi"
    if not any(character.isalpha() for character in cell):
        return "number"
    return "pinyin" if is_mandarin(cell[:200]) else "latin"
