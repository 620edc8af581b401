"""Showing a text in simplified or in traditional characters."""

from functools import cache

from opencc import OpenCC

_converter = cache(OpenCC)


def _is_traditional(text: str) -> bool:
    return bool(_converter("t2s").convert(text) != text)


def to_simplified(text: str) -> str:
    return str(_converter("tw2s").convert(text)) if _is_traditional(text) else text


def to_traditional(text: str) -> str:
    """In Taiwan's forms. A text that is traditional already stays as its author wrote it."""
    return text if _is_traditional(text) else str(_converter("s2tw").convert(text))
