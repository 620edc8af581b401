"""How to make the initial or the final that was wanted, given what was heard in its place."""

from tutor.mandarin.text.contrasts import contrast
from tutor.mandarin.text.spelling import is_erhua
from tutor.messages import Message, say

_ASPIRATED = {"b": "p", "d": "t", "g": "k", "z": "c", "zh": "ch", "j": "q"}
# Each row is one manner, made at the teeth, behind the ridge, and at the palate.
_SIBILANTS = (("z", "zh", "j"), ("c", "ch", "q"), ("s", "sh", "x"))
_TEETH, _RIDGE, _PALATE = range(3)
_MOVE = {
    (_TEETH, _RIDGE): say(
        "bring the tip of your tongue forward, to just behind your front teeth. Don't curl it back."
    ),
    (_TEETH, _PALATE): say(
        "put the tip of your tongue just behind your front teeth, with its middle low. No “ee” follows."
    ),
    (_RIDGE, _TEETH): say("lift the tip of your tongue further back, past the ridge behind your top teeth."),
    (_RIDGE, _PALATE): say(
        "lift the tip of your tongue to just past the ridge behind your top teeth. No “ee” follows."
    ),
    (_PALATE, _TEETH): say(
        "rest the tip of your tongue behind your bottom teeth, and raise its middle as for “ee”."
    ),
    (_PALATE, _RIDGE): say(
        "keep the tip of your tongue down behind your bottom teeth, and raise its middle as for “ee”. "
        "Don't curl it back."
    ),
}
_NO_TOUCH = say(
    "say the “s” of “measure”, with the tip of your tongue lifted and drawn back, touching nothing."
)
_INSTEAD_OF_INITIAL = {
    **{
        (aspirated, plain): say("let out a strong puff of air before the vowel. Feel it on your hand.")
        for plain, aspirated in _ASPIRATED.items()
    },
    **{
        pair: say("go straight into the vowel, with no puff of air. Your hand should feel almost none.")
        for pair in _ASPIRATED.items()
    },
    **{(row[wanted], row[heard]): how for row in _SIBILANTS for (wanted, heard), how in _MOVE.items()},
    ("n", "l"): say("press your tongue behind your top teeth and hum through your nose, as in “no”."),
    ("l", "n"): say("let the air flow round the sides of your tongue, and none through your nose."),
    ("l", "r"): say("press the tip of your tongue just behind your top teeth. Don't curl it back."),
    ("r", "l"): _NO_TOUCH,
    ("r", "n"): _NO_TOUCH,
    ("f", "h"): say("rest your top teeth on your lower lip, and blow between them."),
    ("h", "f"): say("keep your lip away from your teeth, and breathe out over the back of your tongue."),
}
_INITIALS = {
    "b": say("close your lips, and open them with no puff of air, like the “p” of “spin”."),
    "p": say("close your lips, and open them with a strong puff of air, as in “pie”."),
    "m": say("close your lips and hum, as in “me”."),
    "f": _INSTEAD_OF_INITIAL["f", "h"],
    "d": say("tap your tongue behind your top teeth with no puff of air, like the “t” of “stop”."),
    "t": say("tap your tongue behind your top teeth with a strong puff of air, as in “top”."),
    "n": _INSTEAD_OF_INITIAL["n", "l"],
    "l": say("touch the tip of your tongue just behind your top teeth, as in “leaf”."),
    "g": say("use the back of your tongue with no puff of air, like the “k” of “skip”."),
    "k": say("use the back of your tongue with a strong puff of air, as in “kite”."),
    "h": say("breathe out over the raised back of your tongue, a little rougher than in “hat”."),
    "j": say("say the “j” of “jeep” with the tip of your tongue down behind your bottom teeth."),
    "q": say(
        "say the “ch” of “cheese” with the tip of your tongue down behind your bottom teeth, "
        "and a strong puff of air."
    ),
    "x": say("say the “sh” of “sheep” with the tip of your tongue down behind your bottom teeth."),
    "zh": say("say the “j” of “jerk” with the tip of your tongue lifted and drawn back."),
    "ch": say(
        "say the “ch” of “church” with the tip of your tongue lifted and drawn back, "
        "and a strong puff of air."
    ),
    "sh": say("say the “sh” of “shirt” with the tip of your tongue lifted and drawn back."),
    "r": _NO_TOUCH,
    "z": say("say the “ds” of “kids”, with no puff of air."),
    "c": say("say the “ts” of “cats”, with a strong puff of air."),
    "s": say("hiss with the tip of your tongue just behind your front teeth, as in “sun”."),
}

