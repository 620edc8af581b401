"""Make a language's models and their held-out twins, skipping every step that is up to date.

The models go to build/models/, where PITCHLINE_MODELS can point the product at them.
"""

import subprocess
import sys
from pathlib import Path

from lab.options import parser_for
from lab.paths import MODELS
from lab.steps import Workshop
from lab.train.english import recipe as english
from lab.train.mandarin import recipe as mandarin
from tutor.files.disk import delete, write_atomically
from tutor.files.paths import ASSETS
from tutor.speech.encoder import ENCODER_FILE

RECIPES = {"mandarin": mandarin, "english": english}


def lay_out(files: dict[str, Path], folder: Path) -> None:
    """One language's files, all or none: the product would take any that are missing from assets/.

    The shared encoder is one of those that it takes, since cutting it out always gives the same file.
    """
    draft, stale = folder.with_suffix(".draft"), folder.with_suffix(".stale")
    delete(draft)
    delete(stale)
    for name, path in files.items():
        if name != ENCODER_FILE:
            write_atomically(draft / Path(name).name, path.read_bytes())
    if folder.exists():
        folder.rename(stale)
    draft.rename(folder)
    delete(stale)


def main(arguments: list[str] | None = None) -> None:
    parser = parser_for(__doc__, budget=True)
    parser.add_argument("language", choices=RECIPES)
    parser.add_argument(
        "--keep",
        nargs="+",
        default=[],
        metavar="FILE",
        help="shipped models to build on, as in acoustics.onnx",
    )
    parser.add_argument("--install", action="store_true", help="then replace the shipped models")
    options = parser.parse_args(arguments)
    language, recipe = options.language, RECIPES[options.language]
    kept = {f"{language}/{name}": ASSETS / language / name for name in options.keep}
    if not kept.keys() <= set(recipe.NAMES):
        parser.error(f"--keep takes {', '.join(Path(name).name for name in recipe.NAMES)}")
    if options.install and options.budget < 1:
        parser.error("models from a reduced budget are too poor to install")

    workshop, plan = Workshop(), recipe.plan(options.budget, kept)
    label = "full" if options.budget == 1 else f"{options.budget:g}"
    files = workshop.files(plan.models)
    lay_out(files, MODELS / label / language)
    for without, twin in plan.twins.items():
        lay_out(workshop.files(twin), MODELS / f"{label}-without-{without}" / language)
    print(f"Steps run: {len(workshop.ran)}. To try the models, set PITCHLINE_MODELS={MODELS / label}")
    if options.install:
        for name, path in files.items():
            write_atomically(ASSETS / name, path.read_bytes())
        if recipe is english:  # the bundled templates are measured by these models
            subprocess.run([sys.executable, "-m", "lab.train.english.bank"], check=True)


if __name__ == "__main__":
    main()
