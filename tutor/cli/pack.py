"""`pitchline pack`: making, describing, checking, sharing and installing packs."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from tutor.cli.class_names import library_pack
from tutor.cli.output import Record, TableRows, add_command, failure, note, progress_bar, report
from tutor.cli.say import add_download_options, get_synthesiser
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.packs import library
from tutor.packs.bank import ADVISED_TEMPLATES, template_counts
from tutor.packs.check import check_pack
from tutor.packs.editions import told_apart
from tutor.packs.folder import blank_pack, read_pack, write_pack
from tutor.packs.importing.decoding import ENCODINGS
from tutor.packs.importing.preview import lessons_from, preview_file
from tutor.packs.installing import Installation, install_pack, restore_edition
from tutor.packs.model import PACK_SUFFIX, Lesson, Pack

_PACK = "a pack's folder or .pitchpack file"
_SOURCE = "a CSV, TSV, XLSX, Anki or text file, or a folder of recordings"
_ITEM_HEADER = ("Pack", "Lesson", "Text", "Reading", "Meaning", "Templates")
_SUMMARY_HEADER = ("Pack", "Language", "Items", "Path")
_SUMMARY_KEYS = ("lang", "count", "saved")  # those that follow the pack's name
_OUTCOMES = {
    "new": "Installed.",
    "beside": "Installed beside another pack of its id or title, which stays.",
    "replaced": "Replaces the earlier edition. `pack restore` brings that back.",
    "unchanged": "It is here already.",
    "own": "Your own edition stays in use. --keep-both installs this one beside it.",
    "restored": "Back in use. `pack restore` returns to the other edition.",
}


def add_options(group: argparse.ArgumentParser) -> None:
    actions = group.add_subparsers(title="commands", metavar="COMMAND", required=True)

    new = add_command(actions, "new", _new, "start a pack, from a word list or a text")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--lang", choices=["zh", "en"], required=True)
    new.add_argument("--from", dest="source", type=Path, metavar="FILE", help=_SOURCE)
    new.add_argument("--title", help="by default the folder's name")

    add = add_command(actions, "import", _import, "add lessons to a pack, from a word list or a text")
    add.add_argument("folder", type=Path, metavar="DIR")
    add.add_argument("source", type=Path, metavar="FILE", help=_SOURCE)
    add.add_argument("--preview", action="store_true", help="show what would be added, and change nothing")

    for parser in (new, add):
        parser.add_argument("--encoding", choices=list(ENCODINGS), help="for a file too short to tell")

    show = add_command(actions, "show", _show, "describe packs")
    check = add_command(actions, "check", _check, "report what is wrong with packs")
    install = add_command(
        actions, "install", _install, "add packs to the window's lessons, in place of earlier editions"
    )
    for parser in (show, check, install):
        parser.add_argument("packs", nargs="+", metavar="PACK", help=_PACK)
    install.set_defaults(choice="usual")
    choose = partial(install.add_mutually_exclusive_group().add_argument, dest="choice", action="store_const")
    choose("--keep-both", const="keep both", help="install it beside its earlier edition")
    choose(
        "--replace", const="replace", help="replace the installed pack of its id, whatever items they share"
    )

    restore = add_command(actions, "restore", _restore, "go back to an installed pack's earlier edition")
    restore.add_argument("pack", metavar="NAME", help="as `pack list` shows it")
    restore.add_argument(
        "--back", type=int, default=1, metavar="N", help="how many editions to go back; by default one"
    )
    for parser in (install, restore):
        parser.add_argument("--preview", action="store_true", help="show what would change; change nothing")

    add_command(actions, "list", _list, "list the packs on this computer")

    export = add_command(actions, "export", _export, "write one .pitchpack file with all audio and templates")
    export.add_argument("pack", metavar="PACK", help=_PACK)
    export.add_argument(
        "output", type=Path, nargs="?", metavar="FILE", help="by default NAME.pitchpack, here"
    )

    templates = add_command(
        actions, "templates", _templates, "synthesise templates for a pack's English texts"
    )
    templates.add_argument("folder", type=Path, metavar="DIR")
    add_download_options(templates)


def _each(
    args: argparse.Namespace,
    names: list[str],
    action: Callable[[Path], Record],
    header: tuple[str, ...],
    rows_of: TableRows,
) -> int:
    def record(name: str) -> Record:
        try:
            return {"path": name} | action(Path(name))
        except PitchlineError as error:
            return failure(error, path=name)

    return report(map(record, names), args.json, header, rows_of)


def _described(pack: Pack) -> Record:
    return {
        "title": pack.title,
        "status": "ok",
        "lang": pack.lang,
        "author": pack.author,
        "licence": pack.licence,
        "strictness": pack.strictness,
        "sounds": pack.sounds,
        "items": [
            {
                "text": item.text,
                "meaning": item.meaning,
                "templates": min(template_counts(pack, item, keep=False), default=0),
                "reading": item.reading,
                "note": item.note,
                "lesson": lesson.title,
            }
            for lesson, item in pack.entries()
        ],
    }


def _item_rows(record: Record) -> Iterator[tuple[object, ...]]:
    yield f"{record['title']} ({record['lang']})", "", "", "", "", ""
    lesson = None
    for item in record["items"]:
        title, lesson = "" if item["lesson"] == lesson else item["lesson"], item["lesson"]
        yield "", title, item["text"], item["reading"], item["meaning"], item["templates"]


def _summary(pack: Pack, path: Path | None) -> Record:
    return {
        "title": pack.title,
        "status": "ok",
        "lang": pack.lang,
        "count": len(pack.items),
        "saved": str(path),
    }


def _row_of(*keys: str) -> TableRows:
    return lambda record: [tuple(record[key] for key in keys)]


def _imported(pack: Pack, args: argparse.Namespace, *, save: bool = True) -> Record:
    """Rows that can't be used are left out and named; the others are saved all the same."""
    preview = preview_file(args.source, pack.lang, encoding=args.encoding)
    place = "{path}, line {line}: {problem}"
    faults = [
        place.format(path=args.source, line=r.line, problem=r.problem) for r in preview.rows if r.problem
    ]
    for row in (row for row in preview.rows if row.notice):
        note(place.format(path=args.source, line=row.line, problem=row.notice))
    if len(faults) == len(preview.rows):
        raise PitchlineError(say("No row could be imported. {fault}", fault=faults[0]))
    if not save:
        preview = replace(preview, rows=tuple(replace(row, audio=()) for row in preview.rows))
    with progress_bar("Copying recordings", not args.json) as progress:
        lessons, unreadable = lessons_from(preview, pack, progress)
    if save:
        pack = write_pack(replace(pack, lessons=(*pack.lessons, *lessons)))
    record = _described(pack if save else replace(pack, lessons=lessons))
    if faults := faults + [str(fault) for fault in unreadable]:
        count = sum(len(lesson.items) for lesson in lessons)
        message = "\n".join([f"{count} items were taken. These were left out:", *faults])
        return record | {"status": "error", "message": message}
    return record


