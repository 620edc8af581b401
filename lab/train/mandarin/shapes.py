"""Contours drawn from the textbook's description of each tone, and from learners' usual mistakes."""

import numpy as np

from tutor.mandarin.text.syllable import NONE_OF_THESE

Knots = tuple[list[float], list[float]]  # places from 0 to 1, and semitones from the register


def draw_shape(rng: np.random.Generator) -> tuple[Knots, tuple[int, ...]]:
    """A contour, and the classes that it may be heard as."""
    between = rng.uniform
    match rng.choice(11, p=np.array([4, 4, 3, 2.5, 0.7, 4, 0.8, 0.8, 0.8, 1, 0.4]) / 22):
        case 0:
            height, unsteadiness = between(2, 8), between(0, 1.2)
            return ([0, 0.2, 0.85, 1], height + unsteadiness * rng.normal(0, [0.7, 0.2, 0.3, 0.6])), (1,)
        case 1:
            start, turn = between(-3.5, 1), between(0.1, 0.5)
            end = start + between(3.5, 9)
            return ([0, turn, between(0.85, 0.99), 1], [start, start - between(-0.5, 2), end, end]), (2,)
        case 2:  # the dipping third
            start, turn = between(-3.5, 0), between(0.3, 0.55)
            low = min(-4, start - between(2.5, 6))
            return (
                [0, turn, turn + between(0.05, 0.2), 1],
                [start, low, low, between(low + 1, start + 2)],
            ), (3,)
        case 3:  # the falling third
            start = between(-4, 0.5)
            low = min(-5, start - between(2, 9))
            return ([0, between(0.4, 0.95), 1], [start, low, low]), (3,)
        case 4:  # the low, level third
            low = between(-8, -4)
            return ([0, 0.3, 1], [low + between(0, 1.5), low, low + between(-1, 0.5)]), (3,)
        case 5:
            top = between(3, 8)
            end = top - between(5, 13)
            return (
                [0, between(0.02, 0.35), between(0.75, 0.99), 1],
                [top + between(-1, 1), top, end, end],
            ), (4,)
        case 6:  # a rise that comes too late
            low = between(-5, -1.5)
            return ([0, between(0.7, 0.85), 1], [low + between(0, 1), low, low + between(1, 2.5)]), (
                NONE_OF_THESE,
                3,
            )
        case 7:  # a fall that hardly leaves the top
            top = between(2, 6)
            return ([0, between(0.05, 0.4), 1], [top, top, top - between(1.3, 2.4)]), (NONE_OF_THESE, 1)
        case 8:  # level, but not high
            height = between(-3.5, -1.2)
            return ([0, 1], [height, height + between(-0.5, 0.5)]), (NONE_OF_THESE,)
        case 9:  # an arch
            top, size, peak = between(0, 6), between(4, 9), between(0.4, 0.6)
            ends = top - size * between(0.85, 1.15, 2)
            return ([0, peak - 0.1, peak + 0.1, 1], [ends[0], top, top, ends[1]]), (NONE_OF_THESE,)
        case _:  # a wobble
            swing = between(2, 4) * rng.choice([-1, 1])
            return (np.linspace(0, 1, 5), between(-2, 2) + swing * np.array([1, -1, 1, -1, 1])), (
                NONE_OF_THESE,
            )
