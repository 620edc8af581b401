"""What users stored with a release opens whole. `expected.json` is what that release read from it."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.classes import reopened
from tests.support.released import (
    EXPECTED,
    EXPECTED_OF,
    FORMAT_2,
    RELEASED,
    assert_holds,
    copy_released,
    fields,
    plain_result,
    plain_syllable,
    voiced,
)
from tests.support.takes import add
from tutor.audio.files import read_audio
from tutor.classes.files import list_classes
from tutor.classes.gradebook import Gradebook
from tutor.classes.hand_in import open_hand_in
from tutor.english.text.reader import split_sentences
from tutor.learners import progress
from tutor.learners.store import Store
from tutor.packs.bank import bank_for
from tutor.packs.library import available_packs, is_bundled, is_editable, opened_pack
from tutor.packs.measuring import syllables_of

of_each_release = pytest.mark.parametrize("release", EXPECTED_OF, ids=lambda each: each.name)


@pytest.fixture
def release():
    return RELEASED


@pytest.fixture(autouse=True)
def released(tmp_path, release):
    return copy_released(tmp_path, release)


@pytest.fixture
def store(home):
    with closing(Store(home / "progress.sqlite")) as opened:
        yield opened


def plain_take(store, standing, take):
    kept = take.has_recording or None
    return fields(
        take,
        item=standing.item.key,
        text=standing.item.text,
        time=take.time.timestamp(),
        samples=kept and len(store.sound(take.id)),
        result=kept and plain_result(store.result(take.id)),
    )


def plain_learner(store, learner):
    settings, profile = store.settings(learner.id), store.profile(learner.id)
    standings = progress.standings(store, learner.id)
    takes = [
        plain_take(store, each, take)
        for key, each in standings.items()
        for take in store.takes(learner.id, key)
    ]
    return fields(
        learner,
        settings=fields(settings, geometry=settings.geometry.hex()),
        profile={
            **{name: getattr(profile, name) for name in ("known", "register", "certainty")},
            "to_chao": [[hertz, profile.to_chao(hertz)] for hertz in (90, 120, 160, 200, 260)],
        },
        takes=sorted(takes, key=lambda take: take["id"]),
        standings=[
            fields(
                each,
                **fields(each.item),
                item=key,
                last_day=str(each.last_day),
                due=each.due and str(each.due),
            )
            for key, each in standings.items()
        ],
        days={
            lang: [fields(each, day=str(each.day)) for each in progress.days(store, learner.id, lang)]
            for lang in ("zh", "en")
        },
        tone_pairs=[
            fields(tally, pair=pair) for pair, tally in sorted(progress.tone_pairs(store, learner.id).items())
        ],
        mean_parts=fields(progress.mean_parts(store, learner.id)),
        latest_language=progress.latest_language(store, learner.id),
    )


@of_each_release
def test_learners_open_whole(store, release):
    assert_holds([plain_learner(store, each) for each in store.learners()], EXPECTED_OF[release]["learners"])


@pytest.mark.parametrize("release", [FORMAT_2])
@pytest.mark.parametrize("level", ["lenient", "standard", "strict"])
def test_stored_tones_keep_their_verdicts_at_every_strictness(store, release, level):
    expected = EXPECTED_OF[release]["verdicts"]
    for take, verdicts in expected["takes"].items():
        syllables = store.result(int(take)).at_strictness(level).syllables
        assert [each.verdict for each in syllables] == verdicts[level].split()
    book = reopened("Week 4")
    cells = [cell for student, task, _ in book.cells() for cell in book.attempts(student, task)]
    for cell, verdicts in zip(cells, expected["class"], strict=True):
        assert [tone.machine for tone in replace(cell, strictness=level).tones] == verdicts[level].split()


@of_each_release
def test_english_takes_of_both_releases_stay_on_one_scale(store, release):
    takes = store.database.rows("SELECT id, models FROM takes JOIN recordings ON take = id WHERE lang = 'en'")
    assert {name for take, models in takes for name in (models, store.result(take).models)} == {
        "en1-b9ca3a68"
    }


def test_the_progress_file_is_backed_up_before_it_is_migrated(store, home):
    def dump(path):
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
            return connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())

    add(store, 1, "妈")
    assert dump(home / "progress-format-1.sqlite") == dump(RELEASED / "home" / "progress.sqlite")


def test_a_deleted_learner_leaves_the_backup_and_the_others_stay_in_it(store, home):
    [(flac,)] = store.database.rows("SELECT flac FROM recordings WHERE take = 19")
    piece = flac[-200:-100]
    assert piece in (home / "progress-format-1.sqlite").read_bytes()
    store.delete_learner(2)
    assert not [path for path in home.glob("progress*") if piece in path.read_bytes()]
    with closing(Store(home / "progress-format-1.sqlite")) as backup:
        assert_holds([plain_learner(backup, each) for each in backup.learners()], EXPECTED["learners"][:1])


def plain_item(pack, lesson, item):
    plain = fields(item, key=item.key, lesson=lesson.title)
    for recording in plain["recordings"]:
        recording["samples"] = len(read_audio(pack.path(recording["file"])))
    if pack.lang == "zh":
        return plain | {"syllables": [plain_syllable(each) for each in syllables_of(item)]}
    bank = bank_for(pack, item, keep=False)
    plain["sentences"] = [
        {
            "text": sentence.text,
            "template_count": len(templates := bank.get(sentence.key, ())),
            "templates": [
                fields(each, word_times=each.word_times, voiced_frames=voiced(each.hertz))
                for each in templates
            ],
        }
        for sentence in split_sentences(item.text)
    ]
    return plain


def without_measurements(pack):
    """What is measured from a recording follows the models of the day, so it is no part of the format."""
    items = []
    for item in pack["items"]:
        kept = ("file", "voice", "synthetic", "accent", "boundaries", "samples")
        item = item | {"recordings": [{key: each[key] for key in kept} for each in item["recordings"]]}
        recorded = {each["voice"] for each in item["recordings"]}
        if "sentences" in item:
            item["sentences"] = [
                sentence
                | {
                    "templates": [
                        {"voice": t["voice"]} if t["voice"] in recorded else t for t in sentence["templates"]
                    ]
                }
                for sentence in item["sentences"]
            ]
        items.append(item)
    return pack | {"items": items}


@pytest.mark.parametrize("name", EXPECTED["packs"])
def test_packs_open_whole(name, pitchline):
    with opened_pack(Path(name)) as pack:
        found = fields(pack, key=pack.key, items=[plain_item(pack, *entry) for entry in pack.entries()])
    found["show"] = pitchline("pack", "show", name)[1][0]
    assert_holds(found, without_measurements(EXPECTED["packs"][name]))


def test_the_library_keeps_its_packs_under_their_keys():
    own = [(pack.title, pack.key, is_editable(pack)) for pack in available_packs() if not is_bundled(pack)]
    assert own == [(each["title"], each["key"], each["editable"]) for each in EXPECTED["library"]]


def test_a_students_templates_still_count(pitchline):
    _, [graded] = pitchline(*EXPECTED["grade"]["arguments"])
    assert graded["template_score"] == pytest.approx(EXPECTED["grade"]["output"]["template_score"], abs=10)


@of_each_release
@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_class_opens_whole(release, lang, pitchline):
    [stored] = EXPECTED_OF[release]["classes"]
    [expected] = [each for each in stored["homework"] if each["lang"] == lang]
    [classroom], problems = list_classes()
    [homework] = [each for each in classroom.homework if each.title == expected["title"]]
    book = Gradebook(classroom, homework)
    assert not problems and not book.problems
    assert_holds(fields(classroom), {key: stored[key] for key in ("name", "id", "students")})

    def plain_cell(student, task, cell):
        [(prompt, result)] = book.work(student).details([cell.attempt])
        bank = getattr(prompt, "bank", None)
        return {
            "item": task.key,
            "text": task.text,
            "source": cell.attempt.source,
            "misplaceable": cell.attempt.misplaceable,
            "graded_at": prompt.strictness,
            "samples": len(book.work(student).sound(cell.attempt)),
            "teacher": fields(
                cell.mark,
                comment=cell.comment,
                verdicts={str(at): each for at, each in cell.mark.verdicts.items()},
            ),
            "checked": cell.checked,
            "outcome": cell.outcome,
            "prompt": {
                "syllables": [plain_syllable(each) for each in getattr(prompt, "syllables", ())],
                "weights": getattr(prompt, "weights", ()),
                "template_counts": []
                if bank is None
                else [len(bank.get(each.key, ())) for each in split_sentences(prompt.text)],
            },
            "result": plain_result(result),
        }

    work = [
        {
            "student": each.name,
            "comment": book.comment(each),
            "takes": [plain_cell(each, *pair) for pair in book.cells_of(each)],
        }
        for each in book.students
    ]
    printed = {
        action: pitchline("class", action, stored["name"], "--homework", homework.title)[1]
        for action in ("show", "errors", "agreement")
    }
    assert_holds(fields(homework, work=work, **printed), expected)


@pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release, own in EXPECTED_OF.items() for name in own["hand_ins"]]
)
def test_hand_ins_open_whole_and_can_be_graded(release, name, tmp_path, pitchline):
    hand_in = open_hand_in(Path(name), tmp_path / "opened")
    takes = [fields(each, samples=len(read_audio(tmp_path / "opened" / each.file))) for each in hand_in.takes]
    assert_holds(fields(hand_in, takes=takes), EXPECTED_OF[release]["hand_ins"][name])
    assert pitchline("class", "grade", "New class", name)[0] == 0
    _, [student] = pitchline("class", "show", "New class")
    assert student["handed_in"] == len(takes)
