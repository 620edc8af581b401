"""Learners, their settings and their takes."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from datetime import date, datetime
from pathlib import Path

import msgspec

from tutor.audio.files import decode_audio, encode_audio
from tutor.audio.samples import Samples
from tutor.english.result import ReadingResult
from tutor.errors import PitchlineError
from tutor.files.scratch import sweep_scratch
from tutor.grading.stored import RESULT, live_result, stored_result
from tutor.learners.database import Database, insertion
from tutor.learners.schedule import due_day
from tutor.learners.settings import SHARED, Settings
from tutor.learners.sound_marks import sound_marks, sounds_right_and_wrong
from tutor.learners.stored import item_bytes, profile_bytes, profile_from
from tutor.learners.tone_pairs import pair_marks
from tutor.mandarin.result import ToneResult
from tutor.messages import say
from tutor.packs.model import Item
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result
from tutor.speech.verdicts import Verdict

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Learner:
    id: int
    name: str


@dataclass(frozen=True)
class Take:
    """What is kept of a take for good. Its sound and full result last as long as the disk budget allows."""

    id: int
    time: datetime
    outcome: Verdict  # of the item as a whole
    tones_right: int
    tones_wrong: int
    sounds_right: int  # syllables
    sounds_wrong: int
    score: float | None
    unaided_first: bool  # the day's first take of its item, made in check mode
    disputed: bool
    has_recording: bool
    models: str  # what judged it


def _summary(result: Result) -> dict[str, object]:
    """The columns of `takes` that progress is counted from."""
    syllables = result.syllables if isinstance(result, ToneResult) else ()
    columns: dict[str, object] = {
        "models": result.models,
        "outcome": result.outcome,
        "tones_right": sum(each.verdict == "right" for each in syllables),
        "tones_wrong": sum(each.verdict == "wrong" for each in syllables),
        "heard": " ".join(f"{each.syllable.base}{each.heard or '?'}" for each in syllables),
        "pairs": pair_marks(syllables),
        "sounds": sound_marks(syllables),
    }
    if isinstance(result, ReadingResult):
        columns |= {
            "score": result.prosody.score,
            **(asdict(result.prosody.parts) if result.prosody.parts else {}),
        }
    return columns


class Store:
    """Progress is filed under `Item.key` alone, so it follows an item into any edition of any pack."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)
        self._rows = self.database.rows

    def close(self) -> None:
        self.database.close()

    def learners(self) -> list[Learner]:
        return [Learner(*row) for row in self._rows("SELECT id, name FROM learners ORDER BY id")]

    def add_learner(self, name: str) -> Learner:
        with self.database.transaction():
            return Learner(self._insert("learners", name=name), name)

    def rename_learner(self, learner: int, name: str) -> None:
        self._rows("UPDATE learners SET name = ? WHERE id = ?", name, learner)

    def delete_learner(self, learner: int) -> None:
        """Their takes, recordings, voice profile and settings go too, from this file and every copy."""
        erase = (
            f"DELETE FROM learners WHERE id = {learner:d}",
            f"DELETE FROM settings WHERE learner = {learner:d}",
        )
        # The copies first: if this is cut short, the learner is still there to be deleted again.
        self.database.purge_copies(";".join(erase))
        sweep_scratch()
        with self.database.transaction():
            for statement in erase:
                self._rows(statement)
        self.database.give_back_space()

    def profile(self, learner: int) -> VoiceProfile:
        for (content,) in self._rows(
            "SELECT profile FROM learners WHERE id = ? AND profile NOTNULL", learner
        ):
            with suppress(PitchlineError):  # the next takes teach a damaged one again
                return profile_from(content)
        return VoiceProfile()

    def save_profile(self, learner: int, profile: VoiceProfile, take: int | None = None) -> None:
        """Disputing the `take` that taught it brings back the profile before."""
        self._rows(
            "UPDATE learners SET spare_profile = profile, profile = ?, profile_take = ? WHERE id = ?",
            *(profile_bytes(profile), take, learner),
        )

    def settings(self, learner: int = 0) -> Settings:
        saved = dict(self._rows("SELECT name, value FROM settings WHERE learner IN (0, ?)", learner))
        values = {}
        for field in fields(Settings):
            with suppress(KeyError, msgspec.MsgspecError):
                values[field.name] = msgspec.json.decode(saved[field.name], type=field.type)
        return Settings(**values)

    def save_settings(self, learner: int, /, **changes: object) -> None:
        """Only the changed fields are written, so two copies of the program keep each other's choices."""
        with self.database.transaction():
            for name, value in changes.items():
                owner = 0 if name in SHARED else learner
                self._rows("REPLACE INTO settings VALUES (?, ?, ?)", owner, name, msgspec.json.encode(value))

    def add_take(
        self,
        learner: int,
        item: Item,
        result: Result,
        samples: Samples,
        *,
        unaided: bool = False,
        own_voice: bool = True,
        when: float | None = None,
    ) -> int:
        """Save a graded take, the voice profile after it and the item's next review, all or nothing."""
        when = time.time() if when is None else when
        day = date.fromtimestamp(when).toordinal()
        flac, encoded = encode_audio(samples, ".flac"), RESULT.pack(stored_result(result))
        summary = _summary(result)
        with self.database.transaction():
            if not self._rows("SELECT 1 FROM learners WHERE id = ?", learner):
                raise PitchlineError(say("That learner has been deleted, so the take was not saved."))
            tried_today = self._rows(
                "SELECT 1 FROM items WHERE learner = ? AND key = ? AND last_day = ?", learner, item.key, day
            )
            take = self._insert(
                "takes",
                learner=learner,
                item=item.key,
                lang=result.lang,
                time=when,
                day=day,
                unaided_first=unaided and not tried_today,
                disputed=False,
                **summary,
            )
            size = len(encoded) + len(flac)
            self._insert("recordings", take=take, size=size, result=encoded, flac=flac)
            self._rows(
                "REPLACE INTO items (learner, key, lang, item, pairs) VALUES (?, ?, ?, ?, ?)",
                *(learner, item.key, result.lang, item_bytes(item), summary["pairs"]),
            )
            self._sum_up(learner, item.key)
            if own_voice and not result.other_voice:
                self.save_profile(learner, result.profile, take)
            self._trim_recordings()
        return take

    def dispute(self, take: int, disputed: bool = True) -> None:
        """A disputed take is kept, but counts toward neither review, progress nor the voice profile."""
        with self.database.transaction():
            if not self._rows("SELECT 1 FROM takes WHERE id = ? AND disputed != ?", take, disputed):
                return
            self._rows("UPDATE takes SET disputed = ? WHERE id = ?", disputed, take)
            self._rows(
                """UPDATE learners SET profile = spare_profile, spare_profile = profile
                   WHERE profile_take = ?""",
                take,
            )
            for learner, key in self._rows("SELECT learner, item FROM takes WHERE id = ?", take):
                self._sum_up(learner, key)

    def retire(self, item_keys: Iterable[str], learner: int) -> None:
        """Take items out of a learner's review, until they are practised again."""
        with self.database.transaction():
            for key in item_keys:
                query = "UPDATE items SET due_day = NULL WHERE learner = ? AND key = ?"
                self._rows(query, learner, key)

    def takes(self, learner: int, item_key: str) -> list[Take]:
        """A learner's takes of one item, oldest first."""
        rows = self._rows(
            """SELECT id, time, outcome, tones_right, tones_wrong, sounds, score, unaided_first, disputed,
                      EXISTS (SELECT 1 FROM recordings WHERE take = id), models
               FROM takes WHERE learner = ? AND item = ? ORDER BY id""",
            *(learner, item_key),
        )
        return [
            Take(
                take,
                datetime.fromtimestamp(when),
                outcome,
                right,
                wrong,
                *sounds_right_and_wrong(sounds),
                score,
                bool(unaided),
                bool(disputed),
                bool(kept),
                models,
            )
            for take, when, outcome, right, wrong, sounds, score, unaided, disputed, kept, models in rows
        ]

    def sound(self, take: int) -> Samples:
        """Of a take that `has_recording`. It does not depend on the result."""
        return decode_audio(self._kept("flac", take), f"{take}.flac")

    def result(self, take: int) -> Result | None:
        """Of a take that `has_recording`. None if it can't be read; grading the sound gives another."""
        content = self._kept("result", take)
        with suppress(PitchlineError):
            return live_result(RESULT.unpack(content))
        return None

    def _kept(self, column: str, take: int) -> bytes:
        for (content,) in self._rows(f"SELECT {column} FROM recordings WHERE take = ?", take):
            return content
        raise PitchlineError(say("This recording is no longer kept. Record the item again."))

    def recordings_size(self) -> int:
        """In bytes, for all learners."""
        return self._rows("SELECT coalesce(sum(size), 0) FROM recordings")[0][0]

    def fit_budget(self) -> None:
        """Call after lowering the budget."""
        with self.database.transaction():
            self._trim_recordings()
        self.database.give_back_space()

    def _insert(self, table: str, **columns: object) -> int:
        self._rows(insertion(table, columns), *columns.values())
        return self._rows("SELECT last_insert_rowid()")[0][0]

    def _sum_up(self, learner: int, key: str) -> None:
        """Work out an item's standing afresh from its takes, so that a dispute leaves no trace in it."""
        takes = self._rows(
            "SELECT id, day, outcome, disputed FROM takes WHERE learner = ? AND item = ? ORDER BY id",
            learner,
            key,
        )
        counted = [(day, outcome) for _, day, outcome, disputed in takes if not disputed]
        self._rows(
            """UPDATE items SET takes = ?, first_take = ?, latest_take = ?, last_day = ?, outcome = ?,
               due_day = ? WHERE learner = ? AND key = ?""",
            *(len(takes), takes[0][0], takes[-1][0], takes[-1][1]),
            *(counted[-1][1] if counted else None, due_day(counted), learner, key),
        )

    def _trim_recordings(self) -> None:
        """The oldest go first, but the first and the latest take of each item go only after all others."""
        budget = self.settings().recordings_budget_mb * MEGABYTE
        excess = self.recordings_size() - budget
        if excess <= 0:
            return
        excess += budget // 500  # some slack, so that not every take pays for this search
        for take, size in self._rows(
            """SELECT take, size FROM recordings INDEXED BY recordings_by_size ORDER BY
               take IN (SELECT first_take FROM items UNION SELECT latest_take FROM items), take"""
        ):
            if excess <= 0:
                break
            self._rows("DELETE FROM recordings WHERE take = ?", take)
            excess -= size
