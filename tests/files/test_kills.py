import os

import pytest

from rig.kills import SCENES, survive_kills
from tests.support.released import RELEASED


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its writers by forking")
@pytest.mark.parametrize("scene", SCENES)
def test_a_kill_at_a_random_moment_loses_nothing_that_was_saved(scene, tmp_path):
    assert survive_kills(scene, 10, tmp_path, earlier=RELEASED / "home" / "progress.sqlite") > 0
