"""All that is stored about one learner, as a zip of files that other programs can read."""

import csv
import io
import zipfile
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path

import msgspec

from tutor.errors import PitchlineError
from tutor.files.disk import atomic_file
from tutor.learners.progress import standings
from tutor.learners.sound_marks import sounds_right_and_wrong
from tutor.learners.store import Learner, Store
from tutor.messages import say

FORMAT = 1
_COLUMNS = (
    *("lang", "outcome", "unaided_first", "disputed", "tones_right", "tones_wrong", "heard"),
    *("score", "intonation", "stress", "rhythm", "fluency"),
)


def export_learner(
    store_path: Path | None,
    learner: Learner,
    path: Path,
    progress: Callable[[int, int], object] | None = None,
) -> None:
    """It opens the store for itself, so that it can run in a thread."""
    if store_path is None:
        raise PitchlineError(say("Nothing has been saved in this run, so there is nothing to export."))
    with closing(Store(store_path)) as store, atomic_file(path) as file, zipfile.ZipFile(file, "w") as zipped:
        about = {
            "format": FORMAT,
            "name": learner.name,
            "voice_profile": store.profile(learner.id),
            "settings": store.settings(learner.id),
        }
        zipped.writestr("learner.json", msgspec.json.format(msgspec.json.encode(about)))
        query = "SELECT take FROM recordings JOIN takes ON take = id WHERE learner = ?"
        kept = [take for (take,) in store.database.rows(query, learner.id)]
        files = {}
        for done, take in enumerate(kept):
            if progress and done % 50 == 0:
                progress(done, len(kept))
            for (flac,) in store.database.rows("SELECT flac FROM recordings WHERE take = ?", take):
                files[take] = f"recordings/{take}.flac"
                zipped.writestr(files[take], flac)
        zipped.writestr(
            "takes.csv", _table(store, learner.id, files).encode("utf-8-sig"), zipfile.ZIP_DEFLATED
        )


def _table(store: Store, learner: int, files: dict[int, str]) -> str:
    query = f"""SELECT id, time, item, models, sounds, {", ".join(_COLUMNS)}
                FROM takes WHERE learner = ? ORDER BY id"""
    takes = store.database.rows(query, learner)
    texts = {key: standing.item.text.strip() for key, standing in standings(store, learner).items()}
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(("time", "text", *_COLUMNS, "path", "models", "sounds_right", "sounds_wrong", "sounds"))
    for take, when, key, models, sounds, *values in takes:
        text = texts.get(key, "")
        # A spreadsheet would run text that starts like a formula.
        guard = "'" if text.startswith(tuple("=+-@")) else ""
        moment = datetime.fromtimestamp(when).astimezone().isoformat(timespec="seconds")
        counts = sounds_right_and_wrong(sounds) if sounds else ("", "")
        writer.writerow((moment, guard + text, *values, files.get(take, ""), models, *counts, sounds))
    return table.getvalue()
