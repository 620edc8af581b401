"""The frame around the pages: the side bar, one line for news, and files dropped on the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.messages import Message
from tutor.packs.model import MANIFEST, PACK_SUFFIX, Pack
from tutor.ui.context import Context, Entry
from tutor.ui.editor.installer import Installer
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, column, confirm, holding, row
from tutor.ui.learn.first_start import FirstStartPage
from tutor.ui.pages import build_page
from tutor.ui.sidebar import SideBar


class MainWindow(QWidget):
    notice: Notice

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.current = "practise"
        self._pages: dict[str, Any] = {}
        self._content: QWidget | None = None
        self._trouble: Message | None = None
        self._may_lose_work = self._retry_offered = False
        self.setWindowTitle("Pitchline")
        self.setAcceptDrops(True)
        self._frame = column()
        self.setLayout(self._frame)
        self.setMinimumSize(800, 600)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 780)))
        self.restoreGeometry(context.settings.geometry)
        self._rebuild()
        self._installer = Installer(context, self, lambda: self.notice, self._open_pack)
        # Queued, because the widget that caused the change is among those that get deleted.
        context.learner_changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        context.interface_changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        context.trouble.connect(self._show_trouble)
        context.progress_changed.connect(self._forget_solved_trouble)
        context.practise.connect(self._practise)
        context.demonstrate.connect(self._demonstrate)
        context.deleting.connect(self._wait_for_store)
        context.open_files.connect(self.open_files)
        if context.current.startup_trouble:
            self._show_trouble(context.current.startup_trouble)

    def page(self, name: str) -> Any:
        """Each page is built when it is first asked for."""
        if name not in self._pages:
            self._pages[name] = build_page(name, self.context)
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def go_to(self, name: str) -> None:
        if self.context.settings.language is None:
            self.first_start.finish(name)
            return
        if name != self.current:
            self.context.player.stop()
        self.current = name
        self._stack.setCurrentWidget(self.page(name))
        self.sidebar.mark(name)
        self.sidebar.show()
        self.page(name).setFocus()

    def open_files(self, paths: Sequence[Path]) -> None:
        """Packs are installed. Hand-ins, word lists and recordings each go to the page that takes them."""
        self._installer.install(filter(_is_pack, paths))
        if others := [path for path in paths if not _is_pack(path)]:
            self._hand_to_a_page(others)

    def _hand_to_a_page(self, paths: list[Path]) -> None:
        from tutor.classes.hand_in import HAND_IN_SUFFIX
        from tutor.packs.importing.tables import TABLE_SUFFIXES

        if any(path.is_dir() or path.suffix.lower() == HAND_IN_SUFFIX for path in paths):
            self.go_to("classes")
            self.page("classes").add_files(paths)
        elif paths[0].suffix.lower() in TABLE_SUFFIXES:
            self.go_to("packs")
            (self.page("packs").editor or self.page("packs")).add_files(paths)
        else:
            self.go_to("review" if self.current == "review" and self.page("review").running else "practise")
            self.page(self.current).practice.open_recording(paths[0])
            if len(paths) > 1:
                self.notice.tell(
                    tr("Only the first recording was opened. To grade many at once, drop them on Classes.")
                )

    def _open_pack(self, pack: Pack) -> None:
        if self.context.settings.language is None:
            self.first_start.languages[pack.lang].setChecked(True)
        self.go_to("practise")
        self.page("practise").open_pack(pack.slot)

    def _rebuild(self) -> None:
        """For another learner or language. A page with work that it could not save is carried over."""
        self._pages = {name: page for name, page in self._pages.items() if not page.close()}
        trouble = self._trouble if self._trouble and self.notice.kind == "error" else None
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        self._stack = QStackedWidget()
        for page in self._pages.values():
            self._stack.addWidget(page)
        self.notice = Notice(closable=True)
        self.sidebar = SideBar(self.context)
        self.sidebar.chosen.connect(self.go_to)
        self._content = holding(
            row(self.sidebar, (column(self.notice, self._stack, spacing=0), 1), spacing=0)
        )
        self._frame.addWidget(self._content)
        if self.context.settings.language is None:
            self.first_start = FirstStartPage(self.context)
            self.first_start.finished.connect(self.go_to)
            self._stack.setCurrentIndex(self._stack.addWidget(self.first_start))
            self.sidebar.hide()
            self.first_start.setFocus()
        else:
            self.go_to(self.current)
        if trouble:
            self._show_trouble(trouble)

    def _practise(self, entries: Sequence[Entry], index: int) -> None:
        if entries:
            self.page("practise").show_entries(entries, index)
        self.go_to("practise")

    def _demonstrate(self) -> None:
        self.go_to("practise")
        self.page("practise").opening.demonstrate()

    def _wait_for_store(self, deleting: bool) -> None:
        self.setEnabled(not deleting)
        if deleting:
            self.notice.tell(tr("Deleting…"))
        else:
            self.notice.clear()

    def _show_trouble(self, message: Message) -> None:
        self._trouble, self._retry_offered = message, self.context.current.has_unsaved
        retry = (tr("Try again"), self.context.save_unsaved) if self._retry_offered else None
        self.notice.tell(translated(message), "error", retry)

    def _forget_solved_trouble(self) -> None:
        if self._retry_offered and not self.context.current.has_unsaved:
            self._retry_offered = False
            self.notice.tell(tr("Your takes are saved now."), "success")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.update_settings(geometry=bytes(self.saveGeometry().data()))
        self.context.save_unsaved()
        unsaved_pages = [page for page in self._pages.values() if not page.close()]
        if (unsaved_pages or self.context.current.has_unsaved) and not self._may_lose_work:
            event.ignore()
            self.page(self.current).show()
            question = tr("Your latest work could not be saved. Quit and lose it?")
            confirm(self, question, tr("Quit"), self._quit_anyway)

    def _quit_anyway(self) -> None:
        self._may_lose_work = True
        self.close()


def _is_pack(path: Path) -> bool:
    return path.suffix.lower() == PACK_SUFFIX or path.name == MANIFEST or (path / MANIFEST).is_file()
