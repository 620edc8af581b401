"""The packs on this computer, and the way into the editor."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tutor.classes.hand_in import HAND_IN_SUFFIX
from tutor.packs.importing.preview import ImportPreview
from tutor.packs.library import (
    available_packs,
    copy_pack,
    create_pack,
    earlier_editions,
    is_bundled,
    is_editable,
    remove_pack,
    unreadable_packs,
)
from tutor.packs.model import MANIFEST, PACK_SUFFIX, Pack
from tutor.speech.result import Lang
from tutor.ui.context import Context
from tutor.ui.editor.editor import PackEditor
from tutor.ui.editor.import_dialog import ImportDialog
from tutor.ui.editor.installer import restore
from tutor.ui.editor.pack_actions import ask_to_export, import_actions
from tutor.ui.kit.asking import accept_drops, ask_files, menu_button, told_in
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.pack_names import pack_names
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import day_text, in_interface_language, tr, translated
from tutor.ui.kit.widgets import (
    Card,
    Notice,
    button,
    confirm,
    heading,
    holding,
    label,
    language_options,
    page_layout,
    row,
    show_dialog,
)


class PacksPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._packs: list[Pack] = []
        self._names: list[str] = []
        self.editor: PackEditor | None = None
        self.notice = Notice(closable=True)
        self.busy = BusyBar(self.notice)
        columns = [
            (tr("Title"), 0),
            (tr("First items"), 0),
            (tr("Language"), 100),
            (tr("Items"), 70),
            (tr("Author"), 0),
            (tr("Kind"), 100),
        ]
        self.grid = Grid(context, tr("Packs"), self._cell, columns)
        self.edit = button("", self._edit, symbol="pencil")
        self._export = button(
            tr("Export…"),
            lambda: ask_to_export(context, self._selected(), self.busy, self.notice),
            symbol="export",
        )
        self.editions = menu_button(tr("Restore an edition"), ())
        self.remove = button(tr("Remove"), self._ask_to_remove, "danger")
        starts = [
            button(text, action, "plain" if place else "primary")
            for place, (text, action) in enumerate(import_actions(self, self.open_import))
        ]
        empty = menu_button(
            tr("An empty pack"), [(name, partial(self.start_pack, lang)) for name, lang in language_options()]
        )
        about = tr("Drop a word list, a text or a folder of recordings here, or start from:")
        new = Card(
            heading(tr("Make a pack")),
            label(about, "muted", wrap=True),
            Stacking(row(*starts[:2]), (row(*starts[2:], empty, None), 1)),
        )
        install = button(
            tr("Install a pack…"),
            lambda: ask_files(self, tr("Pitchline pack"), [PACK_SUFFIX], context.open_files.emit),
            symbol="download",
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(
            holding(
                page_layout(
                    tr("Packs"),
                    tr("Lessons to practise and to share. One file carries all that a student needs."),
                    *(
                        new,
                        self.notice,
                        self.busy,
                        (self.grid, 1),
                        row(self.edit, self._export, self.editions, None, self.remove),
                    ),
                    actions=[install],
                )
            )
        )
        accept_drops(self, self.add_files)
        self.grid.selected.connect(self._follow_selection)
        self.grid.opened.connect(self._edit)
        context.packs_changed.connect(self._reload)
        self._reload()

    def add_files(self, paths: Sequence[Path]) -> None:
        first = paths[0]
        if first.suffix.lower() == HAND_IN_SUFFIX or first.name == MANIFEST or (first / MANIFEST).is_file():
            self._context.open_files.emit(list(paths))
        else:
            self.open_import(first)

    def open_import(self, source: Path | str) -> None:
        dialog = ImportDialog(self._context, self, source)
        dialog.chosen.connect(lambda preview: self.start_pack(preview.lang, preview))
        show_dialog(dialog)

    def start_pack(self, lang: Lang, preview: ImportPreview | None = None) -> None:
        with told_in(self.notice):
            editor = self.open_editor(create_pack((preview.title if preview else "") or tr("New pack"), lang))
            editor.add_lessons(preview) if preview else editor.add.click()

    def open_editor(self, pack: Pack) -> PackEditor:
        self.editor = PackEditor(self._context, pack)
        self.editor.closed.connect(self._close_editor)
        self._pages.addWidget(self.editor)
        self._pages.setCurrentWidget(self.editor)
        self.editor.outline.setFocus()
        return self.editor

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.editor and not self.editor.document.save_now():
            event.ignore()

    def _close_editor(self) -> None:
        if editor := self.editor:
            self.editor = None
            self._pages.setCurrentIndex(0)
            self._pages.removeWidget(editor)
            editor.deleteLater()
            self._reload(editor.document.head)
            self.grid.setFocus()

    def _reload(self, wanted: Pack | None = None) -> None:
        if self.editor:
            return
        slots = [
            pack.slot
            for pack in ([wanted] if wanted else [self._packs[place] for place in self.grid.selected_rows()])
        ]
        self._packs = sorted(
            available_packs(),
            key=lambda pack: (not is_editable(pack), is_bundled(pack), pack.title.casefold()),
        )
        self._names = pack_names(self._packs)
        self.grid.show_rows(len(self._packs))
        self.grid.select(next((place for place, pack in enumerate(self._packs) if pack.slot in slots), 0))
        self._follow_selection()
        if problems := unreadable_packs():
            self.notice.tell("\n".join(map(translated, problems[:3])), "error")

    def _selected(self) -> Pack:
        return self._packs[self.grid.selected_row() or 0]

    def _follow_selection(self) -> None:
        pack = self._selected() if self._packs else None
        self.edit.setText(tr("Edit") if pack and is_editable(pack) else tr("Edit a copy"))
        self.remove.setEnabled(pack is not None and not is_bundled(pack))
        earlier = earlier_editions(pack) if pack else []
        self.editions.setEnabled(bool(earlier))
        menu = self.editions.menu()
        menu.clear()
        for edition in earlier:
            action = menu.addAction(_edition_name(edition))
            action.triggered.connect(
                lambda _=False, each=edition: restore(self._context, [each], self.notice)
            )

    def _cell(self, place: int, column: int) -> Shown:
        pack = self._packs[place]
        kind = tr("Yours") if is_editable(pack) else tr("Built in") if is_bundled(pack) else tr("Installed")
        language = next(name for name, lang in language_options() if lang == pack.lang)
        count = sum(len(lesson.items) for lesson in pack.lessons)
        first = " ".join(" · ".join(item.text for _, item in islice(pack.entries(), 5)).split())
        texts = (self._names[place], first[:100], language, str(count), pack.author, kind)
        return Shown(texts[column], colour="muted" if column else "")

    def _edit(self) -> None:
        pack = self._selected()
        if is_editable(pack):
            self.open_editor(pack)
        else:
            title = tr("{title} (copy)", title=in_interface_language(pack.title, pack.title_zh))
            untranslated = replace(pack, title_zh="")
            self.busy.run(
                tr("Copying…"),
                self._context.jobs.in_thread,
                copy_pack,
                untranslated,
                title,
                done=self.open_editor,
                counted=False,
            )

    def _ask_to_remove(self) -> None:
        pack = self._selected()

        def remove() -> None:
            with told_in(self.notice):
                remove_pack(pack)
                self._context.packs_changed.emit()

        question = tr(
            "Remove “{title}” and its recordings? This can't be undone. Learners’ progress stays.",
            title=self._names[self._packs.index(pack)],
        )
        if earlier_editions(pack):
            question += "\n\n" + tr("Its earlier editions are removed too.")
        confirm(self, question, tr("Remove"), remove)


def _edition_name(edition: Pack) -> str:
    installed = datetime.fromtimestamp(edition.path(MANIFEST).stat().st_mtime)
    return tr(
        "Installed on {day} at {time}. Items: {count}",
        day=day_text(installed.date()),
        time=f"{installed:%H:%M}",
        count=len(edition.items),
    )
