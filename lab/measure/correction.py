"""How many of the intonation points that flattening costs a native sentence its correction wins back."""

from pathlib import Path

import numpy as np

from lab.corpora.listing import rows
from tutor.audio.files import read_audio
from tutor.audio.samples import Samples
from tutor.english.hearing.listener import listen, measure_templates
from tutor.english.hearing.template import Template
from tutor.english.judging.judge import judge
from tutor.english.speaking.correction import corrected_reading
from tutor.errors import PitchlineError
from tutor.speech.resynthesis import resynthesize


def main(every: int = 3) -> None:
    passage = rows("en-passage")
    text, bank = passage[0]["text"], dict[str, list[Template]]()
    for row in passage:
        if row["group"] == "template":
            for template in measure_templates(read_audio(Path(row["path"])), text, voice="", synthetic=False):
                bank.setdefault(template.key, []).append(template)

    def intonation(samples: Samples) -> list[float]:
        """A sentence that is refused or not found has none."""
        try:
            sentences = judge(listen(samples, text), bank, ()).sentences
        except PitchlineError:
            return [0.0] * len(bank)
        return [each.parts.intonation if each.parts else 0.0 for each in sentences]

    points = []
    for row in [row for row in passage if row["group"] == "native"][::every]:
        samples = read_audio(Path(row["path"]))
        own = listen(samples, text).pitch.hertz
        flat = resynthesize(samples, np.full(len(own), np.nanmedian(own)), own_hertz=own)
        reading = listen(flat, text)
        corrected, _ = corrected_reading(flat, reading.pitch, judge(reading, bank, ()), bank)
        points += zip(
            *map(intonation, (resynthesize(samples, None, own_hertz=own), flat, corrected)), strict=True
        )
    kept, flattened, after = np.array(points).T
    regained = after - flattened >= (kept - flattened) / 2
    print(f"{regained.mean():.1%} of {len(points)} sentences regain half the points that they lost")
    print(f"Intonation: {kept.mean():.0f} as read, {flattened.mean():.0f} flat, {after.mean():.0f} corrected")


if __name__ == "__main__":
    main()
