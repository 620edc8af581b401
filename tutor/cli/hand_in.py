"""`pitchline hand-in`: a learner's best take of each item, as one file for the teacher."""

import argparse
from contextlib import closing
from pathlib import Path

from tutor.classes.hand_in import best_take, hand_in_takes, kept_takes
from tutor.cli.class_names import PACK_HELP, one_named, opened_named_pack
from tutor.cli.output import report_keys, runs
from tutor.errors import PitchlineError
from tutor.files.paths import data_home
from tutor.learners.database import FILE_NAME
from tutor.learners.store import Store
from tutor.messages import say


def add_options(parser: argparse.ArgumentParser) -> None:
    runs(parser, _run)
    parser.add_argument("pack", metavar="PACK", help=PACK_HELP)
    parser.add_argument("output", type=Path, metavar="FILE.pitchwork")
    parser.add_argument("--name", required=True, help="as the teacher's roster has it")
    parser.add_argument("--learner", help="whose takes; by default whoever practised last")


def _run(args: argparse.Namespace) -> int:
    with closing(Store(data_home() / FILE_NAME)) as store, opened_named_pack(args.pack) as pack:
        learners = store.learners()
        wanted = args.learner or next(
            (each.name for each in learners if each.id == store.settings().learner), None
        )
        chosen = [one_named(wanted, learners, lambda each: (each.name,))] if wanted else learners[:1]
        takes = kept_takes(store, chosen[0].id, pack) if chosen else {}
        if not takes:
            raise PitchlineError(say("There is nothing to hand in yet. Practise the pack first."))
        best = {item: best_take(own) for item, own in takes.items()}
        hand_in_takes(args.output, args.name, pack, store.database.path, best)
    return report_keys(
        [{"path": str(args.output), "status": "ok", "takes": len(takes)}], args, "path", "takes"
    )
