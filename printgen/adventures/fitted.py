"""An adventure that is ready to print: plain data, with names filled in and chances worked out.

Every page of the story is drawn from it alone.
"""

from dataclasses import dataclass, field
from fractions import Fraction

from printgen.adventures.routes import Exit, Exits, Route, routes_through
from printgen.adventures.story import Reward
from printgen.core.appearance import Appearance
from printgen.core.fitting import Aside, Bout, Instruction, Level, Roll
from printgen.core.memory import Mending, PastNight


@dataclass(frozen=True)
class Player:
    """A hero who plays tonight."""

    name: str
    system: str
    portrait: str | None = None
    appearance: Appearance | None = None


@dataclass(frozen=True)
class CastMember:
    """Somebody whom the heroes meet."""

    id: str
    """The name of their drawing in `art/cast`, unless they have a picture."""
    name: str
    picture: str | None = None
    """The key of one of the game night's photos."""


@dataclass(frozen=True)
class CardReward:
    """A card from one of the family's decks."""

    name: str
    deck: str
    icon: str
    picture: str | None
    """The key of one of the game night's photos."""


@dataclass(frozen=True)
class FittedTask:
    """A task, with who rolls it and how."""

    id: str
    name: str
    success: str
    fail: str
    chance: Fraction
    """That it works, when it is rolled as it is printed."""
    instructions: tuple[Instruction, ...]
    """One for each child who rolls it."""
    rolls: tuple[Roll, ...] = ()
    """How anybody would roll it, in each game."""
    chances: dict[int, Fraction] = field(default_factory=dict)
    """Each hero's own chance, by their place in the adventure's `heroes`."""
    star: int | None = None
    """The place of the hero whose turn it is."""
    stakes: dict[str, str] = field(default_factory=dict)
    """What failing brings those who roll, by the system of their game."""
    is_one_at_risk: bool = False
    """Whether several roll, and only one of them pays if it fails."""
    together: str = ""
    """What the children do at the table, if the task takes all of them."""
    tips: tuple[str, ...] = ()
    """Whole sentences for the grown-up, before the roll."""
    asides: tuple[Aside, ...] = ()
    ending: str = ""
    """What to add to the ending, if this is the side of a choice that the children took."""


@dataclass(frozen=True)
class FittedPuzzle:
    """A question for older children."""

    read: str
    answer: str
    right: str
    wrong: str


@dataclass(frozen=True)
class FittedShowdown:
    """A contest, as tonight's game plays it."""

    name: str
    read: str
    win: str
    lose: str
    bout: Bout
    opponent: CastMember | None = None
    """Whom it is against, if they have a picture."""


@dataclass(frozen=True)
class FittedScene:
    """One stop on the map."""

    id: str
    name: str
    read: str
    tasks: tuple[FittedTask, ...] = ()
    exits: tuple[Exit, ...] = ()
    """Where each side of the choice leads, or else where the scene does."""
    icon: str = ""
    place: str = ""
    """The name of a drawing in `art/places`, or nothing."""
    picture: str | None = None
    """The key of one of the game night's photos."""
    notes: str = ""
    aim: str = ""
    cast: tuple[CastMember, ...] = ()
    moments: tuple[str, ...] = ()
    """What to read for each keepsake that the children have a use for here."""
    clue: str = ""
    puzzle: FittedPuzzle | None = None
    choice: str = ""
    """A question to read aloud. If there is one, the children try just one of the tasks."""
    decider: str = ""
    """The name of the hero who settles the choice, if there are several heroes."""
    showdown: FittedShowdown | None = None
    rewards: tuple[CardReward, ...] = ()


@dataclass(frozen=True)
class FittedEnding:
    """One way in which tonight can end."""

    id: str
    name: str
    read: str
    lost: bool = False
    at_least: int | None = None
    """How many tokens it takes, if they are what leads to it."""
    chance: Fraction = Fraction(0)


@dataclass(frozen=True)
class Track:
    """The tokens that are coloured in on the map."""

    name: str
    icon: str
    length: int
    """The most that any route can earn."""
    read: str = ""
    """What is said of them in the first scene."""


@dataclass(frozen=True)
class PuttingRight:
    """The task that puts a lost night right."""

    read: str
    task: FittedTask
    keepsake: str
    only_after: str
    """The name of the ending that calls for it, unless it is known that the night ended so."""


@dataclass(frozen=True)
class PosterPlace:
    """One night's place on a season's poster."""

    title: str
    reward: Reward | None


@dataclass(frozen=True)
class FittedSeason:
    """Tonight's part in a season."""

    world: str
    title: str
    opening: str
    """The words on the poster."""
    rival: CastMember
    places: tuple[PosterPlace, ...]
    night: int
    """Which of the places is tonight's, counting from 1."""
    thread: str
    """What to read after the ending."""
    has_poster: bool
    """Whether the poster is printed tonight."""


@dataclass(frozen=True)
class FittedAdventure:
    """A story as it is told tonight, to these heroes."""

    id: str
    """What asks for it again under `adventure`. A family's own story may have none."""
    title: str
    scenes: tuple[FittedScene, ...]
    heroes: tuple[Player, ...]
    author: str = ""
    world: str = ""
    icon: str = ""
    minutes: int | None = None
    summary: str = ""
    night: bool = False
    level: Level = "little"
    was_rolled: bool = False
    """Whether the seed chose it."""
    prologue: PuttingRight | None = None
    epilogue: PuttingRight | None = None
    """A season's last night is put right at once, since the next is in another world."""
    track: Track | None = None
    endings: tuple[FittedEnding, ...] = ()
    """Those that can happen at this level, the best first."""
    ending: str = ""
    """What is read last, whichever way it went."""
    mending: Mending | None = None
    reward: Reward | None = None
    season: FittedSeason | None = None
    briefings: tuple[str, ...] = ()
    """What the grown-up must know of each game before starting."""
    debriefings: tuple[str, ...] = ()
    """What each game has the grown-up do when the story is over."""
    growth: tuple[str, ...] = ()
    """For each game, who grows tonight and how."""
    has_keepsakes: bool = False
    """Whether the children have keepsakes from earlier nights."""
    cards: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each game, how many heroes the story could give each card to, by the card's name."""

    @property
    def tasks(self) -> tuple[FittedTask, ...]:
        """The tasks of every scene."""
        return tuple(task for scene in self.scenes for task in scene.tasks)

    @property
    def cast(self) -> tuple[CastMember, ...]:
        """Everybody whom the heroes may meet, in order, each as they are first drawn."""
        by_name: dict[str, CastMember] = {}
        for scene in self.scenes:
            for one in scene.cast:
                by_name.setdefault(one.name, one)
        return tuple(by_name.values())

    @property
    def exits(self) -> Exits:
        """Where each scene leads."""
        return tuple(scene.exits for scene in self.scenes)

    @property
    def routes(self) -> list[Route]:
        """Every way through the scenes."""
        return routes_through(self.exits)

    @property
    def keepsake(self) -> str | None:
        """The name of what each child keeps."""
        return (self.reward.keepsake or self.reward.name) if self.reward else None

    def remembered(self, ending: str | None, heroes: tuple[str, ...]) -> PastNight:
        """Tonight, as later stories are told it."""
        return PastNight(
            adventure=self.id or self.title,
            ending=ending,
            heroes=heroes,
            keepsake=self.keepsake,
            season=self.season.world if self.season else None,
            mending=self.mending,
        )
