"""Rebuilds the templates and model readings of the bundled English packs from their texts.

python -m lab.train.english.bank [--source MIRROR_OR_FOLDER] [PACK...]
"""

import shutil
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from lab.cores import on_all_cores
from lab.corpora.synthetic import CachedReader
from lab.kokoro import published_model
from lab.options import parser_for
from lab.paths import CACHE
from rig.tunes import taught_tunes
from tutor.english.speaking.synthesis import ADJUSTED, TEMPLATES, synthesize_templates
from tutor.english.text.reader import split_sentences
from tutor.files.paths import LESSONS
from tutor.packs.bank import bank_for
from tutor.packs.folder import read_pack, write_pack
from tutor.packs.model import MANIFEST, Item, Pack
from tutor.packs.synthetic import with_readings


@cache
def _reader() -> CachedReader:
    return CachedReader()


def rebuilt(pack: Pack, item: Item) -> tuple[Item, Counter[str]]:
    readings = synthesize_templates(item.text, _reader(), tunes=taught_tunes())
    item = with_readings(pack, item, readings)
    counts = [len(templates) for templates in bank_for(pack, item).values()]
    adjusted = sum(ADJUSTED in each.voice for each in readings.templates)
    print(item.text[:40], counts, f"{adjusted=}", [each.voice for each in item.recordings], flush=True)
    incomplete = counts != [TEMPLATES] * len(split_sentences(item.text)) or len(item.recordings) < 2
    return item, Counter(
        templates=sum(counts),
        labelled_adjusted=adjusted,
        dropped=readings.dropped,
        incomplete_items=incomplete,
    )


def rebuild(folder: Path) -> Counter[str]:
    """Built aside, so that a failure leaves the pack whole and nothing stale stays in it."""
    draft = CACHE / "bank" / folder.name
    shutil.rmtree(draft, ignore_errors=True)
    pack = write_pack(read_pack(folder), draft)
    items, tallies = zip(*on_all_cores(rebuilt, [(pack, item) for item in pack.items]), strict=True)
    made = iter(items)
    lessons = tuple(replace(each, items=tuple(islice(made, len(each.items)))) for each in pack.lessons)
    write_pack(replace(pack, lessons=lessons))
    shutil.rmtree(folder)
    shutil.move(draft, folder)
    return sum(tallies, Counter[str]())


def main() -> None:
    bundled = [path.parent for path in sorted(LESSONS.glob(f"english*/{MANIFEST}"))]
    parser = parser_for(__doc__)
    parser.add_argument("packs", nargs="*", type=Path, default=bundled)
    parser.add_argument(
        "--source", default="", help="a mirror of the voices' hub, or a folder with their files"
    )
    arguments = parser.parse_args()
    published_model(arguments.source)
    tally = sum((rebuild(folder) for folder in arguments.packs), Counter[str]())
    print(dict(tally))
    if tally["incomplete_items"]:
        raise SystemExit("Some items lack ten templates a sentence or a reading in each accent. Reword them.")


if __name__ == "__main__":
    main()
