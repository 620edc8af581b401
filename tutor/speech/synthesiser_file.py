"""The synthesiser's one file: where it is, and getting it from its hub, a mirror or a folder."""

import os
import shutil
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.files.disk import atomic_file, sha256_of
from tutor.files.downloads import download
from tutor.files.paths import ASSETS, data_home
from tutor.messages import say
from tutor.processes.progress import Progress, unwatched

HUB = "https://huggingface.co"
REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_NAME = "model_quantized.onnx"
ADDRESS = f"{REPOSITORY}/resolve/main/onnx/{MODEL_NAME}"
SIZE = 92_361_116
SHA256 = "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478"
MEGABYTES = round(SIZE / 1e6)
CARRIED = ASSETS / "kokoro" / MODEL_NAME  # by the standalone application


def download_path() -> Path:
    """The folder's name is that of released versions, whose download serves still."""
    return data_home() / "voices" / "english" / MODEL_NAME


def installed_model() -> Path | None:
    return next((p for p in (CARRIED, download_path()) if p.is_file() and p.stat().st_size == SIZE), None)


def not_installed() -> PitchlineError:
    return PitchlineError(
        say(
            "This text needs the synthesiser, which is not on this computer yet ({size} MB). "
            "Add --download, or --voices with a mirror or a folder.",
            size=MEGABYTES,
        )
    )


def fetch_model(source: str | Path = "", path: Path | None = None, *, progress: Progress = unwatched) -> None:
    """Put the file at `path`, checked against its known digest. It appears whole or not at all.

    `source` is a mirror's address or a folder that has the file at any depth. Empty, it is the hub, or
    the mirror that `HF_ENDPOINT` names. `progress` gets bytes and may raise to cancel.
    """
    path = path or download_path()
    source = str(source).strip() or os.environ.get("HF_ENDPOINT") or HUB
    progress(0, SIZE)
    if "://" in source:
        url = f"{source.rstrip('/')}/{ADDRESS}"
        download(url, path, limit=SIZE, sha256=SHA256, progress=lambda size: progress(size, SIZE))
    else:
        _copy(Path(source), path)
    progress(SIZE, SIZE)


def _copy(folder: Path, path: Path) -> None:
    copies = (each for each in folder.rglob(MODEL_NAME) if each.is_file() and sha256_of(each) == SHA256)
    if (found := next(copies, None)) is None:
        raise PitchlineError(
            say(
                "{folder} has no intact {name}. Copy it there from {url}, or choose another folder.",
                folder=folder,
                name=MODEL_NAME,
                url=f"{HUB}/{ADDRESS}",
            )
        )
    with found.open("rb") as original, atomic_file(path) as copy:
        shutil.copyfileobj(original, copy)
