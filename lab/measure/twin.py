"""The shipped models learn from every speaker, so figures come from twins that some are kept from."""

from lab.steps import Models
from lab.train.english import recipe as english
from lab.train.mandarin import recipe as mandarin
from lab.train.plan import Plan
from tutor.speech.encoder import ENCODER_FILE
from tutor.speech.models import model_file


def mandarin_plan(budget: float) -> Plan:
    """Of the models that the product uses now: the shipped ones, or those in PITCHLINE_MODELS."""
    return mandarin.plan(budget, {name: model_file(name) for name in (*mandarin.NAMES, ENCODER_FILE)})


def mandarin_twin(budget: float, split: str) -> Models:
    return mandarin_plan(budget).twins[split]


def english_plan(budget: float) -> Plan:
    """Likewise, with a twin for each fold."""
    names = (*english.NAMES, "english/calibration.toml", ENCODER_FILE)
    return english.plan(budget, {name: model_file(name) for name in names})
