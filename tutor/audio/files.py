"""Reading and writing audio files."""

import io
import struct
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from tutor.audio.samples import RATE, Samples
from tutor.errors import PitchlineError
from tutor.files.disk import opening_error, write_atomically
from tutor.messages import say

if TYPE_CHECKING:
    from av.container import InputContainer

AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".aac", ".aiff", ".webm", ".amr")
LONGEST_MINUTES = 30
# FFmpeg also knows playlists, which could name other files or web addresses.
_CONTAINERS = "wav,w64,flac,mp3,ogg,mov,aac,aiff,caf,matroska,amr,asf"


def read_audio(path: Path) -> Samples:
    """The sound in a file, whatever its suffix says. Raises `PitchlineError`."""
    try:
        with path.open("rb") as file:
            return _decode(file, path.name)
    except OSError as error:
        raise opening_error(path, error) from error


def decode_audio(data: bytes, name: str) -> Samples:
    """Like `read_audio`, for a file held in memory. `name` is for messages."""
    return _decode(io.BytesIO(data), name)


def encode_audio(samples: Samples, suffix: str = ".flac") -> bytes:
    """The bytes of a `.flac`, `.wav`, `.ogg` or `.opus` file."""
    import soundfile

    file = io.BytesIO()
    container, codec = ("OGG", "OPUS") if suffix == ".opus" else (suffix[1:], None)
    soundfile.write(file, np.clip(samples, -1, 1), RATE, format=container, subtype=codec)
    return file.getvalue()


def write_audio(path: Path, samples: Samples) -> None:
    """Save in the format that the suffix names. The file appears whole or not at all."""
    write_atomically(path, encode_audio(samples, path.suffix.lower()))


def _decode(file: BinaryIO, name: str) -> Samples:
    import av

    header = file.read(8)
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    cut_short = PitchlineError(say("“{name}” is cut short. Copy or export the recording again.", name=name))
    empty = PitchlineError(say("“{name}” holds no sound. Record it again.", name=name))
    if not size:
        raise empty
    try:
        with av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as sound:
            promised = (sound.duration or 0) / av.time_base
            # These two state their length exactly; the others may only estimate it.
            exact = sound.format.name == "flac" or "m4a" in sound.format.name
            blocks = list(_blocks(sound, name, promised))
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise PitchlineError(
            say(
                "“{name}” is damaged, cut short or not a recording. "
                "Save it again as WAV, FLAC, MP3, OGG or M4A.",
                name=name,
            )
        ) from error
    if not blocks:
        raise empty
    channels = np.concatenate(blocks)
    if _wav_is_cut_short(header, size) or (exact and len(channels) / RATE < promised - 0.2):
        raise cut_short
    np.nan_to_num(channels, copy=False, nan=0, posinf=0, neginf=0)
    channels /= max(1, float(channels.max()), -float(channels.min()))
    # A mix would halve a voice that is on one channel, and cancel one that is wired out of phase.
    return np.ascontiguousarray(channels[:, np.einsum("ij,ij->j", channels, channels).argmax()])


def _blocks(sound: InputContainer, name: str, promised: float) -> Iterator[Samples]:
    """The first audio track at our rate, in blocks of shape (frames, channels)."""
    import av

    too_long = PitchlineError(
        say(
            "“{name}” is longer than {minutes} minutes. Split it into shorter recordings.",
            name=name,
            minutes=LONGEST_MINUTES,
        )
    )
    limit = LONGEST_MINUTES * 60 + 1
    if promised > limit:
        raise too_long
    resampler = av.AudioResampler(format="flt", rate=RATE)
    frames = 0
    for frame in chain(sound.decode(sound.streams.audio[0]), [None]):  # None flushes the resampler
        for block in resampler.resample(frame):
            frames += block.samples
            if frames > limit * RATE:
                raise too_long
            yield block.to_ndarray().reshape(block.samples, -1).astype(np.float32, copy=False)


def _wav_is_cut_short(header: bytes, size: int) -> bool:
    kind, promised = struct.unpack("<4sI", header)
    # Recorders that stream leave a huge placeholder for the length, and many are off by a header's worth.
    return kind == b"RIFF" and size + 1024 < promised < 0x7FFF0000
