"""Drive an installed or built Pitchline from outside, as a user would: python smoke.py COMMAND WINDOW.

The Python that runs this needs Pitchline too, to make the recordings and read the saved takes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from openpyxl import Workbook

from tutor.audio.files import read_audio, write_audio
from tutor.audio.samples import RATE
from tutor.files.paths import LESSONS, data_home
from tutor.learners.database import FILE_NAME
from tutor.learners.store import Store, Take
from tutor.packs.folder import read_pack
from tutor.packs.model import Pack

COMMAND, WINDOW = (Path(name).absolute() for name in sys.argv[1:])
_PATIENCE_SECONDS = 180
_HARDWARE = {"PortAudio", "Microphones", "Speakers"}


def pitchline(*arguments: object, check: bool = True) -> list[dict]:
    done = subprocess.run([COMMAND, *map(str, arguments), "--json"], capture_output=True, encoding="utf-8")
    assert not (check and done.returncode), f"{arguments}\n{done.stdout}\n{done.stderr}"
    return [json.loads(line) for line in done.stdout.splitlines()]


def record_fourth_tone(path: Path) -> None:
    pitchline("say", "ma4", "--output", path)
    syllable = read_audio(path)
    take = np.pad(syllable, RATE // 2)
    write_audio(path, take + np.random.default_rng(1).normal(0, 3e-4, len(take)).astype(np.float32))


def take_through_window(pack: Pack, recording: Path) -> Take:
    """The window opens a recording on a pack's first item; its worker grades it, and the take is saved."""
    with closing(Store(data_home() / FILE_NAME)) as store:
        learner = (store.learners() or [store.add_learner("Smoke test")])[0].id
        store.save_settings(learner, language=pack.lang, place=(pack.key, 0, 0), play_model_first=False)
        window = subprocess.Popen([WINDOW, recording])
        try:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not (takes := store.takes(learner, pack.items[0].key)):
                assert window.poll() is None, "the window closed"
                assert time.monotonic() < deadline, "the window saved no take"
                time.sleep(0.5)
            time.sleep(2)  # for any error in drawing the result to reach the log
            assert window.poll() is None, "the window closed"
        finally:
            window.kill()
            window.wait()
    return takes[0]


def main() -> None:
    findings = {each["check"]: each for each in pitchline("doctor", check=False)}
    faults = [each for name, each in findings.items() if each["status"] != "ok" and name not in _HARDWARE]
    assert findings and not faults, faults
    assets = Path(findings["Models"]["found"].partition(" in ")[2])
    assert assets.parent.name == "pitchline_data", f"the models came from {assets}"
    assert [each["pinyin"] for each in pitchline("pinyin", "銀行3号")[0]["syllables"]][1:3] == [
        "hang2",
        "san1",
    ]

    tone = Path("妈 4.wav").absolute()
    record_fourth_tone(tone)
    for text, verdict in (("ma4", "right"), ("ma2", "wrong")):
        assert pitchline("grade", tone, "--text", text)[0]["syllables"][0]["verdict"] == verdict
    drills = read_pack(LESSONS / "english-drills")
    text, reading = drills.items[0].text, drills.path(drills.items[0].recordings[0].file)
    Path("list.tsv").write_text("path\ttext\n" + f"{reading}\t{text}\n" * 30, encoding="utf-8")
    scores = pitchline("grade", "list.tsv", "--lang", "en")  # enough rows to start more processes
    assert len(scores) == 30 and all(each["score"] > 70 and each["template_score"] for each in scores)
    assert pitchline("grade", tone, "--text", "ma4", "--method", "paper")[0]["syllables"][0]["heard"]
    assert (
        pitchline("grade", reading, "--text", text, "--method", "paper")[0]["sentences"][0]["emd"] is not None
    )
    assert pitchline("analyze", reading)[0]["fujisaki"]["accents"]

    if (assets / "kokoro").is_dir():  # the standalone application speaks any text
        for own in ("图书馆的猫睡着了。", "Has the library cat gone to sleep?"):
            assert pitchline("say", own, "--output", "own.wav")[0]["kind"] == "synthetic"
            assert pitchline("grade", "own.wav", "--text", own)[0]["status"] == "ok"

    book = Workbook()
    for row in (("汉字", "英文"), ("骂", "to scold")):
        book.active.append(row)
    book.save("words.xlsx")
    pitchline("pack", "new", "week", "--lang", "zh", "--from", "words.xlsx")
    Path("more.csv").write_text("漢字,英文\n老師,teacher\n學生,student\n", encoding="big5")
    assert pitchline("pack", "import", "week", "more.csv")[0]["items"][-1]["text"] == "學生"
    pitchline("pack", "export", "week", "week.pitchpack")
    pitchline("pack", "install", "week.pitchpack")
    print("command line: verdicts, scores, the papers' methods and a pack")

    assert take_through_window(read_pack(Path("week")), tone).tones_right == 1
    score = take_through_window(drills, reading).score
    assert score and score > 70
    log = data_home() / "pitchline.log"
    assert not log.exists(), log.read_text(encoding="utf-8")
    print(f"window and worker: a right tone, and a score of {score:.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["PITCHLINE_HOME"] = str(Path(scratch, "home"))
        os.chdir(scratch)
        main()
