from printgen.files.content import Content
from printgen.rules.sips import Sips, SipsCharacter, SipsOptions

BOOK = Content().model("sips", Sips.book_model)
FIVE = ("smile", "body", "heart", "hands", "feet")
ZOE = {
    "name": "Zoë",
    "attributes": dict(zip(FIVE, (12, 4, 10, 6, 8), strict=True)),
    "skills": {"Animals": 3, "Stories": 2, "Hide": 2},
    "power": {"name": "Talks to dinosaurs", "die": "d10"},
}


def sips(**options):
    return Sips(BOOK, SipsOptions.model_validate(options))


def zoe(**changes):
    return SipsCharacter.model_validate(ZOE | changes)


def verdicts(findings):
    return [(finding.severity, *finding.at) for finding in findings]
