"""Prompts and results as they are stored: the types, their migrations, and the way to the live ones."""

from dataclasses import replace
from typing import Any

from msgspec import Struct

from tutor.english.result import ReadingPrompt, ReadingResult
from tutor.english.stored import StoredProsody, StoredTemplate
from tutor.files.records import Format, recast
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.mandarin.stored import StoredSyllable, StoredVerdict
from tutor.mandarin.text.reader import with_punctuation
from tutor.speech.result import Prompt, Result
from tutor.speech.stored import StoredCommands, StoredMessage, StoredPitch, StoredProfile

# Format 1 did not say what judged a take, but only these networks ever wrote it.
FORMAT_1_MODELS = {"zh": "zh1-08c6c725", "en": "en1-b9ca3a68"}
# Format 2 named the same English networks by their checksum before the encoder's file was cut in two.
RENAMED_MODELS = {"en1-b6dd5153": FORMAT_1_MODELS["en"]}


class _Result(Struct, tag_field="kind"):
    lang: str
    text: str
    status: str
    message: StoredMessage | None
    models: str
    duration: float
    pitch: StoredPitch | None
    commands: StoredCommands | None
    range_semitones: float
    profile: StoredProfile
    other_voice: bool


class _Refusal(_Result, tag="refusal"):
    pass


class _Tones(_Result, tag="tones"):
    syllables: list[StoredVerdict]
    strictness: str | None


class _Reading(_Result, tag="reading"):
    prosody: StoredProsody


class _Prompt(Struct, tag_field="lang"):
    text: str
    strictness: str


class _TonePrompt(_Prompt, tag="zh"):
    syllables: list[StoredSyllable]
    sound_check: str


class _ReadingPrompt(_Prompt, tag="en"):
    bank: dict[str, list[StoredTemplate]]
    weights: list[float]


StoredResult = _Refusal | _Tones | _Reading
StoredPrompt = _TonePrompt | _ReadingPrompt
_RESULTS: dict[type, type] = {Result: _Refusal, ToneResult: _Tones, ReadingResult: _Reading}
_PROMPTS: dict[type, type] = {TonePrompt: _TonePrompt, ReadingPrompt: _ReadingPrompt}
_LIVE = {stored: live for live, stored in (_RESULTS | _PROMPTS).items()}


def stored_result(result: Result) -> StoredResult:
    return recast(result, _RESULTS[type(result)])


def live_result(stored: StoredResult) -> Result:
    return recast(stored, _LIVE[type(stored)])


def stored_prompt(prompt: Prompt) -> StoredPrompt:
    return recast(prompt, _PROMPTS[type(prompt)])


def live_prompt(stored: StoredPrompt) -> Prompt:
    prompt: Prompt = recast(stored, _LIVE[type(stored)])
    if isinstance(prompt, TonePrompt):
        return replace(prompt, syllables=with_punctuation(prompt.syllables, prompt.text))
    return prompt


def result_1_to_2(old: dict[str, Any], strictness: str | None = None) -> dict[str, Any]:
    """Format 1 had both languages' fields in every result, and of a tone's evidence only its support."""
    for each in old["syllables"]:
        evidence = {"chances": [], "support": each["support"], "excused": False, "advice": each["advice"]}
        each["evidence"] = None if each["support"] is None else evidence
    kind = "refusal" if old["status"] != "ok" else "reading" if old["prosody"] else "tones"
    return old | {
        "kind": kind,
        "models": FORMAT_1_MODELS[old["lang"]],
        "other_voice": False,
        "strictness": strictness,
    }


def early_verdicts(support: float | None, syllables: int, excused: bool) -> dict[str, str]:
    """What formats 1 and 2 made of a support in a take of that many syllables, at each strictness."""
    length = min(syllables, 10)

    def verdict(wrong_below: float, right_from: float) -> str:
        if support is None:
            return "unsure"
        if support < wrong_below / length and not excused:
            return "wrong"
        return "right" if support >= right_from / length**0.25 else "unsure"

    return {"lenient": verdict(0.05, 0.15), "standard": verdict(0.15, 0.3), "strict": verdict(0.35, 0.65)}


def result_2_to_3(old: dict[str, Any]) -> dict[str, Any]:
    """Format 2 had no sounds or tips, and left a tone's verdicts to the calibration of the day."""
    for each in old.get("syllables", ()):
        each["sounds"] = None
        if found := each["evidence"]:
            verdicts = early_verdicts(found["support"], len(old["syllables"]), found["excused"])
            found |= {"verdicts": verdicts, "tip": None}
    return old | {"models": RENAMED_MODELS.get(old["models"], old["models"])}


RESULT: Format[StoredResult] = Format(StoredResult, (result_1_to_2, result_2_to_3))
