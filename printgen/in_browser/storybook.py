"""The storybook on a phone: the very pages that are printed, shown one scene at a time."""

from dataclasses import replace

from flask import Blueprint, Response, request

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.routes import Exit
from printgen.core.problems import PrintgenError
from printgen.in_browser.grown_up import asked_plan, confined_page, filled
from printgen.web.editor.wording import words

storybook = Blueprint("storybook", __name__)


@storybook.get("/storybook")
def page() -> Response:
    """Tonight's story, for the table that is asked for."""
    from printgen.adventures.pages.storybook import storybook_pages

    plan, table = asked_plan(), request.args.get("table", type=int)
    night = plan.night
    group = next((one for one in night.groups if one.number == table), night.groups[0])
    if not (story := group.adventure):
        raise PrintgenError(words().website.storybook.none)
    pages = storybook_pages(plan.printer, story, story.title or night.title)
    in_largest_type = [("guide", one._replace(sizes=one.sizes[:1])) for one in pages]
    plan = replace(plan, night=replace(night, own_files={}))  # a look's page has no marks to go by
    values = {"plan": plan, "story": story, "ways": _ways(story)}
    return confined_page("storybook.html", filled=filled(plan, in_largest_type), **values)


def _ways(story: FittedAdventure) -> dict[str, object]:
    """Where each scene leads, and the ending for each number of tokens."""
    scenes = []
    for scene in story.scenes:
        sides = [task.name for task in scene.tasks if scene.choice]
        scenes.append({"sides": sides, "exits": list(map(_way_out, scene.exits))})
    most_tokens = story.track.length if story.track else 0
    endings = [_ending_for(story, tokens) for tokens in range(most_tokens + 1)]
    return {"scenes": scenes, "endings": endings}


def _way_out(exit: Exit) -> dict[str, object]:
    return {"scene": exit.scene, "ending": exit.ending}


def _ending_for(story: FittedAdventure, tokens: int) -> str | None:
    for ending in story.endings:
        if ending.at_least is not None and tokens >= ending.at_least:
            return ending.id
    return None
