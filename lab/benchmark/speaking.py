"""How long a text waits for its voice."""

import os
import statistics
from collections.abc import Iterator
from pathlib import Path

from lab.benchmark.offline import run
from lab.kokoro import published_model
from tutor.speech.synthesiser_file import download_path

TEXTS = {
    "a Mandarin sentence": (
        "图书馆的猫睡着了。",
        "他昨天买了一辆自行车。",
        "你周末有空吗？",
        "窗外开始下雪了。",
        "我想学做饺子。",
    ),
    "an English sentence": (
        "The library cat is asleep.",
        "Are you free on Sunday?",
        "It began to snow outside.",
    ),
}


def voice_rows(folder: Path) -> Iterator[tuple[str, ...]]:
    os.environ["PITCHLINE_HOME"] = str(folder / "speaking")
    download_path().parent.mkdir(parents=True)
    download_path().symlink_to(published_model())

    def seconds(text: str) -> float:
        return run("-m", "tutor", "say", text, "--output", folder / "said.wav", "--json")[0]

    yield "`pitchline say` on a word of the course, whole process", "", f"{seconds('学校'):.1f} s", "", ""
    for name, texts in TEXTS.items():
        times = list(map(seconds, texts))
        found = f"{statistics.median(times):.1f} s; {max(times):.1f} s; {seconds(texts[0]):.1f} s"
        yield f"The same on {name} of one's own: median; slowest; said again", "3 s", found, "", ""
