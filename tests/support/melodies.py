"""Random pitch tracks for property tests."""

import numpy as np
from hypothesis import strategies as st


@st.composite
def pitch_tracks(draw, longest=700):
    """Wandering, leaping and gappy, from empty to several seconds."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32 - 1)))
    length = draw(st.integers(0, longest))
    wander = np.cumsum(rng.normal(0, draw(st.sampled_from([0, 0.005, 0.02, 0.2])), length))
    hertz = (draw(st.floats(60, 600)) * np.exp(wander)).clip(51, 700)
    silent = np.repeat(rng.random(length) < draw(st.sampled_from([0, 0.3, 0.9, 1])), draw(st.integers(1, 40)))
    return np.where(silent[:length], np.nan, hertz)
