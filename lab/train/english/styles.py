"""Cuts Kokoro's style vectors down to those that ship: a few sentence lengths, at half precision.

python -m lab.train.english.styles FOLDER

FOLDER is `voices/` of onnx-community/Kokoro-82M-v1.0-ONNX or of its makers' npm package, kokoro-js.
"""

import sys
from pathlib import Path

import numpy as np

from tutor.english.speaking.voices import KOKORO_STYLES, VOICES

LENGTHS = np.unique(np.geomspace(4, 509, 28).round().astype(int))

if __name__ == "__main__":
    styles = {
        voice.name: np.fromfile(Path(sys.argv[1], f"{voice.name}.bin"), np.float32).reshape(-1, 256)[LENGTHS]
        for voice in VOICES
        if voice.engine == "Kokoro"
    }
    np.savez_compressed(
        KOKORO_STYLES, lengths=LENGTHS, **{name: rows.astype(np.float16) for name, rows in styles.items()}
    )
