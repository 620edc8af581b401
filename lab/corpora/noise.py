"""Six recorded backgrounds."""

from functools import cache

from lab.paths import SPEECH
from tutor.audio.files import read_audio
from tutor.audio.samples import Samples


@cache
def backgrounds() -> dict[str, Samples]:
    return {path.stem: read_audio(path) for path in sorted((SPEECH / "noise").glob("*.opus"))}
