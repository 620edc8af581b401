"""A learner and other voices, at set levels."""

import numpy as np

from rig import rooms
from rig.voice import gcin_syllable, quiet
from tests.support.tones import TONES, sung, take

ZHUYIN = {"ba": "ㄅㄚ", "ma": "ㄇㄚ", "ta": "ㄊㄚ", "xi": "ㄒㄧ", "tang": "ㄊㄤ", "gu": "ㄍㄨ"}


def at(samples, decibels):
    return samples * np.float32(0.1 * 10 ** (decibels / 20) / rooms.speech_level(samples))


def said(text, decibels=0):
    return at(
        np.concatenate([sung(TONES[int(each[-1])], ZHUYIN[each[:-1]]) for each in text.split()]), decibels
    )


def with_television(samples, seconds):
    names = "ㄋㄧ3 ㄏㄠ3 ㄅㄚ4 ㄕ4 ㄊㄚ ㄖㄣ2 ㄒㄧ ㄉㄠ4 ㄇㄚ3 ㄍㄨㄛ2".split()
    programme = np.concatenate([at(gcin_syllable(name, "3"), -20) for name in names])
    sound = take(quiet(seconds), samples, quiet(seconds))
    return sound + np.resize(programme, len(sound))
