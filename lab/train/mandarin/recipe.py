"""The Mandarin steps, and what each needs."""

from collections.abc import Mapping
from pathlib import Path

from lab.paths import SPEECH
from lab.steps import Step
from lab.train.plan import Plan, shared_encoder
from tutor.files.paths import ASSETS

NAMES = ACOUSTICS, TONES, ENCODED_TONES, SOUNDS, CALIBRATION, REFERENCE, TIPS, WEI, MATCHING = (
    "mandarin/acoustics.onnx",
    "mandarin/tones.onnx",
    "mandarin/encoded_tones.onnx",
    "mandarin/sounds.onnx",
    "mandarin/calibration.toml",
    "mandarin/reference.json",
    "mandarin/tips.toml",
    "mandarin/wei.json",
    "mandarin/matching.toml",
)
LEARNERS = "ompal1", "ompal2"
_HERE = "lab.train.mandarin"
_VOICES = [SPEECH / corpus for corpus in ("zh-syllables", "zh-words", "zh-sentences", "en-learners")]
_NOISES = [SPEECH / corpus for corpus in ("noise", "zh-sentences", "en-learners")]
# The members of each ensemble, and how long they learn. The twins' are smaller, to halve their cost.
_SHIPPED = {TONES: (4, "epochs", 24), ENCODED_TONES: (4, "epochs", 12), SOUNDS: (4, "steps", 4000)}
_TWIN = {TONES: (3, "epochs", 20), ENCODED_TONES: (3, "epochs", 8), SOUNDS: (3, "steps", 2000)}


def plan(budget: float, kept: Mapping[str, Path]) -> Plan:
    """`kept` models are taken as they are. Only the tone and sound networks learn from the test speakers."""
    clips = Step("clips", f"{_HERE}.clips:labelled_clips", {"budget": budget}, reads=_VOICES)
    paths = Step("flat-start", f"{_HERE}.flat_start:state_paths", {"clips": clips})
    acoustics = kept.get(ACOUSTICS) or Step(
        "acoustics",
        f"{_HERE}.acoustics:trained",
        {"clips": clips, "paths": paths, "steps": max(200, round(7400 * budget))},
        reads=_NOISES,
    )
    hearing = {ACOUSTICS: acoustics} | shared_encoder(kept)
    matching = Step("matching", f"{_HERE}.matching:fitted", {"budget": budget}, hearing, _VOICES)
    listening = hearing | {MATCHING: kept.get(MATCHING) or matching}
    everything = [*_VOICES, *_NOISES, ASSETS / "text"]
    heard = Step("examples", f"{_HERE}.examples:heard_in", {"budget": budget}, hearing, everything)
    sets = Step(
        "trials",
        f"{_HERE}.trials:heard_sets",
        {"budget": budget},
        listening,
        [*everything, SPEECH / "zh-learners"],
    )

    def networks(suffix: str, *without: str) -> dict[str, Step]:
        found = {}
        for name, (members, unit, length) in (_TWIN if without else _SHIPPED).items():
            settings = {"members": members, unit: max(2, round(length * budget)), "without": without}
            module = Path(name).stem
            found[name] = Step(module + suffix, f"{_HERE}.{module}:trained", {"heard": heard} | settings)
        return found

    # On voices that they have learned from, networks are surer than they will be on anyone else's.
    unheard = networks("-without-tune", "test", "tune")

    def calibration(name: str, without: str) -> dict[str, Step]:
        arguments = {"sets": sets, "without": without}
        return {CALIBRATION: Step(name, f"{_HERE}.calibration:fitted", arguments, unheard)}

    models = {
        **listening,
        **networks(""),
        **calibration("calibration", ""),
        REFERENCE: Step("reference", f"{_HERE}.reference:fitted", {"budget": budget}, hearing, everything),
        TIPS: Step("tips", f"{_HERE}.tips:fitted", {"budget": budget}, listening, everything),
        WEI: Step("wei", f"{_HERE}.wei:trained", {"budget": budget}, listening, [SPEECH / "zh-syllables"]),
        **kept,
    }
    twins = {each: models | calibration(f"calibration-without-{each}", each) for each in LEARNERS}
    return Plan(
        models, twins | {"tune": models | unheard, "test": models | networks("-without-test", "test")}, heard
    )
