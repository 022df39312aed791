"""Rolls an adventure: one of a world's quests, with two of its other scenes on the way."""

from random import Random

from printgen.adventures.story import Reward, Scene, Story
from printgen.core.model import Icon, Model, Name, Text

_MINUTES = 20


class Quest(Model):
    """The parts of a story that have to agree: its goal, its cast and its ending."""

    id: Name
    title: Name
    icon: Icon
    summary: Text
    opening: Scene
    links: tuple[Text, Text]
    """What leads into each scene on the way, so that the goal stays in mind."""
    finale: Scene
    ending: Text
    reward: Reward


class WrittenScenes(Model):
    """The shape of a file in `templates/adventures/rolls`."""

    quests: tuple[Quest, ...]
    meetings: tuple[Scene, ...]
    """Somebody is in the way."""
    forks: tuple[Scene, ...]
    """There is a choice of how to go on."""

    def middles(self, quest: Quest) -> list[tuple[Scene, Scene]]:
        """The pairs of scenes that go to no place twice, and give none of the quest's cast a second part."""
        ends = (quest.opening, quest.finale)
        cast = {one for scene in ends for one in scene.cast}
        pairs = [(meeting, fork) for meeting in self.meetings for fork in self.forks]
        return [
            ordered
            for pair in pairs
            if len({scene.place for scene in (*ends, *pair)}) == len(ends) + len(pair)
            and all(cast.isdisjoint(scene.cast) for scene in pair)
            for ordered in (pair, (pair[1], pair[0]))
        ]


def roll_story(world: str, written: WrittenScenes, quest: Quest, dice: Random) -> Story:
    middle = dice.choice(written.middles(quest))
    on_the_way = [
        scene.model_copy(update={"read": f"{link} {scene.read}"})
        for link, scene in zip(quest.links, middle, strict=True)
    ]
    opening = quest.opening.model_copy(update={"id": "opening"})
    finale = quest.finale.model_copy(update={"id": "finale"})
    return Story.model_construct(
        id=f"{world}/{quest.id}",
        world=world,
        title=quest.title,
        icon=quest.icon,
        minutes=_MINUTES,
        summary=quest.summary,
        scenes=(opening, *on_the_way, finale),
        ending=quest.ending,
        reward=quest.reward,
    )
