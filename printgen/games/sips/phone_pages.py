"""The dice of SIPS, on a phone."""

from printgen.core.dice import REAL_DICE
from printgen.games.sips.rules.stages import STAGES
from printgen.render.flow.page import FlowPage
from printgen.scenario.game_night import GameNight
from printgen.web.site.pages import PhonePages


def phone_pages(night: GameNight) -> PhonePages:
    highest_rank = max(stage.highest_rank for stage in STAGES.values())
    return PhonePages([FlowPage("sips-dice.html", {"dice": REAL_DICE, "highest_rank": highest_rank})], for_index={})
