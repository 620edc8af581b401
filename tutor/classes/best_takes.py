"""Students' best readings as templates, as in Huang et al."""

from tutor.audio.samples import Samples
from tutor.classes.model import Student
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.packs.bank import add_templates
from tutor.packs.library import is_editable
from tutor.packs.model import Pack

STUDENT_VOICE = "student "


def add_take_as_template(pack: Pack, text: str, student: Student, samples: Samples) -> int:
    """Returns how many sentences gained a template.

    The pack goes out to the whole class, so it gets measurements only: neither the voice nor the name.
    """
    from tutor.english.hearing.listener import measure_templates

    if not is_editable(pack):
        raise PitchlineError(
            say("“{title}” is not one of your own packs. Make a copy of it first.", title=pack.title)
        )
    measured = measure_templates(samples, text, voice=STUDENT_VOICE + student.id[:6], synthetic=False)
    whole = [template for template in measured if all(template.words)]
    if not whole:
        raise PitchlineError(say("No sentence was read in full in this take. Choose another."))
    add_templates(pack, whole)
    return len(whole)
