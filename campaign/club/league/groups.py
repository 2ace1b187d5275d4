"""What is named once and ticked for any number of forces: bonuses, and sides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.names import same_name
from ...rules.questions import Choice, Number, Option, Picks, Text, YesNo
from ...rules.wording import listed
from ..season import Season
from .meetings import Record
from .records import Bonus, LeagueSide
from .rounds import NEW
from .standings import Standing

Group = Bonus | LeagueSide


@dataclass(frozen=True)
class BonusSet(Effect[Season]):
    bonus: Bonus

    def apply(self, state: Season) -> None:
        state.bonuses[self.bonus.id] = self.bonus

    def subjects(self) -> tuple[str, ...]:
        return self.bonus.forces

    def sentence(self, state: Season) -> str:
        return f"{self.bonus.name}, {self.bonus.points:+}: {_members(state, self.bonus)}."


@dataclass(frozen=True)
class SideSet(Effect[Season]):
    """A force is on one side, so it leaves any other."""

    side: LeagueSide

    def apply(self, state: Season) -> None:
        for other in state.sides.values():
            kept = tuple(one for one in other.forces if one not in self.side.forces)
            state.sides[other.id] = replace(other, forces=kept)
        state.sides[self.side.id] = self.side

    def subjects(self) -> tuple[str, ...]:
        return self.side.forces

    def sentence(self, state: Season) -> str:
        return f"On the side of {self.side.name}: {_members(state, self.side)}."


@dataclass(frozen=True)
class GroupRemoved(Effect[Season]):
    group: str
    name: str

    def apply(self, state: Season) -> None:
        state.bonuses.pop(self.group, None)
        state.sides.pop(self.group, None)

    def sentence(self, state: Season) -> str:
        return f"{self.name} was taken out of the league."


def _members(season: Season, group: Group) -> str:
    return listed(map(season.name_of, group.forces)) or "nobody yet"


def set_bonus(ask: Interview, season: Season) -> None:
    was = season.bonuses.get(_which(ask, "bonus", season.bonuses), Bonus(ask.id, "", 0))
    name, points, forces = ask.together(
        lambda: _name(ask, was, season.bonuses, "Such as Painted army."),
        lambda: ask(Number("points", "League points", -999, 999, default=was.points or None)),
        lambda: _forces(ask, season, was, "Earned by"),
    )
    ask.title(f"Set the bonus {name}")
    ask.record(BonusSet(Bonus(was.id, name, points, forces)))


def set_side(ask: Interview, season: Season) -> None:
    was = season.sides.get(_which(ask, "side", season.sides), LeagueSide(ask.id, ""))
    name, forces, apart = ask.together(
        lambda: _name(ask, was, season.sides, "Such as The North."),
        lambda: _forces(ask, season, was, "On this side"),
        lambda: ask(YesNo("apart", "Pairing keeps them from meeting", default=was.apart)),
    )
    ask.title(f"Set the side {name}")
    ask.record(SideSet(LeagueSide(was.id, name, forces, apart)))


def remove_group(ask: Interview, season: Season) -> None:
    groups: dict[str, Group] = {**season.bonuses, **season.sides}
    options = tuple(Option(one.id, one.name) for one in groups.values())
    group = groups[ask(Choice("group", "Bonus or side", options))]
    ask.title(f"Took out {group.name}")
    ask.record(GroupRemoved(group.id, group.name))


def _which(ask: Interview, word: str, groups: Mapping[str, Group]) -> str:
    options = (*(Option(one.id, one.name) for one in groups.values()), Option(NEW, f"A new {word}"))
    return ask(Choice(word, word.capitalize(), options, default=NEW))


def _name(ask: Interview, was: Group, groups: Mapping[str, Group], hint: str) -> str:
    name = ask(Text("name", "Name", default=was.name or None, hint=hint))
    if any(same_name(one.name, name) and one is not was for one in groups.values()):
        ask.refuse(f"The name {name} is already taken.")
    return name


def _forces(ask: Interview, season: Season, was: Group, prompt: str) -> tuple[str, ...]:
    by_name = sorted(season.forces.values(), key=lambda force: force.name.casefold())
    options = tuple(Option(one.id, one.name, season.player_of(one).name) for one in by_name)
    ticked = tuple(one for one in was.forces if one in season.forces)
    return ask(Picks("forces", prompt, options, default=ticked)) if options else ()


@dataclass(frozen=True)
class SideStanding:
    side: LeagueSide
    forces: int
    record: Record
    figure: int  # what the league is ranked by, added up


def side_standings(season: Season, rows: Sequence[Standing]) -> list[SideStanding]:
    """Best first."""

    def standing(side: LeagueSide) -> SideStanding:
        own, record = [row for row in rows if row.force.id in side.forces], Record()
        for row in own:
            record.open_with(row.record)
        by_tally = season.league.rank_by == "tally"
        figure = sum(row.columns[season.tally_name] if by_tally else row.points for row in own)
        return SideStanding(side, len(own), record, figure)

    return sorted(
        map(standing, season.sides.values()), key=lambda one: (-one.figure, -one.record.won)
    )
