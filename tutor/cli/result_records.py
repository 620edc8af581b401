"""A graded take as a JSON record, and that record as table rows."""

from collections.abc import Iterator
from dataclasses import asdict

from tutor.cli.output import Record, number
from tutor.english.judging.scores import Parts, Prosody, SentenceScore
from tutor.english.result import ReadingResult
from tutor.mandarin.judging.verdicts import SoundVerdict, SyllableVerdict
from tutor.mandarin.result import ToneResult
from tutor.speech.result import Result
from tutor.speech.verdicts import VERDICT_SYMBOLS

GRADE_HEADER = ("File", "Passed", "Text", "Result", "Detail", "Advice")


def result_record(path: str, result: Result) -> Record:
    record: Record = {"path": path, "status": result.status}
    if result.status != "ok":
        return record | {"message": str(result.message)}
    record["passed"] = result.passed
    if isinstance(result, ReadingResult):
        record |= _prosody(result.prosody)
    elif isinstance(result, ToneResult):
        record["syllables"] = [_syllable(verdict) for verdict in result.syllables]
    return record | {
        "duration": number(result.duration),
        "range_semitones": number(result.range_semitones, 1),
        "models": result.models,
    }


def grade_rows(record: Record) -> Iterator[tuple[object, ...]]:
    first = record["path"], "yes" if record["passed"] else "no"
    for index, syllable in enumerate(record.get("syllables", ())):
        yield *(("", "") if index else first), *_syllable_cells(syllable)
    if "score" in record:
        parts = ", ".join(
            f"{name} {value:.0f}" for name, value in record["parts"].items() if value is not None
        )
        read = f"({record['completeness']:.0%} read)"
        yield *first, read, f"{record['score']:.0f} {record['band']}", parts, ""
        for sentence in record["sentences"]:
            score = "not read" if sentence["score"] is None else f"{sentence['score']:.0f}"
            yield "", "", sentence["text"], score, "", "\n".join(sentence["advice"])


def _syllable_cells(syllable: Record) -> tuple[str, str, str, str]:
    """The tone has the first line of each cell, and the sounds the second."""
    tone, sounds = syllable["verdict"], syllable["sounds"]
    expected = " or ".join(map(str, syllable["expected"]))
    result = f"{VERDICT_SYMBOLS[tone]} tone {tone}"
    detail = f"expected {expected}, heard {syllable['heard'] or 'none'}"
    advice = syllable["advice"] or (f"Tip: {syllable['tip']}" if syllable["tip"] else "")
    if sounds:
        result += f"\n{VERDICT_SYMBOLS[sounds['verdict']]} sounds {sounds['verdict']}"
    if sounds and sounds["verdict"] == "wrong":
        detail += f"\nexpected {syllable['pinyin'][:-1]}, heard {sounds['heard'] or 'none'}"
        advice += f"\n{sounds['advice'] or ''}"
    return f"{syllable['hanzi'] or ''} {syllable['pinyin']}".strip(), result, detail, advice


def _syllable(verdict: SyllableVerdict) -> Record:
    return {
        "pinyin": verdict.syllable.pinyin,
        "expected": list(verdict.expected),
        "heard": verdict.heard,
        "verdict": verdict.verdict,
        "confidence": number(verdict.confidence, 4),
        "start": number(verdict.start),
        "end": number(verdict.end),
        "advice": verdict.advice and str(verdict.advice),
        "hanzi": verdict.syllable.hanzi,
        "support": number(verdict.support, 4),
        "tip": verdict.tip and str(verdict.tip),
        "sounds": verdict.sounds and sounds_record(verdict.sounds),
    }


def sounds_record(sounds: SoundVerdict) -> Record:
    return {"verdict": sounds.verdict, "heard": sounds.heard, "advice": sounds.advice and str(sounds.advice)}


def _prosody(prosody: Prosody) -> Record:
    parts = asdict(prosody.parts) if prosody.parts else dict.fromkeys(Parts.__dataclass_fields__)
    return {
        "score": number(prosody.score, 2),
        "template_score": number(prosody.template_score, 2),
        "feature_score": number(prosody.feature_score, 2),
        "completeness": number(prosody.completeness),
        "band": str(prosody.band),
        "parts": {name: number(value, 2) for name, value in parts.items()},
        "sentences": [_sentence(sentence) for sentence in prosody.sentences],
    }


def _sentence(sentence: SentenceScore) -> Record:
    return {
        "text": sentence.text,
        "score": number(sentence.score, 2),
        "weight": number(sentence.weight, 4),
        "dtw": number(sentence.dtw, 4),
        "emd": number(sentence.emd, 4),
        "words": [
            {"text": word.text, "start": number(word.start), "end": number(word.end), "mark": word.mark}
            for word in sentence.words
        ],
        "advice": [str(advice.message) for advice in sentence.advice],
    }