_SIMPLE_FINALS = {
    "": say("keep your tongue where the consonant put it, and add your voice. It is not “ee”."),
    "a": say("open wide and say “ah”, as in “father”."),
    "o": say("say “aw”, as in “law”, with rounded lips."),
    "e": say("say “uh” far back in your mouth, with your lips unrounded."),
    "ê": say("say “eh”, as in “yes”."),
    "ai": say("slide from “ah” to “ee”, as in “eye”."),
    "ei": say("slide from “eh” to “ee”, as in “day”."),
    "ao": say("open wide for “ah” and slide to “oo”, as in “cow”."),
    "ou": say("slide from “oh” to “oo”, as in “go”, without opening wide."),
    "an": say("say “ah” at the front of your mouth, and end with your tongue behind your top teeth."),
    "ên": say("say “en”, as in “pen”."),
    "en": say("say “un”, as at the end of “taken”."),
    "ang": say("say “ah” at the back of your mouth, and end with the “ng” of “song”."),
    "eng": say("say “ung”, as in “lung”."),
    "ong": say("say the “oo” of “book”, and end with the “ng” of “song”."),
    "er": say("curl the tip of your tongue up as you say the vowel, as in an American “are”."),
    "i": say("spread your lips and say “ee”, as in “see”."),
    "in": say("say “een”, as in “seen”."),
    "ing": say("say “ee”, and end with the “ng” of “sing”."),
    "u": say("round your lips tightly and say “oo”, with your tongue pulled back."),
    "v": say("say “ee”, and round your lips tightly without moving your tongue."),
    "vn": say("say “een”, as in “seen”, with your lips tightly rounded."),
}
# The rest begin with a glide. What follows it is not always what is spelled.
_AFTER_GLIDE = {"ie": "ê", "ve": "ê", "ian": "ên", "van": "ên", "iu": "ou", "ui": "ei", "un": "en"}
_FRONT_NASAL = say("end with the tip of your tongue pressed behind your top teeth, as in “thin”.")
_BACK_NASAL = say("keep the tip of your tongue down and end with its back raised, as in “song”.")
_INSTEAD_OF_FINAL = {
    ("v", "u"): say("push your tongue forward as for “ee”, and keep your lips rounded."),
    ("u", "v"): say("pull your tongue back as for “oo”, and keep your lips rounded."),
    ("ou", "uo"): say("start on “oh” and close your lips to “oo”, as in “go”. The “oo” comes last."),
    ("uo", "ou"): say("start with your lips tight for “oo”, and open them to “aw”. The “oo” comes first."),
    **{
        pair: say("round your lips tightly from the start, with your tongue as for “ee”.")
        for pair in (("v", "i"), ("ve", "ie"), ("van", "ian"), ("vn", "in"))
    },
    **{
        pair: say("spread your lips as in a smile. Don't round them.")
        for pair in (("i", "v"), ("ie", "ve"), ("ian", "van"), ("in", "vn"))
    },
    **dict.fromkeys((("an", "ang"), ("en", "eng"), ("in", "ing"), ("uan", "uang")), _FRONT_NASAL),
    **dict.fromkeys((("ang", "an"), ("eng", "en"), ("ing", "in"), ("uang", "uan")), _BACK_NASAL),
    # -ong, -iong and -ün are described in full, since a new ending would leave the vowel wrong.
    **dict.fromkeys((("un", "ong"), ("un", "ueng")), _FRONT_NASAL),
    ("ueng", "un"): _BACK_NASAL,
}


def _final(final: str) -> Message:
    if final in _SIMPLE_FINALS:
        return _SIMPLE_FINALS[final]
    rest = _SIMPLE_FINALS[_AFTER_GLIDE.get(final, final[1:])]
    return {
        "i": say("begin with a quick “ee”, then {rest}", rest=rest),
        "u": say("begin with a quick “oo”, then {rest}", rest=rest),
        "v": say("begin with a quick “ee” through rounded lips, then {rest}", rest=rest),
    }[final[0]]


def _final_before_r(final: str, heard: str) -> Message | None:
    """Erhua takes the place of a nasal ending, so the usual advice on one would be false."""
    if final.endswith("ng"):
        return say("let the vowel sound through your nose as you curl your tongue up.")
    if final.endswith("n") and heard.endswith("ng"):
        return say("go from the vowel straight to a curled tongue, with no air through your nose.")
    return None


def sound_advice(wanted: str, heard: str, *, zhuyin: bool = False) -> Message:
    """For two toneless syllables, as `Syllable.base` spells them."""
    found = contrast(wanted, heard)
    if found.part == "final":
        before_r = _final_before_r(found.wanted, found.heard) if is_erhua(wanted) else None
        how = before_r or _INSTEAD_OF_FINAL.get(found[1:]) or _final(found.wanted)
    elif found.wanted:
        how = _INSTEAD_OF_INITIAL.get(found[1:]) or _INITIALS[found.wanted]
    else:
        return say("Start straight on the vowel, with no consonant before it.")
    return say("For {sound}, {how}", sound=found.spelled(zhuyin=zhuyin)[0], how=how)
