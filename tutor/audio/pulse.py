"""PulseAudio and PipeWire sources, which PortAudio hides behind one ALSA device."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ALSA_DEVICE = "pulse"


class SoundServer:
    def __init__(self, connection: Any) -> None:
        self._connection = connection

    @classmethod
    def connect(cls) -> SoundServer | None:
        """None on a system without such a server."""
        try:
            import pulsectl
        except ImportError, OSError:
            return None
        connection = pulsectl.Pulse("Pitchline", connect=False)
        try:
            connection.connect(autospawn=False)
        except pulsectl.PulseError:
            connection.close()
            return None
        return cls(connection)

    def microphones(self) -> dict[str, str]:
        """The server's name for each microphone, by the name that people see. The default comes first."""
        default = self._connection.server_info().default_source_name
        sources = sorted(self._connection.source_list(), key=lambda source: source.name != default)
        found: dict[str, str] = {}
        for source in sources:
            if not source.monitor_of_sink_name:
                found[source.name if source.description in found else source.description] = source.name
        return found

    def is_recording_from(self, source: str) -> bool:
        """When a source goes, the server silently moves its streams to another, even to the speakers."""
        import pulsectl

        try:
            index = self._connection.get_source_by_name(source).index
            return all(
                stream.source == index
                for stream in self._connection.source_output_list()
                if stream.proplist.get("application.process.id") == str(os.getpid())
            )
        except pulsectl.PulseError, pulsectl.PulseDisconnected:
            return False

    def close(self) -> None:
        self._connection.close()


@contextmanager
def opening(source: str | None) -> Iterator[None]:
    """Streams opened inside this block record from `source`."""
    if source:
        os.environ["PULSE_SOURCE"] = source
    try:
        yield
    finally:
        if source:
            del os.environ["PULSE_SOURCE"]
