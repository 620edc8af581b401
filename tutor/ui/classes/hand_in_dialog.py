"""The learner chooses a take of each item, and saves them as one file for the teacher."""

from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.classes.hand_in import (
    HAND_IN_SUFFIX,
    LONGEST_NAME,
    best_take,
    hand_in_takes,
    kept_takes,
)
from tutor.classes.intake.file_names import file_name
from tutor.learners.store import Take
from tutor.packs.model import Item, Pack
from tutor.speech.verdicts import VERDICT_SYMBOLS, verdict_name
from tutor.ui.context import Context
from tutor.ui.kit.asking import Form, ask_save, line_box, told_in
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import in_interface_language, tr, translated
from tutor.ui.kit.widgets import button, choice, label, row


class HandInDialog(Form):
    def __init__(self, context: Context, pack: Pack, parent: QWidget | None = None) -> None:
        about = tr(
            "Your best take of each item is chosen. The file holds only your name and these recordings."
        )
        super().__init__(
            parent,
            tr("Hand in “{title}”", title=in_interface_language(pack.title, pack.title_zh)[:60]),
            about,
            tr("Save the file…"),
        )
        self._context, self._pack = context, pack
        self._takes = kept_takes(context.store, context.learner.id, pack)
        self.chosen = {item: best_take(takes) for item, takes in self._takes.items()}
        # The rest of a lesson that was begun is listed too, so that a forgotten item shows.
        begun = [lesson for lesson in pack.lessons if any(item in self._takes for item in lesson.items)]
        self._items = list(dict.fromkeys(item for lesson in begun for item in lesson.items))
        scopes = [(in_interface_language(each.title, each.title_zh)[:40], list(each.items)) for each in begun]
        self.lesson = choice(
            tr("Lesson"), [(tr("All lessons"), self._items), *scopes], None, self._show_items
        )
        self.lesson.setEnabled(len(begun) > 1)
        self.name = line_box(tr("Your name"), tr("As your teacher knows it"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText("" if context.learner.name in ("Me", tr("Me")) else context.learner.name)
        self.grid = Grid(context, tr("Items to hand in"), self._cell, [(tr("Item"), 0), (tr("Take"), 300)])
        self.take = QComboBox()
        self.take.setAccessibleName(tr("The take to hand in"))
        self._listen = button(tr("Listen"), self._play, symbol="play")
        self._count = label(role="muted")
        self.busy = BusyBar(self.notice)
        self.lay_out(
            row(label(tr("Your name")), (self.name, 1), self.lesson),
            (self.grid, 1),
            row(label(tr("For this item")), (self.take, 1), self._listen),
            self.busy,
            beside=[self._count],
        )
        self.resize(660, 560)
        self.grid.selected.connect(self._offer_takes)
        self.grid.opened.connect(self._play)
        self.take.activated.connect(self._choose)
        self._show_items(self._items)
        if not self._takes:
            self.notice.tell(tr("There is nothing to hand in yet. Practise the pack first."))
        elif pack.lang == "zh" and context.settings.sound_check_for(pack) != pack.sounds:
            self.notice.tell(
                tr(
                    "Your settings are more lenient on sounds than this pack, so your teacher may see "
                    "mistakes in takes that are ticked here."
                )
            )

    def submit(self) -> None:
        if not self.name.text().strip():
            self.notice.tell(tr("Type your name, so that your teacher knows whose work this is."), "warning")
            self.name.setFocus()
            return
        name = file_name(self.name.text(), self._pack.title)
        ask_save(self, tr("Pitchline hand-in"), name, HAND_IN_SUFFIX, self.save)

    def save(self, path: Path) -> None:
        self.busy.run(
            tr("Saving…"),
            self._context.jobs.in_thread,
            hand_in_takes,
            *(
                path,
                self.name.text().strip(),
                self._pack,
                self._context.store.database.path,
                self._handed_in,
            ),
            done=lambda _: self.notice.tell(
                tr("Saved to {path}. Send this file to your teacher.", path=path),
                "success",
                (tr("Close"), self.accept),
            ),
            counted=False,
        )

    @property
    def _handed_in(self) -> dict[Item, Take]:
        return {item: self.chosen[item] for item in self._items if item in self.chosen}

    def _show_items(self, items: list[Item]) -> None:
        self._items = items
        self._refresh()
        self.grid.select(0)
        self._offer_takes()

    def _cell(self, place: int, column: int) -> Shown:
        item = self._items[place]
        if column == 0:
            return Shown(item.text)
        if take := self.chosen.get(item):
            return Shown(_described(take), colour=take.outcome)
        return Shown(tr("Left out") if item in self._takes else tr("Not recorded yet"), colour="muted")

    def _offer_takes(self) -> None:
        place = self.grid.selected_row()
        item = None if place is None else self._items[place]
        self.take.clear()
        for take in reversed(self._takes.get(item, ()) if item else ()):
            self.take.addItem(_described(take), take)
        self.take.addItem(tr("Leave it out"), None)
        offered = [self.take.itemData(index) for index in range(self.take.count())]
        self.take.setCurrentIndex(offered.index(self.chosen.get(item) if item else None))
        self.take.setEnabled(len(offered) > 1)
        self._listen.setEnabled(item in self.chosen)

    def _choose(self) -> None:
        for place in self.grid.selected_rows():
            self.chosen.pop(self._items[place], None)
            if take := self.take.currentData():
                self.chosen[self._items[place]] = take
        self._refresh()
        self._offer_takes()

    def _refresh(self) -> None:
        self.grid.show_rows(len(self._items))
        self._count.setText(
            tr("{count} of {total} items", count=len(self._handed_in), total=len(self._items))
        )
        self.confirm.setEnabled(bool(self._handed_in))

    def _play(self) -> None:
        if take := self.take.currentData():
            with told_in(self.notice):
                self._context.player.play(self._context.store.sound(take.id))


def _described(take: Take) -> str:
    grade = translated(verdict_name(take.outcome)) if take.score is None else round(take.score)
    if take.sounds_wrong and not take.tones_wrong:
        grade = tr("wrong sounds")
    when = QLocale().toString(take.time, QLocale.FormatType.ShortFormat)  # type: ignore[call-overload]
    return f"{VERDICT_SYMBOLS[take.outcome]} {grade} · {when}"
