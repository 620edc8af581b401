import json

import numpy as np
import pytest

from tutor.audio.files import read_audio
from tutor.cli.main import main
from tutor.packs.model import Item, Pack
from tutor.practice.model_voice import model_for


@pytest.fixture
def say(capsys, tmp_path):
    def say(text, *options):
        status = main(["say", text, "--output", str(tmp_path / "said.wav"), "--json", *options])
        return status, json.loads(capsys.readouterr().out)

    return say


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("你好吗？", "zh"),
        ("nǐ hǎo", "zh"),
        ("are you ready to go?", "en"),
        ("Do you want to try a peach?", "en"),
    ],
)
def test_a_text_of_the_course_needs_no_download_and_is_what_the_window_plays(say, tmp_path, text, lang):
    status, record = say(text)
    assert (status, record["kind"], record["lang"]) == (0, "synthetic", lang)
    played = model_for(Pack("", lang), Item(text)).samples
    assert np.abs(read_audio(tmp_path / "said.wav") - played).max() < 1e-3


@pytest.mark.parametrize("text", ["茶社", "Nobody has read this."])
def test_any_other_text_asks_for_the_synthesiser_and_then_has_a_voice(say, tmp_path, published_model, text):
    status, record = say(text)
    assert status == 1 and "--download" in record["message"] and not (tmp_path / "said.wav").exists()
    status, record = say(text, "--voices", str(published_model.parent))
    assert (status, record["kind"]) == (0, "synthetic") and record["seconds"] > 0.6 and all(record["times"])


def test_a_voice_can_be_chosen_and_a_text_that_cannot_be_read_is_refused(say):
    assert "a man" in say("你好", "--voice", "man")[1]["credit"]
    assert say("。")[0] == 1
    with pytest.raises(SystemExit, match="2"):
        main(["say", "你好", "--output", "said.txt"])
