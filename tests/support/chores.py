"""Jobs that a worker process can import."""

import itertools
import os
import time

from tutor.errors import PitchlineError
from tutor.messages import say


def refuse():
    raise PitchlineError(say("Not today."))


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "survived"


def count_for_ever(progress):
    for step in itertools.count():
        progress(step)
        time.sleep(0.01)
