import json
from dataclasses import replace

import pytest

from lab.apart import Stored
from lab.keys import code_of
from lab.steps import Step, Workshop
from lab.train.__main__ import lay_out, main
from tutor.files.paths import ASSETS

ENCODER = "speech/encoder.onnx"
SOURCE = {
    "toy_encoder": "def make(width):\n    return b'e' * width\n",
    "toy_scale": "SCALE = 2\n",
    "toy_embed": (
        "from tutor.speech.models import model_file\n"
        "def make():\n"
        "    from toy_scale import SCALE\n"
        f"    return SCALE * len(model_file({ENCODER!r}).read_bytes())\n"
    ),
    "toy_labels": "def make(corpus):\n    return sorted(path.read_text() for path in corpus.iterdir())\n",
    "toy_fit": "def make(embeddings, labels):\n    return embeddings, labels\n",
}


@pytest.fixture
def root(tmp_path):
    for name, text in SOURCE.items():
        (tmp_path / f"{name}.py").write_text(text)
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus" / "one").write_text("a")
    return tmp_path


def run(root, step):
    workshop = Workshop(root / "cache", root)
    return Stored(workshop.file(step)).load(), workshop.ran


def train(root, width=3):
    encoder = Step("encoder", "toy_encoder:make", {"width": width})
    embeddings = Step("embed", "toy_embed:make", models={ENCODER: encoder})
    labels = Step("labels", "toy_labels:make", {"corpus": root / "corpus"})
    return run(root, Step("fit", "toy_fit:make", {"embeddings": embeddings, "labels": labels}))


def test_a_change_reruns_exactly_the_steps_that_rest_on_it(root):
    assert train(root) == ((6, ["a"]), ["encoder", "embed", "labels", "fit"])
    assert train(root) == ((6, ["a"]), [])
    assert train(root, width=4) == ((8, ["a"]), ["encoder", "embed", "fit"])
    assert train(root) == ((6, ["a"]), [])
    (root / "toy_scale.py").write_text("SCALE = 10\n")
    assert train(root) == ((30, ["a"]), ["embed", "fit"])
    (root / "corpus" / "one").write_text("b")
    assert train(root) == ((30, ["b"]), ["labels", "fit"])


def test_a_comment_reruns_nothing_and_a_result_remade_the_same_reruns_no_more(root):
    train(root)
    (root / "toy_scale.py").write_text("SCALE = (2)  # twice\n")
    assert train(root)[1] == []
    (root / "toy_encoder.py").write_text("def make(width):\n    return width * b'e'\n")
    assert train(root)[1] == ["encoder"]


@pytest.mark.parametrize("moment", ["os._exit(9)", "sys.addaudithook(die_once_written)"])
def test_a_killed_step_leaves_nothing_that_passes_as_whole(root, moment):
    (root / "toy_dying.py").write_text(
        "import os, sys\n"
        "def die_once_written(event, details):\n"
        "    if event == 'os.rename' and 'dying-' in str(details[1]): os._exit(9)\n"
        "def make():\n"
        f"    if not os.path.exists({str(root / 'spared')!r}): {moment}\n"
        "    return 'whole'\n"
    )
    step = Step("dying", "toy_dying:make")
    with pytest.raises(SystemExit, match="status 9"):
        run(root, step)
    (root / "spared").touch()
    assert run(root, step) == ("whole", ["dying"])


def test_a_step_can_read_no_shipped_file_that_its_key_leaves_out(root, capfd):
    assert (ASSETS / ENCODER).stat().st_size > 0
    assert run(root, Step("embed", "toy_embed:make"))[0] == 0  # the shipped encoder is hidden
    table = ASSETS / "english" / "huang.json"
    (root / "toy_table.py").write_text(
        f"import json\ndef make():\n    return json.load(open({str(table)!r}))"
    )
    step = Step("table", "toy_table:make")
    with pytest.raises(SystemExit):
        run(root, step)
    assert "Name it among its `reads`" in capfd.readouterr().err
    assert run(root, replace(step, reads=[table]))[0] == json.loads(table.read_bytes())


def test_a_steps_code_takes_in_the_product_and_the_libraries_that_it_imports():
    code = code_of("lab.train.english.hearings")
    assert {"rig.rooms", "tutor.english.hearing.aligner", "tutor.speech.pitch", "onnxruntime"} <= code.keys()
    assert not [name for name in code if name.startswith(("tutor.mandarin", "tutor.ui"))]


def test_a_folder_of_models_is_replaced_whole(tmp_path):
    (tmp_path / "made").write_bytes(b"new")
    lay_out({"english/old.npz": tmp_path / "made"}, tmp_path / "models" / "english")
    with pytest.raises(FileNotFoundError):
        lay_out({"a": tmp_path / "made", "b": tmp_path / "lost"}, tmp_path / "models" / "english")
    assert [path.name for path in (tmp_path / "models" / "english").iterdir()] == ["old.npz"]
    made = dict.fromkeys((ENCODER, "english/new.npz"), tmp_path / "made")
    lay_out(made, tmp_path / "models" / "english")  # the shared encoder stays in assets/
    assert [path.name for path in (tmp_path / "models").rglob("*")] == ["english", "new.npz"]


@pytest.mark.parametrize("options", ["--budget 0.5 --install", "--budget 0", "--keep encoder.onnx"])
def test_a_wrong_call_trains_and_installs_nothing(options):
    with pytest.raises(SystemExit, match="2"):
        main(["mandarin", *options.split()])
