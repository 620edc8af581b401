"""`pitchline doctor`: devices, libraries, voices and data folders. It changes nothing and uses no network."""

import argparse
import os
import platform
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module, metadata
from importlib.util import find_spec

from tutor.cli.output import Record, failure, report, runs
from tutor.errors import PitchlineError
from tutor.files.log import log_path
from tutor.files.paths import ASSETS, data_home
from tutor.messages import say

LIBRARIES = {
    "numpy": "numpy",
    "scipy": "scipy.linalg",
    "onnxruntime": "onnxruntime",
    "av": "av",
    "soundfile": "soundfile",
    "praat-parselmouth": "parselmouth",
    "hmmlearn": "hmmlearn.hmm",
    "pot": "ot",
    "swift-f0": "swift_f0",
    "pyside6-essentials": "PySide6.QtWidgets",
    "pyqtgraph": "pyqtgraph",
    "chardet": "chardet",
    "pooch": "pooch",
}
_LEAST_FREE_BYTES = 50_000_000


def add_options(parser: argparse.ArgumentParser) -> None:
    runs(parser, _run)


def _run(args: argparse.Namespace) -> int:
    return report(findings(), args.json, ("Check", "Found"), lambda each: [(each["check"], each["found"])])


def findings() -> Iterator[Record]:
    checks: dict[str, Callable[[], str]] = {
        "Pitchline": _version,
        **{name: partial(_library, name, module) for name, module in LIBRARIES.items()},
        "hmmlearn": _hmmlearn,
        "PortAudio": _portaudio,
        "Microphones": _microphones,
        "Speakers": _speakers,
        "Models": _models,
        "Packs": _packs,
        "Mandarin voices": _mandarin_voices,
        "Synthesiser": _synthesiser,
        "Data folder": _data_folder,
        "Log": lambda: str(log_path()) if log_path().is_file() else "empty",
    }
    for name, check in checks.items():
        try:
            yield {"check": name, "status": "ok", "found": check()}
        except PitchlineError as error:
            yield failure(error, check=name)
        except Exception as error:  # a broken installation is what this command is for
            remedy = say(
                "It could not be loaded ({reason}). Install what that names, or install Pitchline again.",
                reason=error,
            )
            yield failure(PitchlineError(remedy), check=name)


def _version() -> str:
    return f"{metadata.version('pitchline')}, Python {platform.python_version()}, {platform.platform()}"


def _library(name: str, module: str) -> str:
    import_module(module)
    return metadata.version(name)


def _hmmlearn() -> str:
    """It is optional away from Linux, so its absence is no fault."""
    from tutor.mandarin.judging.wei import NO_HMMLEARN

    if not find_spec("hmmlearn"):
        return f"not installed. {NO_HMMLEARN}"
    return _library("hmmlearn", LIBRARIES["hmmlearn"])


def _portaudio() -> str:
    from tutor.audio.devices import portaudio

    return portaudio().get_portaudio_version()[1]


def _microphones() -> str:
    from tutor.audio.devices import find_microphone, microphones

    find_microphone(None)
    return "\n".join(f"{device.name} ({device.rate} Hz)" for device in microphones())


def _speakers() -> str:
    from tutor.audio.devices import speakers

    if not (devices := speakers()):
        raise PitchlineError(say("No speaker was found. Plug in a speaker or headphones to hear the models."))
    return "\n".join(device.name for device in devices)


def _models() -> str:
    from tutor.speech.models import bundled_network

    names = sorted(path.relative_to(ASSETS).as_posix() for path in ASSETS.glob("*/*.onnx"))
    if not names:
        raise FileNotFoundError(ASSETS)
    for name in names:
        bundled_network(name)
    return f"{len(names)} in {ASSETS}"


def _packs() -> str:
    from tutor.packs.library import available_packs, unreadable_packs

    if reasons := unreadable_packs():
        raise PitchlineError(reasons[0])
    return "\n".join(f"{pack.title} ({len(pack.items)} items)" for pack in available_packs())


def _mandarin_voices() -> str:
    from tutor.mandarin.speaking.bundle import bundled_keys
    from tutor.mandarin.speaking.speakers import SPEAKERS
    from tutor.mandarin.speaking.voices import installed_voices

    recorded = [f"{voice.credit} ({len(voice.files)} recordings)" for voice in installed_voices()]
    bundled = [f"{each.credit}, synthetic ({len(bundled_keys(each))} readings)" for each in SPEAKERS]
    return "\n".join(recorded + bundled)


def _synthesiser() -> str:
    from tutor.speech.synthesiser_file import MEGABYTES, installed_model

    return str(installed_model() or f"not downloaded ({MEGABYTES} MB); needed only for texts of your own")


def _data_folder() -> str:
    home = data_home().absolute()
    existing = next(folder for folder in (home, *home.parents) if folder.exists())
    free = shutil.disk_usage(existing).free
    if not (existing.is_dir() and os.access(existing, os.W_OK)) or free < _LEAST_FREE_BYTES:
        raise PitchlineError(
            say("{path} is full or can't be written. Free some space, or set PITCHLINE_HOME.", path=home)
        )
    return f"{home} ({free // 1_000_000:,} MB free)"
