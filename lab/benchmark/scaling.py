"""Time and memory of the melody analyses on ten minutes of speech against one."""

import time
import tracemalloc

import numpy as np

from lab.corpora.listing import recordings
from tutor.audio.samples import RATE
from tutor.speech.fujisaki import extract_commands
from tutor.speech.momel import stylized
from tutor.speech.pitch import track_pitch
from tutor.speech.resynthesis import slowed

if __name__ == "__main__":
    minute = np.concatenate([each.samples for each in recordings("en-natives")[:25]])[: 60 * RATE]
    hertz = track_pitch(minute).hertz
    jobs = {
        "Pitch": (track_pitch, minute),
        "Momel": (stylized, hertz),
        "Fujisaki": (extract_commands, hertz),
        "Slowing": (lambda samples: slowed(samples, 1.5), minute),
    }
    for name, (job, values) in jobs.items():
        seconds, long = [], np.tile(values, 10)
        for each in (values, long):
            started = time.process_time()
            job(each)
            seconds.append(time.process_time() - started)
        tracemalloc.start()
        job(long)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{name}: {seconds[0]:.2f} s, {seconds[1]:.2f} s, {peak / 1e6:.0f} MB of arrays")
