"""The options that the lab's commands share."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Collection


def parser_for(
    description: str | None, parts: Collection[str] = (), *, budget: bool = False
) -> ArgumentParser:
    def part(name: str) -> str:
        if name not in parts:
            raise ArgumentTypeError(f"choose from {', '.join(parts)}")
        return name

    def share(text: str) -> float:
        if not 0 < float(text) <= 1:
            raise ArgumentTypeError("give a share above 0, up to 1")
        return float(text)

    parser = ArgumentParser(description=description, formatter_class=RawDescriptionHelpFormatter)
    if parts:
        parser.add_argument("parts", nargs="*", type=part, default=list(parts), help=", ".join(parts))
    if budget:
        what = "the share of the recordings, and of any training, to use; try 0.05"
        parser.add_argument("--budget", type=share, default=1.0, help=what)
    return parser
