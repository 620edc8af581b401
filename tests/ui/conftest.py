import pytest

from rig import virtual_microphone as pulse
from rig.display import use_private_display
from tutor.ui.context import Context
from tutor.ui.kit.translation import install_language
from tutor.ui.main_window import MainWindow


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


@pytest.fixture
def launch(qtbot):
    """Starts the application, after quitting the one that it started before."""
    running = []

    def quit_all():
        while running:
            window = running.pop()
            window.context.close()
            window.hide()
            window.deleteLater()

    def start(first_start=False):
        quit_all()
        window = MainWindow(Context())
        running.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window, timeout=90_000):
            window.show()
            window.activateWindow()
        if not first_start:
            window.context.update_settings(play_model_first=False, demonstration_seen=True)
            window.go_to("practise")
        return window

    yield start
    quit_all()
    install_language("en")


@pytest.fixture
def window(launch):
    window = launch()
    window.resize(1280, 690)
    return window


@pytest.fixture
def context(window):
    return window.context
