"""How classes, marks and attempts are stored. Changing a type here needs a migration."""

from typing import Any, get_args

from msgspec import Struct

from tutor.files.records import Format, encode
from tutor.grading.stored import StoredPrompt, StoredResult, early_verdicts, result_1_to_2, result_2_to_3
from tutor.mandarin.result import SoundCheck
from tutor.mandarin.stored import StoredSyllable
from tutor.speech.verdicts import Strictness


class _Student(Struct):
    name: str
    number: str
    id: str


class _Task(Struct):
    key: str
    text: str
    lesson: str


class _Homework(Struct):
    key: str
    title: str
    lang: str
    strictness: str
    tasks: list[_Task]
    whole_lessons: bool


class StoredClass(Struct):
    name: str
    id: str
    students: list[_Student]
    homework: list[_Homework]


class _Mark(Struct):
    recording: str
    verdicts: dict[int, str]
    sounds: dict[int, str]
    score: float | None
    comment: str | None


class StoredMarks(Struct):
    comment: str
    items: dict[str, list[_Mark]]


class StoredAttempt(Struct):
    source: str
    origin: str  # a digest of the whole file that it is, or was cut from; format 1 kept none
    recording: str
    details: str
    misplaceable: bool
    graded: bool
    syllables: list[StoredSyllable]
    brief: bytes  # in a format of its own, so that one that can't be read costs the index nothing


class Brief(Struct):
    """What the class table needs of a result and its prompt."""

    result: StoredResult
    sound_check: SoundCheck


Index = dict[str, list[StoredAttempt]]  # by item key, the oldest first


def _marks_1_to_2(old: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had one mark for each item."""
    items = dict(old["items"]).items()
    return old | {"items": {key: [each | {"comment": each["comment"] or None}] for key, each in items}}


def _index_1_to_2(old: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had one attempt for each item."""

    def attempt(key: str, each: dict[str, Any]) -> dict[str, Any]:
        graded = not isinstance(result := each.get("result"), dict) or result.get("status", "ok") == "ok"
        return each | {"origin": "", "details": f"{key}.result", "graded": graded, "brief": encode(each)}

    return {key: [attempt(key, dict(each))] for key, each in dict(old).items()}


def _brief_1_to_2(old: dict[str, Any]) -> dict[str, Any]:
    """Format 1 decided a tone at another strictness from its support alone."""
    syllables = old["result"]["syllables"]

    def verdict(each: dict[str, Any], level: str) -> str:
        if level == old["strictness"] or each["support"] is None:
            return each["verdict"]
        return early_verdicts(each["support"], len(syllables), old["misplaceable"])[level]

    return {
        "result": result_1_to_2(old["result"], old["strictness"]),
        "verdicts": {level: [verdict(each, level) for each in syllables] for level in get_args(Strictness)},
        "full_evidence": False,
    }


def _details_1_to_2(old: list[Any]) -> list[Any]:
    prompt, result = old
    return [prompt, result_1_to_2(result, prompt["strictness"])]


def _marks_2_to_3(old: dict[str, Any]) -> dict[str, Any]:
    items = dict(old["items"]).items()
    return old | {"items": {key: [each | {"sounds": {}} for each in own] for key, own in items}}


def _brief_2_to_3(old: dict[str, Any]) -> dict[str, Any]:
    """Format 2 kept the verdicts beside the result, since one from format 1 has too little to give them."""
    result = result_2_to_3(old["result"])
    for place, each in enumerate(() if old["full_evidence"] else result["syllables"]):
        if each["evidence"]:
            each["evidence"]["verdicts"] = {level: own[place] for level, own in old["verdicts"].items()}
    return {"result": result, "sound_check": "off"}


def _details_2_to_3(old: list[Any]) -> list[Any]:
    prompt, result = old
    return [prompt | {"sound_check": "off"}, result_2_to_3(result)]


CLASS: Format[StoredClass] = Format(StoredClass)
MARKS: Format[StoredMarks] = Format(StoredMarks, (_marks_1_to_2, _marks_2_to_3))
INDEX: Format[Index] = Format(Index, (_index_1_to_2,))
BRIEF: Format[Brief] = Format(Brief, (_brief_1_to_2, _brief_2_to_3))
DETAILS: Format[tuple[StoredPrompt, StoredResult]] = Format(
    tuple[StoredPrompt, StoredResult], (_details_1_to_2, _details_2_to_3)
)
