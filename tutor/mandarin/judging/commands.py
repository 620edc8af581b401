"""Fujisaki commands for tones."""

from tutor.speech.fujisaki import Commands, extract_commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats

# A few syllables can't show the speaker's Fujisaki base, so it is put at this Chao level.
_BASE_LEVEL = 2.5


def tone_commands(hertz: Floats, profile: VoiceProfile) -> Commands:
    return extract_commands(hertz, tonal=True, base_hz=float(profile.from_chao(_BASE_LEVEL)))
