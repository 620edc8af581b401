"""Pitch accuracy on real speech resynthesised to a known melody, from 60 to 600 Hz."""

import time
from collections.abc import Callable, Iterator

import numpy as np
import parselmouth

from lab.corpora.listing import Recording, recordings
from rig.rooms import padded
from tutor.audio.samples import RATE, Samples
from tutor.speech.pitch import track_pitch
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import STEP, Floats, bridged

BANDS = ((60, 90), (80, 140), (130, 230), (200, 350), (300, 480), (400, 600))


def praat_track(samples: Samples, floor: float = 50, ceiling: float = 700) -> Floats:
    pitch = parselmouth.Sound(samples.astype(float), RATE).to_pitch_ac(STEP, floor, pitch_ceiling=ceiling)
    hertz = pitch.selected_array["frequency"]
    times = np.arange(int(len(samples) / RATE / STEP) + 1) * STEP
    return np.interp(times, pitch.xs(), np.where(hertz > 0, hertz, np.nan), left=np.nan, right=np.nan)


def known_signals(speech: list[Recording], band: tuple[int, int]) -> Iterator[tuple[Samples, Floats]]:
    """Each recording with its own melody fitted into `band`. Praat, not our tracker, says what is voiced."""
    rng = np.random.default_rng(0)
    for recording in speech:
        samples = recording.samples
        low, high = np.nanpercentile(praat_track(samples, 60), (25, 75))
        own = praat_track(samples, 0.7 * low, 1.6 * high)
        shape = np.convolve(np.pad(bridged(np.log(own)), 3, mode="edge"), np.ones(7) / 7, mode="valid")
        melody = np.exp(np.interp(shape, np.percentile(shape, (1, 99)), np.log(band)))
        sound = padded(resynthesize(samples, melody, own_hertz=own), 0, 0, rng)
        yield sound, np.where(np.isfinite(own), melody, np.nan)


def errors(signals: list[tuple[Samples, Floats]], tracker: Callable[[Samples], Floats]) -> str:
    started = time.process_time()
    found = np.concatenate([tracker(sound)[: len(truth)] for sound, truth in signals])
    cost = (time.process_time() - started) / (len(found) * STEP)
    truth = np.concatenate([truth for _, truth in signals])
    both = np.isfinite(found) & np.isfinite(truth)
    gross = np.mean(np.abs(found[both] / truth[both] - 1) > 0.2)
    extra = np.isfinite(found[np.isnan(truth)]).mean()
    share = both.sum() / np.isfinite(truth).sum()
    return f"gross {gross:.2%} found {share:.1%} extra {extra:.1%} {cost:.4f} s/s"


def main() -> None:
    speech = recordings("en-natives")[5::16] + recordings("zh-sentences")[50::170]
    everything = []
    for band in BANDS:
        signals = list(known_signals(speech, band))
        everything += signals
        print(f"{band[0]}-{band[1]} Hz:", errors(signals, lambda sound: track_pitch(sound).hertz))
    print("All:", errors(everything, lambda sound: track_pitch(sound).hertz))
    print("Praat alone:", errors(everything, praat_track))


if __name__ == "__main__":
    main()
