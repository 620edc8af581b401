"""The English steps, and what each needs."""

from collections.abc import Mapping
from pathlib import Path

from lab.corpora.listing import within
from lab.paths import SPEECH
from lab.steps import Models, Step
from lab.train.english.hearings import FOLDS
from lab.train.plan import Plan, cut_from_whisper, shared_encoder
from tutor.english.text.reader import split_sentences
from tutor.files.paths import ASSETS, LESSONS
from tutor.packs.folder import read_pack

NAMES = UPPER_LAYERS, PHONES, NORMS, EXPERTS, HUANG = (
    "english/upper_layers.onnx",
    "english/phones.onnx",
    "english/norms.npz",
    "english/experts.npz",
    "english/huang.json",
)
_HERE = "lab.train.english"
_VOICES = [SPEECH / "en-natives", SPEECH / "en-learners"]
_IN_ROOMS = [*_VOICES, SPEECH / "noise"]
_RELABELLINGS = 2


def _bundled_sentences(budget: float) -> list[str]:
    items = [item for folder in sorted(LESSONS.glob("english*/")) for item in read_pack(folder).items]
    texts = [sentence.text for item in items for sentence in split_sentences(item.text)]
    return [text for text in texts if within(budget, text)]


def plan(budget: float, kept: Mapping[str, Path]) -> Plan:
    """`kept` models are taken as they are. Each twin has the scoring models of one fold."""
    encoder = shared_encoder(kept) | {UPPER_LAYERS: kept.get(UPPER_LAYERS) or cut_from_whisper("upper_part")}
    synthetic = Step(
        "synthetic",
        "lab.corpora.synthetic:synthetic_readings",
        {"texts": _bundled_sentences(budget)},
        reads=[ASSETS / "speech" / "kokoro"],
    )
    speech = {"synthetic": synthetic, "budget": budget}
    seeds = Step("seed-labels", f"{_HERE}.seed_labels:seed_labels", {"budget": budget}, reads=_VOICES)
    phones = Step("phones-0", f"{_HERE}.phones:from_seeds", {"seeds": seeds}, encoder, _VOICES)
    for number in range(1, _RELABELLINGS + 1):
        phones = Step(
            f"phones-{number}", f"{_HERE}.phones:relabelled", speech, encoder | {PHONES: phones}, _IN_ROOMS
        )
    hearing = encoder | {PHONES: kept.get(PHONES) or phones}
    heard = Step("hearings", f"{_HERE}.hearings:heard_sentences", speech, hearing, _IN_ROOMS)

    def scoring(fold: int | None, kept: Models) -> dict[str, Step | Path]:
        suffix, given = "" if fold is None else f"-without-{fold}", {"heard": heard, "without": fold}
        norms = {NORMS: kept.get(NORMS) or Step(f"norms{suffix}", f"{_HERE}.norms:fitted", given)}
        return norms | {EXPERTS: Step(f"experts{suffix}", f"{_HERE}.experts:fitted", given, norms)}

    huang = Step("huang", f"{_HERE}.huang:fitted", {"heard": heard})
    models = hearing | scoring(None, kept) | {HUANG: huang, **kept}
    return Plan(models, {str(fold): models | scoring(fold, {}) for fold in range(FOLDS)}, heard)
