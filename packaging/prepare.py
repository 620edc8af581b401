"""What the application carries besides our package: icons, the synthesiser, and everybody's licences."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tutor.files.paths import ASSETS
from tutor.speech.synthesiser_file import MODEL_NAME, fetch_model

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_BUILD_ONLY = {"altgraph", "pillow", "pyinstaller-hooks-contrib", "setuptools"}


def draw_icons(folder: Path) -> None:
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ASSETS / "icons/pitchline.svg")).render(painter)
    image.save(str(folder / "pitchline.png"))
    Image.open(folder / "pitchline.png").save(folder / "pitchline.ico")


def collect_licences(folder: Path) -> None:
    """Each library's own notices, and an index with where its source is."""
    lines = [
        "Pitchline is free software under the GNU GPL, version 3 or later.",
        "Its models and voices are credited in ../pitchline_data/assets/CREDITS.md.",
        "It includes Python and these libraries:\n",
    ]
    for library in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        if library.name.lower() in _BUILD_ONLY:
            continue
        facts = library.metadata
        licence = (facts.get("License-Expression") or facts.get("License") or "see its folder").splitlines()[
            0
        ]
        links = [facts.get("Home-page"), *(link.split(", ")[-1] for link in facts.get_all("Project-URL", []))]
        lines.append(f"{library.name} {library.version}; {licence[:80]}; {next(filter(None, links), '')}")
        for file in library.files or ():
            if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyc") and ".." not in file.parts:
                target = folder / library.name / "-".join(file.parts[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), target)
    for notice in (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")):
        if notice.is_file():
            shutil.copy(notice, folder / "Python.txt")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    source, prepared = sys.argv[1], Path(sys.argv[2])
    shutil.rmtree(prepared, ignore_errors=True)
    prepared.mkdir(parents=True)
    draw_icons(prepared)
    fetch_model(source, prepared / "kokoro" / MODEL_NAME)
    collect_licences(prepared / "licences")
