import numpy as np
import pytest

from rig.voice import gcin_syllable, in_a_room, quiet, vowel
from tests.support.file_server import file_server
from tutor.audio.files import encode_audio, write_audio
from tutor.audio.samples import excerpt
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.speaking import voices
from tutor.mandarin.speaking.correction import corrected_take
from tutor.mandarin.speaking.speakers import SPEAKERS
from tutor.mandarin.speaking.voice_download import fetch_recordings, files_wanted
from tutor.mandarin.speaking.voices import files_in, installed_voices
from tutor.mandarin.text.reader import read_text
from tutor.packs.folder import store_recording, write_pack
from tutor.packs.model import Item, Pack
from tutor.practice.ear_training import mistaken_for, next_question
from tutor.practice.model_voice import model_for
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile

LOOSE = Pack("Loose", "zh")


@pytest.fixture(scope="module")
def sound():
    return encode_audio(vowel(200, 200, 0.3), ".flac")


def test_recordings_are_found_by_pinyin_zhuyin_or_characters(tmp_path):
    names = [
        "cmn-jv4.mp3",
        "Nǐ hǎo.WAV",
        "03 老師.m4a",
        "deep/er/lü4.ogg",
        "ㄇㄚˇ.flac",
        "xie4_xie.wav",
        "wan2r.wav",
    ]
    for name in [*names, "notes.txt", "track1.mp3", "ma.mp3", "cmn-ma5.mp3", "._ma1.mp3"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert set(files_in(tmp_path)) == {"ju4", "ni3hao3", "老师", "lv4", "ma3", "xie4xie5", "wanr2"}


def test_a_text_gets_the_other_voice_in_turn_and_a_persons_recording_before_both(tmp_path):
    write_audio(tmp_path / "ma1.wav", gcin_syllable("ㄇㄚ"))
    credits = [str(model_for(LOOSE, Item("妈"), [str(tmp_path)], turn=turn).credit) for turn in range(4)]
    assert tmp_path.name in credits[0] and credits[3] == credits[0]
    assert credits[1:3] == ["Synthetic voice: Xiaoxiao, a woman.", "Synthetic voice: Yunxi, a man."]
    assert "a man" in str(model_for(LOOSE, Item("妈"), [str(tmp_path)], "zm_yunxi").credit)


def test_a_packs_own_recording_comes_first_and_a_lost_one_is_replaced(tmp_path):
    pack = write_pack(LOOSE, tmp_path / "pack")
    recording = store_recording(
        pack, in_a_room(quiet(0.2), gcin_syllable("ㄇㄚ"), quiet(0.2)), voice="Teacher"
    )
    item = Item("妈", recordings=(recording,))
    assert str(model_for(pack, item).credit) == "Voice: Teacher."
    pack.path(recording.file).unlink()
    assert "Synthetic voice" in str(model_for(pack, item).credit)


def test_a_misnamed_or_damaged_recording_is_never_the_model(tmp_path):
    write_audio(tmp_path / "ma1.wav", gcin_syllable("ㄇㄚ"))
    write_audio(tmp_path / "ma2.wav", gcin_syllable("ㄇㄚ4"))
    (tmp_path / "ma4.wav").write_bytes(b"not sound")
    models = {tone: model_for(LOOSE, Item(f"ma{tone}"), [str(tmp_path)]) for tone in (1, 2, 4)}
    assert [tmp_path.name in str(model.credit) for model in models.values()] == [True, False, False]


def test_a_file_named_by_a_polyphone_is_the_model_of_its_usual_reading_only(tmp_path):
    (tmp_path / "行.wav").touch()
    voice = voices.folder_voice(str(tmp_path))
    assert voice.recording_of(read_text("行", reading="xíng"))
    assert voice.recording_of(read_text("行", reading="háng")) is None


def test_with_no_voice_the_melody_is_hummed():
    model = model_for(LOOSE, Item("茶社"))
    rise, fall = (track_pitch(excerpt(model.samples, *span)).hertz for span in model.spans)
    rise, fall = rise[np.isfinite(rise)], fall[np.isfinite(fall)]
    assert model.kind == "hummed"
    assert rise[-2] > rise[len(rise) // 4] * 1.1 and fall[2] > fall[-2] * 1.3


@pytest.mark.parametrize(("said", "asked"), [(s, a) for s in (1, 2, 3, 4) for a in (1, 2, 3, 4) if s != a])
def test_a_wrong_tone_is_right_after_correction(said, asked):
    take = in_a_room(quiet(0.3), gcin_syllable("ㄇㄚ" + str(said).strip("1")), quiet(0.3))
    prompt = read_text(f"ma{asked}")
    grade = judge(listen(take, prompt), VoiceProfile())
    corrected = corrected_take(take, grade)
    assert grade.syllables[0].verdict != "right" and len(corrected) == len(take)
    assert judge(listen(corrected, prompt), VoiceProfile()).syllables[0].verdict == "right"


def test_a_right_take_is_left_alone():
    take = in_a_room(quiet(0.3), gcin_syllable("ㄇㄚ4"), quiet(0.3))
    assert corrected_take(take, judge(listen(take, read_text("ma4")), VoiceProfile())) is take


def test_a_download_asks_for_words_and_syllables_but_no_lone_neutral_tone():
    assert files_wanted(map(read_text, ["老師", "马", "吗"])) == [
        "hsk/cmn-老师.mp3",
        "syllabs/cmn-ma3.mp3",
    ]


def test_a_cancelled_download_resumes_and_skips_what_the_server_lacks(sound):
    texts = [read_text(text) for text in ("老师", "句", "我们明天去北京看朋友", "电影", "咖啡")]

    def cancel(done, total):
        if done >= 2:
            raise KeyboardInterrupt

    files = {f"/{name.replace('ju4', 'jv4')}": sound for name in files_wanted(texts) if "电影" not in name}
    with file_server(files) as server:
        with pytest.raises(KeyboardInterrupt):
            fetch_recordings(texts, server.url, cancel)
        kept = {path.name for voice in installed_voices() for path in voice.files.values()}
        server.requests.clear()
        steps = []
        count = fetch_recordings(texts, server.url, lambda *step: steps.append(step))
    wanted = len(files_wanted(texts))
    assert kept and not kept & {path.split("/")[-1] for path in server.requests}
    assert (count, steps[0], steps[-1]) == (wanted - 1, (len(kept), wanted), (wanted, wanted))
    words, syllables = installed_voices()
    assert set(words.files) == {"老师", "咖啡"} and "ju4" in syllables.files


@pytest.mark.parametrize(
    ("content", "advice"), [(b"<html>Sign in</html>", "not a recording"), (None, "none of")]
)
def test_a_wrong_source_is_named_and_leaves_nothing(content, advice):
    with file_server({"/hsk/cmn-老师.mp3": content}) as server, pytest.raises(PitchlineError, match=advice):
        fetch_recordings([read_text("老师")], server.url)
    assert installed_voices() == []


def test_ear_training_uses_every_voice_and_leans_toward_misses():
    questions = [next_question(1, (), {(2,): 20}, seed) for seed in range(24)]
    assert {question.voice for question in questions} == {speaker.key for speaker in SPEAKERS} and len(
        SPEAKERS
    ) >= 4
    assert sum(question.tones == (2,) for question in questions) >= 16


def test_a_pair_is_asked_as_spoken_and_can_be_compared_with_a_wrong_answer():
    question = next_question(2, (), {(2, 3): 1e6}, 1)
    assert question.accepts((2, 3)) and question.accepts((3, 3)) and not question.accepts((1, 3))
    first, second = (syllable.base for syllable in question.syllables)
    heard = listen(mistaken_for(question, (4, 1), ()).samples, read_text(f"{first}4 {second}1"))
    assert [each.heard for each in judge(heard, VoiceProfile()).syllables] == [4, 1]
