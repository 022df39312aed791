from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.options import SipsOptions
from printgen.inputs.content import ContentFiles

CONTENT = ContentFiles().model("sips", Sips.content_model)
FIVE = ("smile", "body", "heart", "hands", "feet")
ZOE = {
    "name": "Zoë",
    "attributes": dict(zip(FIVE, (12, 4, 10, 6, 8), strict=True)),
    "skills": {"Animals": 3, "Stories": 2, "Hide": 2},
    "power": {"name": "Talks to dinosaurs", "die": "d10"},
}


def sips(**options):
    return Sips(CONTENT, SipsOptions.model_validate(options))


def zoe(**changes):
    return SipsCharacter.model_validate(ZOE | changes)


def verdicts(findings):
    return [(finding.severity, *finding.at) for finding in findings]
