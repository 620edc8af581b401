"""The Mandarin steps, and what each needs."""

from collections.abc import Mapping
from pathlib import Path

from lab.paths import SPEECH
from lab.steps import Step
from lab.train.plan import Plan
from tutor.files.paths import ASSETS

NAMES = ACOUSTICS, TONES, REFERENCE, TIPS, WEI, MATCHING = (
    "mandarin/acoustics.onnx",
    "mandarin/tones.onnx",
    "mandarin/reference.json",
    "mandarin/tips.toml",
    "mandarin/wei.json",
    "mandarin/matching.toml",
)
_HERE = "lab.train.mandarin"
_VOICES = [SPEECH / corpus for corpus in ("zh-syllables", "zh-words", "zh-sentences", "en-learners")]
_NOISES = [SPEECH / corpus for corpus in ("noise", "zh-sentences", "en-learners")]


def plan(budget: float, kept: Mapping[str, Path], held_out: str = "test") -> Plan:
    """`kept` models are taken as they are. Only the tone network learns from the test speakers."""
    clips = Step("clips", f"{_HERE}.clips:labelled_clips", {"budget": budget}, reads=_VOICES)
    paths = Step("flat-start", f"{_HERE}.flat_start:state_paths", {"clips": clips})
    acoustics = kept.get(ACOUSTICS) or Step(
        "acoustics",
        f"{_HERE}.acoustics:trained",
        {"clips": clips, "paths": paths, "steps": max(200, round(7400 * budget))},
        reads=_NOISES,
    )
    hearing = {ACOUSTICS: acoustics}
    examples = Step(
        "examples", f"{_HERE}.examples:examples_of", {"clips": clips}, hearing, [*_NOISES, ASSETS / "text"]
    )

    def tones(name: str, *without: str) -> Step:
        settings = {"members": 4, "epochs": max(2, round(30 * budget)), "without": without}
        return Step(name, f"{_HERE}.tones:trained", {"examples": examples} | settings)

    matching = Step("matching", f"{_HERE}.matching:fitted", {"budget": budget}, hearing, _VOICES)
    listening = hearing | {MATCHING: kept.get(MATCHING) or matching}
    models = listening | {
        TONES: tones("tones"),
        REFERENCE: Step("reference", f"{_HERE}.reference:fitted", {"examples": examples}),
        TIPS: Step(
            "tips", f"{_HERE}.tips:fitted", {"budget": budget}, listening, [*_VOICES, ASSETS / "text"]
        ),
        WEI: Step("wei", f"{_HERE}.wei:trained", {"budget": budget}, listening, [SPEECH / "zh-syllables"]),
        **kept,
    }
    twin = tones(f"tones-without-{held_out}", *sorted({held_out, "test"}))
    return Plan(models, {held_out: models | {TONES: twin}}, examples)
