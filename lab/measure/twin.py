"""The shipped tone network learns from every speaker, so figures come from a twin that some are kept from."""

from contextlib import AbstractContextManager
from pathlib import Path
from unittest.mock import patch

from lab.corpora.listing import CACHE
from tutor.mandarin.judging import evidence
from tutor.speech.models import bundled_network


def twin_path(split: str) -> Path:
    return CACHE / "mandarin" / f"tones-without-{split}.onnx"


def twin_for(split: str) -> AbstractContextManager:
    if not twin_path(split).exists():
        raise SystemExit(f"First run: python -m lab.train.mandarin.tones --without {split}")
    return patch.object(evidence, "bundled_network", lambda _: bundled_network(str(twin_path(split))))
