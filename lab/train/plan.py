"""What a language's recipe gives, and the step that both have."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lab.steps import Models, Step
from tutor.speech.encoder import ENCODER_FILE


@dataclass(frozen=True)
class Plan:
    models: Models  # those that ship
    twins: dict[str, Models]  # the same, made without some speakers, by the name of who is left out
    heard: Step  # the corpora as the models hear them


def cut_from_whisper(part: str) -> Step:
    from huggingface_hub import hf_hub_download

    whisper = Path(hf_hub_download("openai/whisper-base", "model.safetensors"))
    return Step(f"encoder-{part}", f"lab.train.encoder:{part}", {"whisper": whisper})


def shared_encoder(kept: Mapping[str, Path]) -> dict[str, Step | Path]:
    return {ENCODER_FILE: kept.get(ENCODER_FILE) or cut_from_whisper("lower_part")}
