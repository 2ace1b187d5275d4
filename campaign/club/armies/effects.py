"""What the journal records of armies, in the club's stream and in a campaign's."""

from dataclasses import dataclass, fields, replace

from ...rules.campaign import Played
from ...rules.dates import short_date
from ...rules.effects import Effect
from ...rules.wording import counted
from ..season import Season
from ..state import ClubState
from .records import Army, ArmyForce, Battle, Lineup, NamedList, Revision
from .wording import deed_sentences, feats, score_sentences


def _name_of(state: ClubState, army: str) -> str:
    return state.armies[army].name if army in state.armies else "An army since removed"


@dataclass(frozen=True)
class ArmyRaised(Effect[ClubState]):
    army: Army

    def apply(self, state: ClubState) -> None:
        state.armies[self.army.id] = self.army

    def subjects(self) -> tuple[str, ...]:
        return (self.army.id, self.army.player)

    def sentence(self, state: ClubState) -> str:
        return f"{state.player(self.army.player).name} raised {self.army.name}."


@dataclass(frozen=True)
class ArmyEdited(Effect[ClubState]):
    army: str
    name: str
    player: str
    was: str

    def apply(self, state: ClubState) -> None:
        if army := state.armies.get(self.army):
            state.armies[army.id] = replace(army, name=self.name, player=self.player)

    def subjects(self) -> tuple[str, ...]:
        return (self.army, self.player)

    def sentence(self, state: ClubState) -> str:
        if self.name != self.was:
            return f"The army {self.was} took the name {self.name}."
        return f"The army {self.name} is led by {state.player(self.player).name}."


@dataclass(frozen=True)
class ListSaved(Effect[ClubState]):
    army: str
    list_id: str
    name: str
    revision: Revision

    def apply(self, state: ClubState) -> None:
        if army := state.armies.get(self.army):
            earlier = one.revisions if (one := army.list_with(self.list_id)) else ()
            saved = NamedList(self.list_id, self.name, (*earlier, self.revision))
            others = (one for one in army.lists if one.id != self.list_id)
            state.armies[army.id] = replace(army, lists=(*others, saved))

    def subjects(self) -> tuple[str, ...]:
        return (self.army,)

    def sentence(self, state: ClubState) -> str:
        verb = "drew up" if self.list_id == self.revision.id else "revised"
        units = counted(len(self.revision.roster.units), "unit")
        army, day = _name_of(state, self.army), short_date(self.revision.date)
        return f'{army} {verb} the list "{self.name}" on {day}, with {units}.'


@dataclass(frozen=True)
class ListEdited(Effect[ClubState]):
    army: str
    list_id: str
    name: str
    retired: bool
    was: str

    def apply(self, state: ClubState) -> None:
        if army := state.armies.get(self.army):
            lists = (
                replace(one, name=self.name, retired=self.retired)
                if one.id == self.list_id
                else one
                for one in army.lists
            )
            state.armies[army.id] = replace(army, lists=tuple(lists))

    def subjects(self) -> tuple[str, ...]:
        return (self.army,)

    def sentence(self, state: ClubState) -> str:
        army = _name_of(state, self.army)
        if self.name != self.was:
            return f'{army} renamed the list "{self.was}" to "{self.name}".'
        return f'{army} {"retired" if self.retired else "kept in use"} the list "{self.name}".'


@dataclass(frozen=True)
class ArmyEntered(Effect[Season]):
    force: ArmyForce

    def apply(self, state: Season) -> None:
        state.forces[self.force.id] = self.force

    def subjects(self) -> tuple[str, ...]:
        return (self.force.id, self.force.player, self.force.army)

    def sentence(self, state: Season) -> str:
        return f"{self.force.name} joined the campaign."


@dataclass(frozen=True)
class ArmyAttached(Effect[Season]):
    """A force that was kept on paper keeps its results and gains an army."""

    force: str
    army: str
    faction: str

    def apply(self, state: Season) -> None:
        if paper := state.forces.get(self.force):
            state.forces[paper.id] = ArmyForce(
                paper.id, paper.name, paper.player, self.faction, paper.status, self.army
            )

    def subjects(self) -> tuple[str, ...]:
        return (self.force, self.army)

    def sentence(self, state: Season) -> str:
        return f"{state.name_of(self.force)} entered their army list."


@dataclass(frozen=True)
class BattleFought(Effect[Season]):
    game: str
    size: int
    attacker: int | None = None  # which side, where the scenario has one

    def apply(self, state: Season) -> None:
        if game := state.games.get(self.game):
            result = {field.name: getattr(game, field.name) for field in fields(Played)}
            state.games[game.id] = Battle(**result, size=self.size, house_rules=state.overlay)

    def sentence(self, state: Season) -> str:
        told = f"The battle was fought at {counted(self.size, 'point')}"
        sides = game.sides if (game := state.games.get(self.game)) else ()
        if sides and self.attacker is not None:
            told += f", with {state.side_name(sides[self.attacker])} attacking"
        return " ".join((f"{told}.", *score_sentences(game.best_first if game else ())))


@dataclass(frozen=True)
class ListFielded(Effect[Season]):
    game: str
    lineup: Lineup

    def apply(self, state: Season) -> None:
        if isinstance(battle := state.games.get(self.game), Battle):
            state.games[battle.id] = replace(battle, lineups=(*battle.lineups, self.lineup))

    def subjects(self) -> tuple[str, ...]:
        return (self.lineup.force, *(unit.id for unit in self.lineup.roster.units))

    def sentence(self, state: Season) -> str:
        return " ".join(self.sentences(state))

    def sentences(self, state: Season, subject: str = "") -> list[str]:
        lineup = self.lineup
        if own := [f"{one.name}: {feats(one)}." for one in lineup.deeds if one.unit == subject]:
            return own
        fielded = f'{state.name_of(lineup.force)} fielded the list "{lineup.list_name}".'
        return [fielded, *deed_sentences(lineup.deeds)]