def _new(args: argparse.Namespace) -> int:
    def start(folder: Path) -> Record:
        pack = blank_pack(folder, args.title or folder.resolve().name, args.lang)
        if args.source:
            return _imported(pack, args)
        return _described(write_pack(replace(pack, lessons=(Lesson("Lesson 1"),))))

    return _each(args, [str(args.folder)], start, _ITEM_HEADER, _item_rows)


def _import(args: argparse.Namespace) -> int:
    def add(folder: Path) -> Record:
        return _imported(read_pack(folder), args, save=not args.preview)

    return _each(args, [str(args.folder)], add, _ITEM_HEADER, _item_rows)


def _show(args: argparse.Namespace) -> int:
    def show(path: Path) -> Record:
        with library.opened_pack(path) as pack:
            return _described(pack)

    return _each(args, args.packs, show, _ITEM_HEADER, _item_rows)


def _check(args: argparse.Namespace) -> int:
    def check(path: Path) -> Record:
        with library.opened_pack(path) as pack, progress_bar("Checking", not args.json) as progress:
            problems = check_pack(pack, path / "pack.toml" if path.is_dir() else path, progress)
        listed = [{"severity": problem.severity, "message": str(problem.message)} for problem in problems]
        record = {"title": pack.title, "status": "ok", "lang": pack.lang, "problems": listed}
        if any(problem.severity == "error" for problem in problems):
            return record | {"status": "error", "message": "\n".join(each["message"] for each in listed)}
        return record

    def rows(record: Record) -> list[tuple[object, ...]]:
        found = [(record["title"], each["severity"], each["message"]) for each in record["problems"]]
        return [*found] or [(record["title"], "ok", "Nothing is wrong.")]

    return _each(args, args.packs, check, ("Pack", "Result", "Detail"), rows)


