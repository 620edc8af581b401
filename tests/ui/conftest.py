import pytest

from tests.support import virtual_microphone as pulse
from tests.support.display import use_private_display


@pytest.fixture(scope="session")
def sound_server():
    if not pulse.is_available():
        yield None
        return
    with pulse.VirtualMicrophone() as server:
        yield server


@pytest.fixture(scope="session")
def qapp_args(sound_server):
    """Every window gets the private display and sound server, never the developer's own."""
    use_private_display()
    return ["pitchline"]


@pytest.fixture
def virtual_microphone(sound_server):
    if sound_server is None:
        pytest.skip("the virtual microphone needs PulseAudio")
    yield sound_server
    sound_server.restore()
