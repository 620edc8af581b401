"""Fresh Python environments, and running the smoke test from one."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON = (ROOT / ".python-version").read_text(encoding="utf-8").strip()


def run(*command: object, **options) -> None:
    print("$", *command, flush=True)
    subprocess.run([str(part) for part in command], check=True, **options)


def program_in(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if sys.platform == "win32" else environment / "bin" / name


def make_environment(folder: Path, python: str, *requirements: object) -> Path:
    """Returns its Python. Only hmmlearn, which has no wheel, may use a compiler: most users have none."""
    run("uv", "venv", "--quiet", "--clear", "--python", python, folder)
    interpreter = program_in(folder, "python")
    install = ["uv", "pip", "install", "--quiet", "--python", interpreter]
    run(*install, "--no-deps", "--constraints", HERE / "pins.txt", "hmmlearn")
    no_compiler = os.environ | {"CC": "false", "CXX": "false"}
    run(*install, "--reinstall-package", "pitchline", *requirements, env=no_compiler)
    return interpreter


def smoke_test(python: Path, command_line: Path, window: Path) -> None:
    needs_display = sys.platform == "linux" and not os.environ.get("DISPLAY")
    run(*(["xvfb-run", "-a"] if needs_display else []), python, HERE / "smoke.py", command_line, window)
