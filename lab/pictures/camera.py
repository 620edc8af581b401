"""A window to photograph, on a private display and sound server, and the command that both tours share."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import product
from pathlib import Path

from PySide6.QtWidgets import QApplication, QDialog, QWidget

from lab.home import scratch_home
from lab.options import parser_for
from lab.paths import REPOSITORY
from lab.waiting import wait, wait_until
from rig.display import use_private_display
from rig.legibility import faults_of
from rig.virtual_microphone import VirtualMicrophone
from tutor.ui.context import Context
from tutor.ui.main_window import MainWindow

Look = tuple[str, str]  # the theme and the interface language


class Camera:
    def __init__(self, context: Context, scratch: Path, size: Sequence[int]) -> None:
        self.context, self.scratch = context, scratch
        self.window = MainWindow(context)
        self.window.resize(*size)
        self.window.show()

    def page(self, name: str) -> QWidget:
        self.window.go_to(name)
        return self.window.page(name)

    def settle(self, ready: Callable[[], object] = lambda: True) -> None:
        """Twice over, since one job may start another, and a contour glides into place."""
        for _ in range(2):
            wait_until(lambda: not self.context.jobs.busy and ready())
            self.context.player.stop()
            wait(0.5)

    @property
    def in_front(self) -> QWidget:
        """The dialog if one is open, and else the window."""
        return next((each for each in self.window.findChildren(QDialog) if each.isVisible()), self.window)


Tour = Callable[[Camera], Iterator[str]]  # it names each screen once it has brought it up


def _photograph(
    tour: Tour, look: Look, folder: Path, only: Collection[str] | None, size: Sequence[int]
) -> None:
    with scratch_home() as scratch, closing(Context()) as context:
        context.update_settings(theme=look[0], interface=look[1], play_model_first=False)
        camera = Camera(context, scratch, size)
        for name in tour(camera):
            camera.settle()
            if only is None or name in only:
                path = folder / f"{name if only else '-'.join([name, *look])}.png"
                camera.in_front.grab().save(str(path))
                print(path, *faults_of(camera.in_front), sep="\n    ")
        camera.window.close()


def main(description: str | None, tour: Tour, in_docs: Mapping[Look, Collection[str]]) -> None:
    parser = parser_for(description)
    parser.add_argument("folder", nargs="?", type=Path, help="keep every screen here, and leave docs/ alone")
    parser.add_argument("--only", nargs=2, metavar=("THEME", "LANGUAGE"), help="for example: dark zh")
    parser.add_argument("--size", nargs=2, type=int, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    options = parser.parse_args()
    folder = options.folder or REPOSITORY / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    looks = dict.fromkeys(product(("light", "dark"), ("en", "zh"))) if options.folder else in_docs
    with VirtualMicrophone():
        use_private_display()
        QApplication([])
        for look, only in looks.items():
            if options.only in (None, list(look)):
                _photograph(tour, look, folder, only, options.size)