def _listed(pack: Pack, names: dict[str, str]) -> Record:
    return _summary(pack, pack.folder) | {
        "name": names.get(pack.slot, pack.title),
        "earlier_editions": len(library.earlier_editions(pack)),
    }


def _names() -> dict[str, str]:
    packs = library.available_packs()
    return dict(zip((pack.slot for pack in packs), told_apart(pack.title for pack in packs), strict=True))


def _report_installations(
    args: argparse.Namespace, names: list[str], action: Callable[[str], Installation], first_key: str
) -> int:
    def record(name: str) -> Record:
        try:
            done = action(name)
        except PitchlineError as error:
            return failure(error, **{first_key: name})
        changes = None if done.outcome == "beside" else done.changes
        lines = [_OUTCOMES[done.outcome], *map(str, changes.lines() if changes else ())]
        facts = {
            "outcome": done.outcome,
            "preview": args.preview,
            "changes": changes and asdict(changes),
            "summary": "\n".join(lines),
        }
        unsaved = {"saved": None} if args.preview else {}
        return {first_key: name} | _listed(done.pack, _names()) | facts | unsaved

    header = (*_SUMMARY_HEADER, "Preview: nothing was changed" if args.preview else "Result")
    return report(map(record, names), args.json, header, _row_of("name", *_SUMMARY_KEYS, "summary"))


def _install(args: argparse.Namespace) -> int:
    def install(name: str) -> Installation:
        return install_pack(Path(name), args.choice, preview=args.preview)

    return _report_installations(args, args.packs, install, "path")


def _restore(args: argparse.Namespace) -> int:
    def restore(name: str) -> Installation:
        earlier = library.earlier_editions(library_pack(name))
        if not 1 <= args.back <= len(earlier):
            raise PitchlineError(
                say(
                    "There is no such edition of “{title}”. Earlier editions kept: {count}.",
                    title=name,
                    count=len(earlier),
                )
            )
        return restore_edition(earlier[args.back - 1], preview=args.preview)

    return _report_installations(args, [args.pack], restore, "name")


def _list(args: argparse.Namespace) -> int:
    names = _names()
    records = [_listed(pack, names) for pack in library.available_packs()]
    records += [failure(PitchlineError(reason), title="?") for reason in library.unreadable_packs()]
    row = _row_of("name", *_SUMMARY_KEYS, "earlier_editions")
    return report(records, args.json, (*_SUMMARY_HEADER, "Earlier editions"), row)


def _export(args: argparse.Namespace) -> int:
    def export(path: Path) -> Record:
        with library.opened_pack(path) as pack:
            name = path.stem if path.suffix == PACK_SUFFIX else pack.path("").resolve().name
            output = args.output or Path(name + PACK_SUFFIX)
            library.export_pack(pack, output)
            return _summary(pack, output)

    if args.output and args.output.suffix != PACK_SUFFIX:
        args.wrong_call(f"the file's name must end in {PACK_SUFFIX}")
    return _each(args, [args.pack], export, _SUMMARY_HEADER, _row_of("title", *_SUMMARY_KEYS))


def _synthesised(args: argparse.Namespace, folder: Path) -> Record:
    from tutor.packs.synthetic import add_synthetic_readings

    pack = read_pack(folder)
    if pack.lang != "en":
        raise PitchlineError(say("Templates are for English packs. Mandarin needs none."))
    get_synthesiser(args)
    for item in dict.fromkeys(pack.items):
        if min(template_counts(pack, item), default=ADVISED_TEMPLATES) < ADVISED_TEMPLATES:
            with progress_bar("Synthesising") as progress:
                voiced = add_synthetic_readings(pack, item, progress=progress)
            lessons = (
                replace(
                    lesson,
                    items=tuple(
                        replace(each, recordings=voiced.recordings) if each == item else each
                        for each in lesson.items
                    ),
                )
                for lesson in pack.lessons
            )
            pack = write_pack(replace(pack, lessons=tuple(lessons)))
    return _described(pack)


def _templates(args: argparse.Namespace) -> int:
    return _each(args, [str(args.folder)], partial(_synthesised, args), _ITEM_HEADER, _item_rows)
