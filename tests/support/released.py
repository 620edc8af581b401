"""A copy of the files that a release wrote, and today's objects in the plain form of its `expected.json`."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest

from tutor.english.result import ReadingResult
from tutor.mandarin.result import ToneResult

RELEASED = Path(__file__).parents[1] / "released" / "2216cec"
FORMAT_2 = RELEASED.with_name("d84d975")
EXPECTED_OF = {each: json.loads((each / "expected.json").read_bytes()) for each in (RELEASED, FORMAT_2)}
EXPECTED = EXPECTED_OF[RELEASED]


def copy_released(folder, release=RELEASED):
    """Its data folder becomes `folder / "home"`, which is where the `home` fixture points."""
    shutil.copytree(release, folder, dirs_exist_ok=True)
    return folder


def assert_holds(found, expected, where="it"):
    """All that the release read is read today. Today's version may have more keys."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value, f"{where}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), where
        for place, pair in enumerate(zip(found, expected, strict=True)):
            assert_holds(*pair, f"{where}[{place}]")
    else:
        assert found == (pytest.approx(expected) if isinstance(expected, float) else expected), where


def voiced(hertz):
    return int(np.isfinite(hertz).sum())


def fields(value, **changed):
    return value and asdict(value) | changed


def text(message):
    return message and str(message)


def plain_syllable(syllable):
    return fields(syllable, pinyin=syllable.pinyin, reason=text(syllable.reason))


def plain_result(result):
    syllables = result.syllables if isinstance(result, ToneResult) else ()
    return fields(
        result,
        message=text(result.message),
        pitch_frames=result.pitch and len(result.pitch.hertz),
        voiced_frames=result.pitch and voiced(result.pitch.hertz),
        register=result.profile.register,
        syllables=[
            fields(each, **plain_syllable(each.syllable), advice=text(each.advice)) for each in syllables
        ],
        prosody=_plain_prosody(result.prosody) if isinstance(result, ReadingResult) else None,
    )


def _plain_prosody(prosody):
    sentences = [
        fields(sentence, advice=[fields(each, text=str(each.message)) for each in sentence.advice])
        for sentence in prosody.sentences
    ]
    return fields(prosody, band=str(prosody.band), sentences=sentences)
