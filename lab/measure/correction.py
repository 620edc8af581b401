"""How many of the intonation points that flattening costs a native sentence its correction wins back."""

import numpy as np

from lab.corpora.en_passage import readers
from lab.measure.readers import bank_of
from lab.options import parser_for
from lab.train.english.hearings import hearing_of
from tutor.audio.samples import Samples
from tutor.english.hearing.listener import listen
from tutor.english.judging.judge import judge
from tutor.english.speaking.correction import corrected_reading
from tutor.speech.resynthesis import resynthesize


def main(budget: float) -> None:
    templates = readers("template")
    text, bank = templates[0].text, bank_of(templates)

    def intonation(samples: Samples) -> list[float]:
        """A sentence that is refused or not found has none."""
        if not (hearing := hearing_of(samples, text)):
            return [0.0] * len(bank)
        sentences = judge(hearing, bank).sentences
        return [each.parts.intonation if each.parts else 0.0 for each in sentences]

    points = []
    for reader in readers("native", budget)[::3]:
        samples = reader.samples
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
    main(parser_for(__doc__, budget=True).parse_args().budget)
