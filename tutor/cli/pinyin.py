"""`pitchline pinyin`: how a Mandarin text is read."""

import argparse
from collections.abc import Iterator

from tutor.cli.output import Record, failure, report, runs
from tutor.errors import PitchlineError


def add_options(parser: argparse.ArgumentParser) -> None:
    runs(parser, _run)
    parser.add_argument("texts", nargs="+", metavar="TEXT", help="characters, pinyin or zhuyin")


def _run(args: argparse.Namespace) -> int:
    return report(map(_record, args.texts), args.json, ("Text", "Syllable", "Pinyin", "Said", "Why"), _rows)


def _record(text: str) -> Record:
    from tutor.mandarin.text.reader import read_text

    try:
        syllables = read_text(text)
    except PitchlineError as error:
        return failure(error, text=text)
    return {
        "text": text,
        "status": "ok",
        "syllables": [
            {
                "hanzi": syllable.hanzi,
                "pinyin": syllable.pinyin,
                "tones": list(syllable.tones),
                "reason": syllable.reason and str(syllable.reason),
                "alternatives": list(syllable.alternatives),
            }
            for syllable in syllables
        ],
    }


def _rows(record: Record) -> Iterator[tuple[object, ...]]:
    for index, syllable in enumerate(record["syllables"]):
        pinyin = " or ".join([syllable["pinyin"], *syllable["alternatives"]])
        said = " or ".join(map(str, syllable["tones"]))
        yield "" if index else record["text"], syllable["hanzi"], pinyin, said, syllable["reason"]
