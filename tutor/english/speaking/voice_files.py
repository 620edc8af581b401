"""Getting the synthetic voices' files, from their hub, a mirror of it or a folder."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tutor.errors import PitchlineError
from tutor.files.disk import atomic_file, sha256_of
from tutor.files.downloads import download
from tutor.files.paths import data_home
from tutor.messages import say
from tutor.processes.progress import Progress, unwatched

HUB = "https://huggingface.co"
_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX/resolve/main"
_PIPER = "rhasspy/piper-voices/resolve/main/en/en_US"


@dataclass(frozen=True)
class VoiceFile:
    address: str  # on the hub
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.address).name

    def is_at(self, path: Path) -> bool:
        return path.is_file() and sha256_of(path) == self.sha256


FILES = (
    VoiceFile(
        f"{_KOKORO}/tokenizer.json", 3497, "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34"
    ),
    VoiceFile(
        f"{_KOKORO}/onnx/model_quantized.onnx",
        92361116,
        "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478",
    ),
    VoiceFile(
        f"{_PIPER}/john/medium/en_US-john-medium.onnx",
        63531379,
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
    ),
    VoiceFile(
        f"{_PIPER}/john/medium/en_US-john-medium.onnx.json",
        4965,
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    VoiceFile(
        f"{_PIPER}/ljspeech/medium/en_US-ljspeech-medium.onnx",
        63531379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
    VoiceFile(
        f"{_PIPER}/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
)


def voices_folder() -> Path:
    return data_home() / "voices" / "english"


def missing_bytes() -> int:
    """How much is still to be fetched: 0 when the voices are ready."""
    return sum(file.size for file in _missing(voices_folder()))


def fetch_voices(
    source: str | Path = "", folder: Path | None = None, *, progress: Progress = unwatched
) -> None:
    """Put the missing files in `folder`, each checked against its known digest.

    `source` is a mirror's address or a folder that has the files at any depth. Empty, it is the hub, or
    the mirror that `HF_ENDPOINT` names. `progress` gets bytes and may raise to cancel; whole files stay.
    """
    folder = folder or voices_folder()
    source = str(source).strip() or os.environ.get("HF_ENDPOINT") or HUB
    missing = _missing(folder)
    done, total = 0, sum(file.size for file in missing)

    def advance(size: int) -> None:
        progress(done + size, total)

    for file in missing:
        progress(done, total)
        if "://" in source:
            url = f"{source.rstrip('/')}/{file.address}"
            download(url, folder / file.name, limit=file.size, sha256=file.sha256, progress=advance)
        else:
            _copy(file, Path(source), folder)
        done += file.size
    progress(total, total)


def _missing(folder: Path) -> list[VoiceFile]:
    paths = ((file, folder / file.name) for file in FILES)
    return [file for file, path in paths if not path.is_file() or path.stat().st_size != file.size]


def _copy(file: VoiceFile, source: Path, folder: Path) -> None:
    found = next((path for path in source.rglob(file.name) if file.is_at(path)), None)
    if found is None:
        raise PitchlineError(
            say(
                "{folder} has no intact {name}. Copy it there from {url}, or choose another folder.",
                folder=source,
                name=file.name,
                url=f"{HUB}/{file.address}",
            )
        )
    with found.open("rb") as original, atomic_file(folder / file.name) as copy:
        shutil.copyfileobj(original, copy)
