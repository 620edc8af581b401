"""Whisper small as a listener that had no part in making the voices."""

import re
from difflib import SequenceMatcher
from functools import cache

import torch
from pypinyin import lazy_pinyin
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from tutor.audio.samples import RATE, Samples
from tutor.mandarin.text.numerals import spell_numbers
from tutor.mandarin.text.script import to_simplified

MODEL = "openai/whisper-small"


@cache
def _whisper() -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    return WhisperProcessor.from_pretrained(MODEL), WhisperForConditionalGeneration.from_pretrained(MODEL)


def transcribed(samples: Samples) -> str:
    processor, model = _whisper()
    features = processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
    with torch.inference_mode():
        tokens = model.generate(features, language="zh", task="transcribe", max_new_tokens=40)
    return processor.decode(tokens[0], skip_special_tokens=True)


def _toneless(text: str) -> list[str]:
    """The r of erhua is no syllable, and Whisper writes it or not as it likes."""
    characters = re.sub("(?<=.)儿", "", to_simplified(spell_numbers(text)))
    return [each for each in lazy_pinyin(re.sub(r"\W", "", characters)) if each.isalpha()]


def compared(text: str, heard: str) -> tuple[int, int, int]:
    """The text's syllables, how many of them were heard, and how many were added. Homophones count."""
    wanted, found = _toneless(text), _toneless(heard)
    matched = sum(block.size for block in SequenceMatcher(None, wanted, found).get_matching_blocks())
    return len(wanted), matched, max(0, len(found) - len(wanted))
