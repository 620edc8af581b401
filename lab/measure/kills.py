"""Kills at random moments while takes, packs and classes are saved.

python -m lab.measure.kills [--kills 1000] [--earlier OLD/progress.sqlite]
"""

import argparse
import tempfile
from pathlib import Path

from rig.kills import SCENES, survive_kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="in all")
    parser.add_argument("--earlier", type=Path, help="a progress file of an earlier format, to start from")
    options = parser.parse_args()
    for place, name in enumerate(SCENES):
        kills = len(range(place, options.kills, len(SCENES)))
        with tempfile.TemporaryDirectory() as folder:
            steps = survive_kills(name, kills, Path(folder), earlier=options.earlier)
        print(f"{name}: {kills} kills; all {steps} finished steps are whole", flush=True)


if __name__ == "__main__":
    main()
