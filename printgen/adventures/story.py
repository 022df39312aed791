"""An adventure as it is written: by a family, or in the library."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from printgen.core import limits
from printgen.core.fitting import Need, Topic
from printgen.core.game import Task
from printgen.core.model import Icon, Model, Name, Names, Spelled, Text, as_list

_MOST_NEEDS = 4
_LONGEST_MINUTES = 600
_ONE_OR_MORE = BeforeValidator(
    lambda typed: [typed] if isinstance(typed, str) else typed, json_schema_input_type=Name | list[Name]
)


class StoryTask(Task):
    id: Name | None = None
    """A name that stays the same in every language."""
    needs: Annotated[
        tuple[Annotated[Need, Spelled()], ...], Field(max_length=_MOST_NEEDS), BeforeValidator(as_list)
    ] = ()
    """What it calls for, in place of an attribute and a difficulty. It is then fitted to the party."""
    about: Annotated[
        tuple[Annotated[Topic, Spelled()], ...], Field(max_length=_MOST_NEEDS), BeforeValidator(as_list)
    ] = ()
    """With `needs`: what it has to do with, so that skills in that help too."""
    success: Text = ""
    """What happens when it works."""
    fail: Text = ""
    """What happens instead."""
    together: Text = ""
    """What the children do at the table, in a task that takes all of them."""
    alone: Text = ""
    """The same, for a child who is playing alone."""
    late: Text = ""
    """What happens when it is done too slowly. With `needs`, Rocket House rolls it on two axes."""
    ending: Text = ""
    """For one side of a choice: what to add to the ending if the children chose it."""


class Scene(Model):
    id: Name | None = None
    """A name that stays the same in every language."""
    name: Name
    """What the scene is called."""
    read: Text = ""
    """What to read aloud. {heroes} stands for everybody's names, and {hero} for one."""
    notes: Text = ""
    """For the grown-up only."""
    icon: Icon = "📖"
    """The scene's picture."""
    picture: Text | None = None
    """A photo or a scanned drawing, in place of the icon."""
    place: Name | None = None
    """One of the bundled places, to draw on the map."""
    cast: Names = ()
    """Those of the bundled cast whom the heroes meet."""
    choice: Text = ""
    """A question to ask. The children then try just one of the scene's tasks."""
    reward: Annotated[tuple[Name, ...], Field(max_length=limits.TASKS), _ONE_OR_MORE] = ()
    """The name of a card from `decks` that the heroes win here, or a list of them."""
    system: Name | None = None
    """The game for tasks that don't name their own."""
    tasks: Annotated[tuple[StoryTask, ...], Field(max_length=limits.TASKS)] = ()
    """What the children can try."""


Scenes = Annotated[tuple[Scene, ...], Field(max_length=limits.SCENES)]


class Reward(Model):
    name: Name
    """The title that each hero earns."""
    icon: Icon = "🏅"
    """Its picture."""
    text: Text = ""
    """What the heroes are given."""


class Story(Model):
    id: Name | None = None
    """An adventure from the library, or `random`."""
    world: Name | None = None
    """Where it happens. With no scenes, an adventure is rolled from this world."""
    title: Name | None = None
    """What it is called."""
    icon: Icon = "🗺️"
    """Its picture."""
    minutes: Annotated[int, Field(ge=1, le=_LONGEST_MINUTES)] | None = None
    """About how long it takes."""
    summary: Text = ""
    """The plot, for the grown-up."""
    cast: Annotated[dict[Name, Name], Field(max_length=limits.KEYS)] = Field(default_factory=dict)
    """Names for the stand-ups of the cast, in place of their usual ones."""
    scenes: Scenes = ()
    """The story, scene by scene."""
    ending: Text = ""
    """What to read aloud last."""
    reward: Reward | None = None
    """Something to keep."""


def _just_its_id(typed: Any) -> Any:
    return {"id": typed} if isinstance(typed, str) else typed


ChosenStory = Annotated[Story, BeforeValidator(_just_its_id, json_schema_input_type=Name | Story)]
