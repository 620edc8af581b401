"""Finding microphones and speakers. Devices go by name, since their numbers shift on replugging."""

from contextlib import closing
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

from tutor.audio import pulse
from tutor.errors import PitchlineError
from tutor.messages import say

_streams: WeakSet = WeakSet()


@dataclass(frozen=True)
class Device:
    name: str
    index: int
    rate: int
    channels: int
    pulse_source: str | None = None


def portaudio() -> Any:
    """The `sounddevice` module, which starts PortAudio when first imported."""
    try:
        import sounddevice
    except OSError as error:
        raise PitchlineError(
            say(
                "The sound library PortAudio is missing. Install it (libportaudio2 on Debian and Ubuntu) and "
                "start again. You can still open a recording."
            )
        ) from error
    return sounddevice


def started(stream: Any) -> Any:
    """Start a stream, and keep `rescan` from pulling PortAudio from under it."""
    _streams.add(stream)
    try:
        stream.start()
    except portaudio().PortAudioError:
        stream.close()
        raise
    return stream


def rescan() -> None:
    """PortAudio lists devices only when it starts, and restarting it is its one way to look again."""
    if all(stream.closed for stream in _streams):
        portaudio()._terminate()
        portaudio()._initialize()


def microphones() -> list[Device]:
    """The system's default comes first."""
    devices = _devices("input")
    bridge = next((device for device in devices if device.name == pulse.ALSA_DEVICE), None)
    server = pulse.SoundServer.connect() if bridge else None
    if bridge is None or server is None:
        return [device for device in devices if device is not bridge]
    with closing(server):
        return [
            Device(name, bridge.index, bridge.rate, bridge.channels, source)
            for name, source in server.microphones().items()
        ]


def speakers() -> list[Device]:
    """The system's default comes first."""
    return _devices("output")


def find_microphone(name: str | None) -> Device:
    """The microphone of that name, or the default for None. Never a stand-in for one that is missing."""
    for look_again in (False, True):
        if look_again:
            rescan()
        for device in microphones():
            if name in (None, device.name):
                return device
    if name:
        raise PitchlineError(
            say("The microphone “{name}” is not connected. Plug it in, or choose another.", name=name)
        )
    raise PitchlineError(say("No microphone was found. Plug one in and try again, or open a recording."))


def _devices(direction: str) -> list[Device]:
    sounddevice = portaudio()
    interfaces = sounddevice.query_hostapis()
    # Windows lists each device once per interface, and its default one, MME, cuts names short.
    interface = next(
        (interface for interface in interfaces if "WASAPI" in interface["name"]),
        interfaces[max(0, sounddevice.default.hostapi)] if interfaces else None,
    )
    if interface is None:
        return []
    default = interface[f"default_{direction}_device"]
    described = map(
        sounddevice.query_devices, sorted(interface["devices"], key=lambda index: index != default)
    )
    return [
        Device(device["name"], device["index"], round(device["default_samplerate"]), min(2, channels))
        for device in described
        if (channels := device[f"max_{direction}_channels"])
    ]
