"""How a student's takes are stored. Changing a type here needs a migration."""

from typing import Any

from msgspec import Struct

from tutor.classes.model import Submission
from tutor.files.records import Format, recast
from tutor.grading.stored import (
    StoredPrompt,
    StoredResult,
    live_prompt,
    live_result,
    result_1_to_2,
    stored_prompt,
    stored_result,
)
from tutor.mandarin.stored import StoredSyllable
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.result import Prompt, Result


class _Submission(Struct):
    source: str
    recording: str
    syllables: list[StoredSyllable]
    result: StoredResult
    misplaceable: bool


def _index_1_to_2(old: dict[str, Any]) -> dict[str, Any]:
    return {
        key: each | {"result": result_1_to_2(each["result"], each["strictness"])} for key, each in old.items()
    }


def _details_1_to_2(old: list[Any]) -> list[Any]:
    prompt, result = old
    return [prompt, result_1_to_2(result, prompt["strictness"])]


_INDEX: Format[dict[str, _Submission]] = Format(dict[str, _Submission], (_index_1_to_2,))
_DETAILS: Format[tuple[StoredPrompt, StoredResult]] = Format(
    tuple[StoredPrompt, StoredResult], (_details_1_to_2,)
)


def index_bytes(index: dict[str, Submission]) -> bytes:
    return _INDEX.pack(
        {
            key: _Submission(
                each.source,
                each.recording,
                recast(each.syllables, list[StoredSyllable]),
                stored_result(each.result),
                each.misplaceable,
            )
            for key, each in index.items()
        }
    )


def index_from(content: bytes, source: object) -> dict[str, Submission]:
    return {
        key: Submission(
            each.source,
            each.recording,
            recast(each.syllables, tuple[Syllable, ...]),
            live_result(each.result),
            each.misplaceable,
        )
        for key, each in _INDEX.unpack(content, source).items()
    }


def details_bytes(prompt: Prompt, result: Result) -> bytes:
    return _DETAILS.pack((stored_prompt(prompt), stored_result(result)))


def details_from(content: bytes, source: object) -> tuple[Prompt, Result]:
    prompt, result = _DETAILS.unpack(content, source)
    return live_prompt(prompt), live_result(result)
