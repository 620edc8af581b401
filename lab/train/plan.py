"""What a language's recipe gives."""

from dataclasses import dataclass

from lab.steps import Models, Step


@dataclass(frozen=True)
class Plan:
    models: Models  # those that ship
    twins: dict[str, Models]  # the same, made without some speakers, by the name of who is left out
    heard: Step  # the corpora as the models hear them
