"""Install the wheel, and this repository's git URL; then smoke-test each install.

python packaging/check_installs.py [PYTHON...]      (needs uv; the git install takes what is committed)
"""

import sys
import tempfile
from pathlib import Path

from environments import PYTHON, ROOT, make_environment, program_in, run, smoke_test


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run("uv", "build", "--quiet", "--wheel", "--out-dir", scratch, ROOT)
        environment = Path(scratch, "venv")
        for python in sys.argv[1:] or [PYTHON]:
            for source in (*map(Path.as_uri, Path(scratch).glob("*.whl")), f"git+{ROOT.as_uri()}"):
                interpreter = make_environment(environment, python, f"pitchline[paper] @ {source}")
                command = program_in(environment, "pitchline")
                smoke_test(interpreter, command, command)


if __name__ == "__main__":
    main()
