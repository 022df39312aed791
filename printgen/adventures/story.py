"""A story as it is written: by a family, or in the library."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from printgen.core import limits
from printgen.core.fitting import Need, Topic
from printgen.core.game import Task
from printgen.core.model import (
    Icon,
    Model,
    Name,
    Names,
    Speech,
    Spelled,
    Text,
    as_list,
    or_just_its_name,
)

_MOST_NEEDS = 4
_MOST_MOMENTS = 12
_LONGEST_MINUTES = 600
_ONE_OR_MORE = BeforeValidator(
    lambda typed: [typed] if isinstance(typed, str) else typed,
    json_schema_input_type=Name | list[Name],
)

OneNeed = Annotated[Need, Spelled()]
Needs = Annotated[tuple[OneNeed, ...], Field(max_length=_MOST_NEEDS), BeforeValidator(as_list)]
_OneTopic = Annotated[Topic, Spelled()]
Topics = Annotated[tuple[_OneTopic, ...], Field(max_length=_MOST_NEEDS), BeforeValidator(as_list)]


class StoryTask(Task):
    """Something to try, with what happens next."""

    id: Name | None = None
    """A name that stays the same in every language."""
    needs: Needs = ()
    """What it calls for, in place of an attribute and a difficulty. It is fitted to the party."""
    about: Topics = ()
    """With `needs`: what it has to do with, so that skills in that help too."""
    success: Speech = ""
    """What happens when it works."""
    fail: Speech = ""
    """What happens instead."""
    wow: Speech = ""
    """What to add after an especially good roll, in a game that has those."""
    late: Speech = ""
    """What happens when it is done too slowly. With `needs`, Rocket House rolls it on two axes."""
    heroic: Speech = ""
    """What happens when a hero point is spent in place of rolling, in Chop Chop."""
    buy: Speech = ""
    """An offer to pay in place of rolling, in Chop Chop."""
    together: Text = ""
    """What the children do at the table, in a task that takes all of them."""
    alone: Text = ""
    """The same, for a child who is playing alone."""
    then: Name | None = None
    """For one side of a choice: the scene or the ending that it leads to."""
    ending: Speech = ""
    """For one side of a choice: what to add to the ending if the children chose it."""


class Puzzle(Model):
    """A question for older children, which is answered by thinking and not by dice."""

    read: Speech
    """The question, to read aloud."""
    answer: Text
    """The answer, for the grown-up."""
    right: Speech = ""
    """What to read if they get it."""
    wrong: Speech = ""
    """What to read if they don't."""


class Effort(Model):
    """One of the two things that heroes do in a showdown."""

    name: Name
    """What it is called, such as Pull."""
    needs: OneNeed
    """What it calls for."""


class Moves(Model):
    """What the opponent may do in a round of a showdown."""

    push: Speech = ""
    """Going all out."""
    trick: Speech = ""
    """Putting the heroes off."""
    guard: Speech = ""
    """Digging in."""


class Showdown(Model):
    """A gentle contest of a few rounds, which each game plays in its own way."""

    name: Name
    """What it is called."""
    opponent: Name
    """One of the cast, or any name."""
    read: Speech = ""
    """What to read as it starts."""
    press: Effort
    """How the heroes gain ground."""
    hold: Effort
    """How they keep it."""
    moves: Moves = Field(default_factory=Moves)
    """What the opponent does."""
    consequence: Name = "distracted"
    """How the trick leaves a hero, which in SIPS is a card to act out."""
    win: Speech = ""
    """What happens if the heroes win."""
    lose: Speech = ""
    """What happens instead."""


class Recall(Model):
    """A friend's greeting, for heroes who have played an earlier story."""

    of: Name
    """The earlier story."""
    read: Speech = ""
    """What to read, however it ended."""
    after: dict[Name, Speech] = Field(default_factory=dict, max_length=limits.ENDINGS)
    """What to add after each of its endings."""


class Moment(Model):
    """A use for the keepsake of an earlier story."""

    of: Name
    """The earlier story."""
    read: Speech
    """What to read if the heroes have its keepsake."""


