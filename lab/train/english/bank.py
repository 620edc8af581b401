"""Rebuilds the templates and model readings of the bundled English packs from their texts.

python -m lab.train.english.bank [--source MIRROR_OR_FOLDER] [PACK...]
"""

import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

from lab.corpora.synthetic import CachedReader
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


def rebuilt(pack: Pack, item: Item, reader: CachedReader, tally: Counter) -> Item:
    readings = synthesize_templates(item.text, reader, tunes=taught_tunes())
    item = with_readings(pack, item, readings)
    counts = [len(templates) for templates in bank_for(pack, item).values()]
    adjusted = sum(ADJUSTED in each.voice for each in readings.templates)
    tally.update(templates=sum(counts), labelled_adjusted=adjusted, dropped=readings.dropped)
    tally.update(
        incomplete_items=counts != [TEMPLATES] * len(split_sentences(item.text)) or len(item.recordings) < 2
    )
    print(item.text[:40], counts, f"{adjusted=}", [each.voice for each in item.recordings], flush=True)
    return item


def rebuild(folder: Path, reader: CachedReader) -> Counter:
    """Built aside, so that a failure leaves the pack whole and nothing stale stays in it."""
    draft, tally = CACHE / "bank" / folder.name, Counter[str]()
    shutil.rmtree(draft, ignore_errors=True)
    pack = write_pack(read_pack(folder), draft)
    lessons = tuple(
        replace(lesson, items=tuple(rebuilt(pack, item, reader, tally) for item in lesson.items))
        for lesson in pack.lessons
    )
    write_pack(replace(pack, lessons=lessons))
    shutil.rmtree(folder)
    shutil.move(draft, folder)
    return tally


def main() -> None:
    bundled = [path.parent for path in sorted(LESSONS.glob(f"english*/{MANIFEST}"))]
    parser = parser_for(__doc__)
    parser.add_argument("packs", nargs="*", type=Path, default=bundled)
    parser.add_argument(
        "--source", default="", help="a mirror of the voices' hub, or a folder with their files"
    )
    arguments = parser.parse_args()
    reader = CachedReader(arguments.source)
    tally = sum((rebuild(folder, reader) for folder in arguments.packs), Counter[str]())
    print(dict(tally))
    if tally["incomplete_items"]:
        raise SystemExit("Some items lack ten templates a sentence or a reading in each accent. Reword them.")


if __name__ == "__main__":
    main()
