"""Build the standalone application for this system, smoke-test it, and pack it into dist/.

python packaging/build.py [--voices SOURCE]      (needs uv and a C++ compiler)
"""

import argparse
import platform
import shutil
import sys
import tomllib
from pathlib import Path

from environments import HERE, PYTHON, ROOT, make_environment, run, smoke_test

WORK = ROOT / "build" / "app"
DIST = ROOT / "dist"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
NAME = f"pitchline-{VERSION}-{platform.system().lower()}-{platform.machine().lower()}"


def linux(python: Path, built: Path) -> Path:
    folder = built / "pitchline"
    (folder / "desktop").mkdir()
    for file in (
        HERE / "linux/pitchline.desktop",
        HERE / "linux/pitchline-mime.xml",
        ROOT / "assets/icons/pitchline.svg",
    ):
        shutil.copy(file, folder / "desktop")
    shutil.copy(HERE / "linux/install.sh", folder)
    smoke_test(python, folder / "pitchline", folder / "pitchline")
    archive = DIST / f"{NAME}.tar.xz"
    run("tar", "--owner=0", "--group=0", "-I", "xz -T0", "-cf", archive, "-C", built, "pitchline")
    return archive


def macos(python: Path, built: Path) -> Path:
    app = built / "Pitchline.app"
    smoke_test(python, app / "Contents/MacOS/pitchline", app / "Contents/MacOS/pitchline")
    image = DIST / f"{NAME}.dmg"
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Pitchline", "-srcfolder", app, image)
    return image


def windows(python: Path, built: Path) -> Path:
    folder = built / "pitchline"
    smoke_test(python, folder / "pitchline-cli.exe", folder / "pitchline.exe")
    installer = DIST / f"{NAME}-setup.exe"
    values = {
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": WORK / "prepared/pitchline.ico",
        "OUTPUT": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "windows/installer.nsi")
    return installer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--voices", default="", metavar="SOURCE", help="a mirror or folder with the synthesiser"
    )
    source = parser.parse_args().voices

    pinned = ("--constraints", HERE / "pins.txt", "--requirements", HERE / "build-tools.txt")
    python = make_environment(WORK / "venv", PYTHON, *pinned, f"pitchline[paper] @ {ROOT.as_uri()}")
    run(python, HERE / "prepare.py", source, WORK / "prepared")
    built = WORK / "built"
    folders = ("--distpath", built, "--workpath", WORK / "scratch")
    # From another folder, so that the installed package is frozen and not the checkout.
    run(python, "-m", "PyInstaller", "-y", "--log-level=WARN", *folders, HERE / "pitchline.spec", cwd=WORK)
    shutil.copy(ROOT / "LICENSE", built / "pitchline")

    DIST.mkdir(exist_ok=True)
    package = {"linux": linux, "darwin": macos, "win32": windows}[sys.platform](python, built)
    size = sum(path.lstat().st_size for path in (built / "pitchline").rglob("*") if not path.is_dir())
    print(f"{package}: {package.stat().st_size / 1e6:.0f} MB, {size / 1e6:.0f} MB installed")


if __name__ == "__main__":
    main()
