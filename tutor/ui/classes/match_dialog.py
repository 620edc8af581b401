"""The preview of which file is whose and which item it holds, for the teacher to correct."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QTableView, QWidget

from tutor.audio.files import read_audio
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.matching import Match, superseded
from tutor.classes.marking import match_in_class
from tutor.classes.model import Classroom, Student
from tutor.packs.model import Item, Pack
from tutor.ui.context import Context
from tutor.ui.kit.asking import Form, TextForm, wide_choice
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.pack_names import pack_names
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import button, choice, label, row, show_dialog


class MatchDialog(Form):
    """When it is accepted, `pack` and `matches` say what to grade."""

    def __init__(
        self,
        context: Context,
        parent: QWidget,
        intake: Intake,
        classroom: Classroom | None,
        packs: Sequence[Pack],
        pack: Pack,
    ) -> None:
        about = tr(
            "Files that need a look come first. Select one or several to change the student or the item."
        )
        super().__init__(parent, tr("Check the matches"), about, tr("Grade"))
        self._context, self._intake, self._classroom = context, intake, classroom
        self._one_folder = len({each.name.parts[0] for each in intake.arrivals}) == 1
        self.pack = pack
        self.matches: list[Match] = []
        self._order: list[int] = []
        self._superseded: set[int] = set()
        self._students: list[Student] = []
        self._targets: list[tuple[Item, ...]] = []
        titles = zip(pack_names(packs), packs, strict=True)
        self.pack_choice = choice(tr("Pack"), titles, pack, self._match)
        columns = [(tr("File"), 270), (tr("Student"), 160), (tr("Item"), 170), (tr("Note"), 0)]
        self.grid = Grid(context, tr("Files and their matches"), self._cell, columns)
        self.grid.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.student, self.item = wide_choice(tr("Student")), wide_choice(tr("Item"))
        self._listen = button(tr("Listen"), self._play, symbol="play")
        self._count = label(role="muted")
        self._note = label(role="muted", wrap=True)
        self.busy = BusyBar(self.notice)
        self.lay_out(
            row(label(tr("Pack")), (self.pack_choice, 1), None),
            (self.grid, 1),
            self._note,
            row(label(tr("Student")), (self.student, 1), label(tr("Item")), (self.item, 1), self._listen),
            self.busy,
            beside=[self._count],
        )
        self.resize(1110, 620)
        self.grid.selected.connect(self._show_selection)
        self.grid.opened.connect(self._play)
        self.student.activated.connect(self._choose_student)
        self.item.activated.connect(lambda index: self._change(items=self._targets[index]))
        self._match(pack)

    def _match(self, pack: Pack) -> None:
        self.busy.cancel()
        self.confirm.setEnabled(False)
        self.busy.run(
            tr("Matching…"),
            self._context.jobs.in_thread,
            match_in_class,
            *(self._intake.arrivals, self._classroom, pack),
            done=lambda matches: self._show_matches(pack, matches),
            counted=False,
        )

    def _show_matches(self, pack: Pack, matches: list[Match]) -> None:
        self.pack, self.matches = pack, matches
        beaten = superseded(matches)
        self._order = sorted(
            range(len(matches)),
            key=lambda place: (matches[place].usable, not (matches[place].guess or place in beaten)),
        )
        roster = self._classroom.students if self._classroom else ()
        self._students = list(dict.fromkeys([*roster, *(each.student for each in matches if each.student)]))
        self._list_students()
        lessons = (
            [lesson for lesson in pack.lessons if len(lesson.items) > 1] if len(pack.lessons) > 1 else []
        )
        items = tuple({item.key: item for item in pack.items}.values())
        targets = [
            (tr("Leave it out"), ()),
            (tr("The whole list, in one recording"), items),
            *((tr("All of “{lesson}”, in one recording", lesson=each.title), each.items) for each in lessons),
            *((f"{number}. {item.text[:60]}", (item,)) for number, item in enumerate(items, 1)),
        ]
        self._targets = [target for _, target in targets]
        self.item.clear()
        self.item.addItems([text for text, _ in targets])
        self._refresh()
        self.grid.select(0)
        self._show_selection()

    def _list_students(self) -> None:
        self.student.clear()
        self.student.addItems(
            [tr("Leave it out"), *(each.label for each in self._students), tr("A new student…")]
        )

    def _cell(self, line: int, column: int) -> Shown:
        match = self.matches[self._order[line]]
        if column == 0:
            name = match.arrival.name
            return Shown("/".join(name.parts[1:] if self._one_folder else name.parts) or name.name)
        if column == 1:
            return Shown(match.student.label if match.student else "–")
        if column == 2:
            several = (
                tr("{count} takes", count=len(match.items))
                if match.files
                else tr("A list of {count}", count=len(match.items))
            )
            return Shown(several if len(match.items) > 1 else match.items[0].text if match.items else "–")
        note = translated(match.note) if match.note else ""
        if not match.usable:
            return Shown(f"✗ {note or tr('Left out')}", colour="wrong")
        if self._order[line] in self._superseded:
            note = f"{note} {tr('A later file has the same student and item. Both are kept.')}".strip()
        elif not match.guess:
            return Shown(f"✓ {note}", colour="right")
        return Shown(f"? {note}", colour="unsure")

    def _selected(self) -> list[int]:
        return [self._order[line] for line in self.grid.selected_rows()]

    def _show_selection(self) -> None:
        chosen = [self.matches[place] for place in self._selected()]
        readable = [match for match in chosen if not match.arrival.problem]
        self.student.setEnabled(bool(readable))
        self.item.setEnabled(any(not match.arrival.hand_in for match in readable))
        self._listen.setEnabled(len(readable) == 1)
        self._note.setText(translated(chosen[0].note) if len(chosen) == 1 and chosen[0].note else "")
        first = readable[0] if readable else None
        self.student.setCurrentIndex(
            self._students.index(first.student) + 1 if first and first.student else -1
        )
        self.item.setCurrentIndex(
            self._targets.index(first.items) if first and first.items and not first.files else -1
        )

    def _choose_student(self, index: int) -> None:
        if index <= len(self._students):
            self._change(student=self._students[index - 1] if index else None)
        else:
            show_dialog(
                TextForm(self, tr("A new student"), tr("Type the student’s name."), self._add_student)
            )

    def _add_student(self, name: str) -> None:
        self._students.append(Student(name))
        self._list_students()
        self._change(student=self._students[-1])

    def _change(self, **changes: Student | tuple[Item, ...] | None) -> None:
        for place in self._selected():
            match = self.matches[place]
            if not match.arrival.problem and not (match.arrival.hand_in and "items" in changes):
                self.matches[place] = replace(match, note=None, guess=False, **changes)  # type: ignore[arg-type]
        self._refresh()
        self._show_selection()

    def _refresh(self) -> None:
        self._superseded = superseded(self.matches)
        self.grid.show_rows(len(self.matches))
        usable = [match for match in self.matches if match.usable]
        self._count.setText(
            tr(
                "Students: {students} · Takes: {takes} · Guesses: {guesses} · Files left out: {left}",
                students=len({match.student for match in usable}),
                takes=sum(len(match.items) for match in usable),
                guesses=sum(match.guess for match in usable),
                left=len(self.matches) - len(usable),
            )
        )
        self.confirm.setEnabled(bool(usable))

    def _play(self) -> None:
        for match in (self.matches[place] for place in self._selected()[:1]):
            if not match.arrival.problem and (match.files or not match.arrival.hand_in):
                self._context.jobs.in_thread(
                    read_audio,
                    match.files[0] if match.files else match.arrival.path,
                    done=self._context.player.play,
                    failed=self.notice.fail,
                    owner=self,
                )
