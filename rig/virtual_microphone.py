"""A private PulseAudio server with a speaker and a microphone that we can speak into."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from tutor.audio.samples import RATE

NAME = "VirtualMicrophone"
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--latency-msec=20"]


def is_available():
    return all(map(shutil.which, ["pulseaudio", "pactl", "pacat"]))


class VirtualMicrophone:
    """As a context manager, it points this process and its children at the private server."""

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="pulse"))
        self._clients = []
        self._outer_server = os.environ.get("PULSE_SERVER")
        os.environ["PULSE_SERVER"] = f"unix:{self._folder}/socket"
        self.start_server()
        return self

    def __exit__(self, *error):
        self.stop_server()
        shutil.rmtree(self._folder)
        del os.environ["PULSE_SERVER"]
        if self._outer_server:
            os.environ["PULSE_SERVER"] = self._outer_server

    def start_server(self):
        modules = [
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
            *(
                f"module-null-sink sink_name={sink} norewinds=1 rate={RATE} format=float32le"
                for sink in ("speaker", "feed")
            ),
        ]
        private = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(self._folder))
        self._server = subprocess.Popen(
            [
                "pulseaudio",
                "-n",
                "--exit-idle-time=300",
                "--use-pid-file=no",
                *(f"--load={m}" for m in modules),
            ],
            env=os.environ | private,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 60
        while subprocess.run(["pactl", "set-default-sink", "speaker"], capture_output=True).returncode:
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.1)
        self.plug_in()

    def stop_server(self):
        self.hush()
        self._server.terminate()
        self._server.wait()
        self._module = None

    def plug_in(self):
        self._module = _pactl(
            "load-module",
            "module-remap-source",
            "master=feed.monitor",
            "source_name=microphone",
            f"source_properties=device.description={NAME}",
        )
        _pactl("set-default-source", "microphone")

    def unplug(self):
        _pactl("unload-module", self._module)
        self._module = None

    def restore(self):
        """Undo whatever a test did."""
        self.hush()
        if self._server.poll() is not None:
            self.start_server()
        elif self._module is None:
            self.plug_in()

    def say(self, samples, into="feed"):
        """Start playing into the microphone, and return at once. Shape (frames, 2) sets each channel."""
        self._clients.append(play_into(into, samples))
        return self._clients[-1]

    def listen_to_speaker(self):
        """Start recording the speaker. Calling the returned function stops, and gives what was played."""
        path = self._folder / "speaker.raw"
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                ["pacat", "--record", "--device=speaker.monitor", "--channels=1", *_RAW], stdout=file
            )
        self._clients.append(recorder)
        while not path.stat().st_size:
            time.sleep(0.02)

        def heard():
            recorder.terminate()
            recorder.wait()
            return np.fromfile(path, "<f4")

        return heard

    def hush(self):
        while self._clients:
            client = self._clients.pop()
            client.kill()
            client.wait()


def play_into(sink, samples):
    with tempfile.TemporaryFile() as file:
        file.write(np.asarray(samples, "<f4").tobytes())
        file.seek(0)
        command = ["pacat", f"--device={sink}", f"--channels={np.ndim(samples)}", *_RAW]
        return subprocess.Popen(command, stdin=file, stderr=subprocess.DEVNULL)


def _pactl(*arguments):
    return subprocess.run(["pactl", *arguments], capture_output=True, text=True, check=True).stdout.strip()
