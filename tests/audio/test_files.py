import av
import numpy as np
import pytest
import soundfile
import soxr

from rig.voice import vowel
from tutor.audio.files import decode_audio, encode_audio, read_audio, write_audio
from tutor.audio.samples import RATE
from tutor.errors import PitchlineError

VOICE = vowel(120, 240, 2)


def assert_is_the_voice(samples, tolerance=0.01):
    assert samples.dtype == np.float32
    assert abs(len(samples) - len(VOICE)) < 0.05 * RATE
    middle = slice(1000, 30000)
    assert np.std(samples[middle] - VOICE[middle]) < tolerance


def write_m4a(path):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("aac", rate=44100, layout="mono")
        frame = av.AudioFrame.from_ndarray(
            soxr.resample(VOICE, RATE, 44100)[None], format="fltp", layout="mono"
        )
        frame.sample_rate, frame.pts = 44100, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.mark.parametrize(
    ("name", "rate", "subtype"),
    [
        ("a.wav", 8000, "PCM_U8"),
        ("a.wav", 44100, "PCM_24"),
        ("a.wav", 96000, "FLOAT"),
        ("a.wav", 48000, "DOUBLE"),
        ("我的 录音.flac", 22050, None),
        ("a.ogg", 44100, "VORBIS"),
        ("a.ogg", 48000, "OPUS"),
        ("a.mp3", 44100, None),
    ],
)
def test_every_format_gives_the_same_sound(tmp_path, name, rate, subtype):
    soundfile.write(tmp_path / name, soxr.resample(VOICE, RATE, rate), rate, subtype)
    assert_is_the_voice(read_audio(tmp_path / name), 0.02)


def test_a_phones_m4a_is_read_even_when_called_wav(tmp_path):
    write_m4a(tmp_path / "a.m4a")
    assert_is_the_voice(read_audio((tmp_path / "a.m4a").rename(tmp_path / "a.wav")), 0.02)


@pytest.mark.parametrize("gains", [(1, 1), (0, 1), (1, -0.99), (0, 0, 0, 0, 1, 0), (0,) * 9 + (1,)])
def test_the_voice_is_found_on_any_channel(tmp_path, gains):
    soundfile.write(tmp_path / "a.wav", VOICE[:, None] * np.array(gains), RATE)
    assert_is_the_voice(read_audio(tmp_path / "a.wav"))


def test_nan_and_infinity_become_silence(tmp_path):
    spoilt = soxr.resample(VOICE, RATE, 48000)
    spoilt[[5000, 9000]] = np.nan, np.inf
    soundfile.write(tmp_path / "a.wav", spoilt, 48000, "FLOAT")
    assert_is_the_voice(read_audio(tmp_path / "a.wav"))


def test_a_streamed_wav_with_no_length_is_read():
    data = bytearray(encode_audio(VOICE, ".wav"))
    data[4:8] = data[40:44] = b"\xff" * 4
    assert_is_the_voice(decode_audio(bytes(data), "a.wav"))


@pytest.mark.parametrize("suffix", [".wav", ".flac", ".m4a"])
def test_a_file_cut_short_is_refused(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    write_m4a(path) if suffix == ".m4a" else write_audio(path, VOICE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(PitchlineError, match="cut short"):
        read_audio(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no sound"),
        (encode_audio(VOICE[:0], ".wav"), "holds no sound"),
        (b"RIF", "not a recording"),
        (b"text,meaning\n" * 50, "not a recording"),
    ],
    ids=["empty", "header", "scrap", "text"],
)
def test_what_is_no_recording_is_named(tmp_path, content, cause):
    (tmp_path / "a.mp3").write_bytes(content)
    with pytest.raises(PitchlineError, match=f"a.mp3.*{cause}"):
        read_audio(tmp_path / "a.mp3")


def test_a_playlist_does_not_lead_to_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audio(tmp_path / "other.wav", VOICE)
    (tmp_path / "a.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(PitchlineError, match="not a recording"):
        read_audio(tmp_path / "a.wav")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(PitchlineError, match=r"gone\.wav"):
        read_audio(tmp_path / "gone.wav")


def test_over_thirty_minutes_is_refused(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(31 * 60 * 1000, np.int16), 1000)
    with pytest.raises(PitchlineError, match="longer than 30 minutes"):
        read_audio(tmp_path / "a.wav")


@pytest.mark.parametrize("suffix", [".wav", ".flac", ".ogg", ".opus"])
def test_what_is_written_reads_back(tmp_path, suffix):
    write_audio(tmp_path / f"a{suffix}", VOICE)
    assert_is_the_voice(read_audio(tmp_path / f"a{suffix}"), 0.03)


def test_a_title_that_is_not_utf8_does_not_matter():
    wav = encode_audio(np.full(RATE, 0.1, np.float32), ".wav")
    title = "录音".encode("gbk") + b"\0\0"
    tags = b"INFOINAM" + len(title).to_bytes(4, "little") + title
    body = wav[8:36] + b"LIST" + len(tags).to_bytes(4, "little") + tags + wav[36:]
    assert len(decode_audio(b"RIFF" + len(body).to_bytes(4, "little") + body, "tagged.wav")) == RATE
