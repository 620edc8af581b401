from dataclasses import replace

import pytest

from tests.support.packs import english_reading, pack_of, said, with_items
from tutor.audio.files import write_audio
from tutor.errors import PitchlineError
from tutor.files.disk import write_atomically
from tutor.files.records import encode
from tutor.packs import library
from tutor.packs.bank import BankIndex, add_templates, bank_for, template_counts
from tutor.packs.contents import templates_name
from tutor.packs.folder import store_recording
from tutor.packs.installing import install_pack
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item


@pytest.fixture
def pack(tmp_path):
    text, samples = english_reading()
    pack = pack_of(tmp_path / "pack", lang="en")
    return with_items(pack, Item(text, recordings=(store_recording(pack, samples, voice="Ana"),)))


def test_measurements_follow_the_text_and_the_sound(pack):
    (item,) = pack.items
    assert template_counts(pack, item) == (1,)
    assert template_counts(pack, replace(item, text="Seven purple umbrellas vanished overnight.")) == (0,)
    write_audio(pack.path(item.recordings[0].file), english_reading(20)[1])
    assert template_counts(pack, item) == (0,)
    assert measure_recording(pack, item, item.recordings[0]).problems


def test_an_export_is_measured_so_that_a_student_waits_for_nothing(pack, tmp_path, monkeypatch):
    library.export_pack(pack, tmp_path / "week.pitchpack")
    installed = install_pack(tmp_path / "week.pitchpack").pack
    monkeypatch.delattr("tutor.english.hearing.listener.measure_templates")
    ((template,),) = bank_for(installed, installed.items[0]).values()
    assert (template.voice, template.synthetic) == ("Ana", False)


def test_stored_templates_serve_their_sentence_in_any_text(pack):
    (item,) = pack.items
    ((template,),) = bank_for(pack, item).values()
    add_templates(pack, [replace(template, voice=voice) for voice in ("Bo", "Cy")])
    add_templates(pack, [replace(template, voice="Bo")])
    assert template_counts(pack, Item(f"Hello there. {item.text}")) == (0, 2)
    (found,) = BankIndex([pack]).bank(f"{item.text} Goodbye.").values()
    assert [each.voice for each in found] == ["Ana", "Cy", "Bo"]


def test_a_boundary_dragged_by_hand_reaches_the_template(pack):
    (item,) = pack.items
    (start, end), (_, next_end), *rest = measure_recording(pack, item, item.recordings[0]).units
    moved = ((start, end + 0.04), (end + 0.04, next_end), *rest)
    (template,) = measure_recording(pack, item, replace(item.recordings[0], boundaries=moved)).templates
    assert template.offset + template.word_times[0][1] == pytest.approx(end + 0.04, abs=0.011)


def test_mandarin_boundaries_are_kept_until_they_no_longer_fit(tmp_path):
    pack = pack_of(tmp_path)
    recording = store_recording(pack, said("ㄇㄚ4"))
    kept = measure_recording(pack, Item("ma4"), replace(recording, boundaries=((0.41, 0.68),)))
    assert (kept.units, kept.problems) == (((0.41, 0.68),), ())
    stale = measure_recording(pack, Item("ma4"), replace(recording, boundaries=((0.1, 0.2), (0.2, 0.3))))
    assert "no longer fit" in str(*stale.problems) and stale.units[0][1] > 0.5


def test_templates_with_no_audio_outlive_the_aligner_that_measured_them(pack, monkeypatch):
    (item,) = pack.items
    ((template,),) = bank_for(pack, item).values()
    add_templates(pack, [replace(template, voice="Bo")])
    monkeypatch.setattr("tutor.packs.contents.MEASUREMENT_VERSION", 2)
    add_templates(pack, [replace(template, voice="Cy", version=2)])
    (found,) = bank_for(pack, item).values()
    assert [each.voice for each in found] == ["Ana", "Bo", "Cy"]


def test_templates_of_a_newer_format_are_not_overwritten(pack):
    (item,) = pack.items
    ((template,),) = bank_for(pack, item).values()
    path = pack.path(templates_name(item.text))
    write_atomically(path, newer := encode((2, ["unknown"])))
    with pytest.raises(PitchlineError, match="newer Pitchline"):
        add_templates(pack, [template])
    assert path.read_bytes() == newer
