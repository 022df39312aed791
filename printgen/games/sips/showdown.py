"""A showdown in the words of SIPS. `rules/showdown.py` has its numbers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printgen.core.fitting import Bout, Contest, Entrant, Instruction, Need, Round, Score
from printgen.core.game import Task
from printgen.core.model import Model, Text
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.showdown import ROUNDS_TO_WIN, Contender, Match, fit_match
from printgen.games.sips.rules.stages import USUAL_ATTRIBUTES
from printgen.games.sips.rules.tasks import SIMPLE, Attempt, least_to_pass
from printgen.inputs.content import fill

if TYPE_CHECKING:
    from printgen.games.sips.fitting import SipsFitter


class ShowdownWords(Model):
    """The `showdown` section of `sips-fitting.yaml`."""

    rules: Text
    heroes: Text
    opponent: Text
    push: Text
    push_beat: Text
    guard: Text
    one_needed: Text
    some_needed: Text
    both_needed: Text
    trick: Text
    trick_alone: Text


class SipsShowdown:
    """Fits one showdown to its heroes, and words it. Night by night they take turns to help."""

    def __init__(self, fitter: "SipsFitter", contest: Contest, entrants: Sequence[Entrant]) -> None:
        self._fitter, self._contest, self._entrants = fitter, contest, entrants
        self._words = fitter.words.showdown
        self._helper = contest.night % len(entrants)

    def bout(self) -> Bout:
        """The showdown, ready to print."""
        contest, entrants = self._contest, self._entrants
        as_made = [self._contender(one, one.as_made) for one in entrants]
        success = self._fitter.game.options.success
        match = fit_match(as_made, success, self._helper, contest.wanted_chance)
        grown = tuple(self._contender(one, one.character) for one in entrants)
        match = replace(match, heroes=grown)
        card = self._fitter.consequence(contest.consequence)
        tricked = entrants[self._helper - 1].character.name
        rounds = {
            "push": self._push(match),
            "guard": self._guard(match),
            "trick": self._trick(match, tricked, card),
        }
        return Bout(
            chance=match.chance,
            rules=(fill(self._words.rules, n=ROUNDS_TO_WIN),),
            rounds=tuple(rounds[move] for move in contest.moves),
            scores=(
                Score(self._words.heroes, len(rounds), "circle"),
                Score(self._words.opponent, len(rounds), "circle"),
            ),
        )

    def _push(self, match: Match) -> Round:
        wording = self._words.push_beat if match.success == "beat" else self._words.push
        die = self._fitter.game.content.die_name(match.die)
        note = fill(wording, die=die, opponent=self._contest.opponent) + self._needed(match.to_hold)
        return self._contest.round_of("push", note, self._everybody(self._contest.hold_need))

    def _guard(self, match: Match) -> Round:
        least = least_to_pass(match.teamwork, match.success)
        note = fill(self._words.guard, n=least) + self._needed(match.to_press)
        return self._contest.round_of("guard", note, self._everybody(self._contest.press_need))

    def _trick(self, match: Match, tricked: str, card: str | None) -> Round:
        helper = self._entrants[self._helper].character
        note = fill(
            self._words.trick if len(self._entrants) > 1 else self._words.trick_alone,
            name=tricked,
            card=card or self._fitter.words.any_consequence,
            friend=helper.name,
        )
        told = self._fitter.instruct(helper, self._plan(helper, match.plan))
        return self._contest.round_of("trick", note, [told])

    def _needed(self, count: int) -> str:
        """The sentence that says how many must pass. Only in a pair is it ever everybody."""
        if len(self._entrants) == 1:
            return ""
        if count == len(self._entrants):
            return f" {self._words.both_needed}"
        wording = self._words.one_needed if count == 1 else self._words.some_needed
        return f" {fill(wording, n=count)}"

    def _everybody(self, need: Need) -> list[Instruction]:
        """Each hero's die and bonus, with no number to reach."""
        instructions = []
        for one in self._entrants:
            task = self._task(one, need)
            attempt = self._attempt(one.character, task)
            text = self._fitter.game.content.die_name(attempt.die)
            if attempt.rank:
                text += f" + {attempt.rank}"
            instructions.append(replace(self._fitter.instruct(one.character, task), text=text))
        return instructions

    def _contender(self, entrant: Entrant, character: SipsCharacter) -> Contender:
        return Contender(
            press=self._attempt(character, self._task(entrant, self._contest.press_need)),
            hold=self._attempt(character, self._task(entrant, self._contest.hold_need)),
            plan=self._attempt(character, self._plan(entrant.character)),
        )

    def _attempt(self, character: SipsCharacter, task: Task) -> Attempt:
        attempt = self._fitter.game.attempt(character, task)
        assert attempt, "A hero who plays has every die."
        return attempt

    def _task(self, entrant: Entrant, need: Need) -> Task:
        suits = entrant.suits(need)
        (attribute,) = self._fitter.attributes(need, suits, [entrant.character])
        skills = tuple(filter(suits, self._fitter.skills(entrant.character)))
        return _task(attribute, skills)

    def _plan(self, character: SipsCharacter, difficulty: int = SIMPLE) -> Task:
        """A plan is the child's own idea, so it uses their best die and each skill in turn."""
        skills = self._fitter.skills(character)
        turn = self._contest.night // len(self._entrants)
        chosen = (skills[turn % len(skills)],) if skills else ()
        return _task(max(USUAL_ATTRIBUTES, key=character.dice.__getitem__), chosen, difficulty)


def _task(attribute: str, skills: tuple[str, ...], difficulty: int = SIMPLE) -> Task:
    return Task.model_construct(
        name="round",
        attribute=attribute,
        difficulty=str(difficulty),
        skills=skills,
    )