class Scene(Model):
    """One stop on the map."""

    id: Name | None = None
    """A name that stays the same in every language."""
    name: Name
    """What the scene is called."""
    read: Text = ""
    """What to read aloud. {heroes} stands for everybody's names, and {hero} for one."""
    notes: Text = ""
    """For the grown-up only."""
    aim: Text = ""
    """What any other idea must achieve."""
    icon: Icon = "📖"
    """The scene's picture."""
    picture: Text | None = None
    """A photo or a scanned drawing, in place of the icon."""
    place: Name | None = None
    """One of the bundled places, to draw on the map."""
    cast: Names = ()
    """Whom the heroes meet: any of the bundled cast, or of the story's own."""
    recall: Recall | None = None
    """A greeting, which is read at {recall}, or else first."""
    moments: Annotated[tuple[Moment, ...], Field(max_length=_MOST_MOMENTS)] = ()
    """Uses for earlier keepsakes. Each earns a token."""
    clue: Speech = ""
    """What to add to the scene's words for older children."""
    puzzle: Puzzle | None = None
    """A question for older children. The right answer earns a token."""
    choice: Text = ""
    """A question to ask. The children then try just one of the scene's tasks."""
    reward: Annotated[tuple[Name, ...], Field(max_length=limits.TASKS), _ONE_OR_MORE] = ()
    """The name of a card from `decks` that the heroes win here, or a list of them."""
    system: Name | None = None
    """The game for tasks that don't name their own."""
    tasks: Annotated[tuple[StoryTask, ...], Field(max_length=limits.TASKS)] = ()
    """What the children can try."""
    showdown: Showdown | None = None
    """A contest for everybody, after the tasks."""
    then: Name | None = None
    """The scene or the ending that follows, or `end`. Left out, it is the next scene."""


Scenes = Annotated[tuple[Scene, ...], Field(max_length=limits.SCENES)]


class PutRight(Model):
    """The task that opens the next night, after one that was lost."""

    name: Name
    """What they are trying."""
    read: Speech = ""
    """What to read first."""
    needs: Needs = ()
    """What it calls for."""
    success: Speech = ""
    """How it is mended when the roll works."""
    fail: Speech = ""
    """How it is mended anyway."""


class Ending(Model):
    """One way in which a story can end."""

    id: Name
    """What `then` and `printgen next --ending` call it."""
    name: Name | None = None
    """What the map calls it."""
    read: Speech = ""
    """What to read aloud."""
    at_least: Annotated[int, Field(ge=0, le=limits.TOKENS)] | None = None
    """How many tokens it takes. Left out, that is fitted to the party."""
    lost: bool = False
    """Whether the night is lost, which only older children's can be."""
    put_right: PutRight | None = None
    """For a lost night: how the next one mends it."""


class Tokens(Model):
    """What successes earn."""

    name: Name
    """What they are called on the map."""
    icon: Icon = "⭐"
    """Their picture, to colour in."""
    read: Speech = ""
    """What to say of them in the first scene."""


class Reward(Model):
    """What each child keeps."""

    name: Name
    """The title that each hero earns."""
    icon: Icon = "🏅"
    """Its picture."""
    drawing: Name | None = None
    """One of the drawings of the cast, in place of the icon."""
    text: Text = ""
    """What the heroes are given."""
    keepsake: Name | None = None
    """What the thing is called."""
    helps: OneNeed | None = None
    """The need at which it gives a second try, once a night."""


class Creature(Model):
    """One of the cast, as a story names or pictures them."""

    name: Name
    """The name on their stand-up."""
    picture: Text | None = None
    """A photo or a scanned drawing of them."""


_NamedCreature = Annotated[Creature, or_just_its_name(Creature)]


class Story(Model):
    """A whole story, or the name of one in the library."""

    id: Name | None = None
    """An adventure from the library, or `random`."""
    world: Name | None = None
    """Where it happens. With no scenes, an adventure is rolled from this world."""
    title: Name | None = None
    """What it is called."""
    author: Name | None = None
    """Who wrote it."""
    icon: Icon = "🗺️"
    """Its picture."""
    minutes: Annotated[int, Field(ge=1, le=_LONGEST_MINUTES)] | None = None
    """About how long it takes."""
    summary: Text = ""
    """The plot, for the grown-up."""
    night: bool = False
    """Whether it happens after dark, which the map shows."""
    cast: dict[Name, _NamedCreature] = Field(default_factory=dict, max_length=limits.KEYS)
    """Creatures of its own, with their pictures, and new names for the bundled ones."""
    tokens: Tokens | None = None
    """What successes earn, which decides between the endings."""
    scenes: Scenes = ()
    """The story, scene by scene."""
    endings: Annotated[tuple[Ending, ...], Field(max_length=limits.ENDINGS)] = ()
    """The ways in which it can end, the best first."""
    ending: Text = ""
    """What to read aloud last, whichever way it went."""
    reward: Reward | None = None
    """Something to keep."""


def _just_its_id(typed: Any) -> Any:
    return {"id": typed} if isinstance(typed, str) else typed


ChosenStory = Annotated[Story, BeforeValidator(_just_its_id, json_schema_input_type=Name | Story)]
