"""What a campaign of armies prints: army sheets, battle sheets and service records."""

from ..club.armies.chronicle import chronicle
from ..club.armies.records import lineup_in
from ..club.armies.sheets import army_game, army_of, current_sheet, fielded_sheet, usual_list
from ..club.badges import badge_of
from ..rules.campaign import Force
from ..rules.dates import long_date
from ..rules.problems import Refusal
from ..rules.wording import dotted
from .army_sheet import army_sheet
from .battle_sheet import battle_sheet
from .booklet import Booklet
from .documents import Documents
from .press import Section


class ArmyDocuments(Documents):
    def rosters(self) -> list[Section]:
        if sections := list(filter(None, map(self._army, self.forces()))):
            return sections
        reason = self.setter.warnings[0] if self.force_id else "No army has a list here to print."
        raise Refusal(reason)

    def cards(self) -> list[Section]:
        raise Refusal(f"{self.season.game.title} has army sheets, but no fighter cards.")

    def game_sheet(self) -> list[Section]:
        then, answers, _ = self.game_so_far()
        return battle_sheet(self.setter, then, answers, self.place)

    def tell_force(self, booklet: Booklet) -> None:
        if not (passages := chronicle(self.history)):
            return
        booklet.chapter("The story")
        for one in passages:
            game = one.engagement
            is_here = game is None or game.season.id == self.season.id
            label = (f"Game {game.number}" if is_here else one.setting) if game else one.kind
            when = (label, long_date(one.date))
            booklet.passage(when, one.heading, [" ".join(one.sentences)], one.notes)
        services = self.history.services()
        rows = (
            (
                one.name,
                one.record,
                one.survived,
                one.kills if one.deeds else "",
                ", ".join(one.honours),
            )
            for one in services
        )
        heads = ("Unit", "Record", "Survived", "Kills", "Honours")
        known = len(heads) if any(one.deeds for one in services) else 2
        booklet.table("Service records", heads[:known], (row[:known] for row in rows))

    def _army(self, force: Force) -> Section | None:
        """Before a past game, it is the list fielded in that game or in its last before it."""
        season, army = self.season, army_of(self.season, force.id)
        sheet, list_name = None, ""
        if self.job.before_game:
            for game in season.games.values():
                if lineup := lineup_in(game, force.id):
                    fielded_in, list_name = game.id, lineup.list_name
                if game.id == self.job.before_game:
                    break
            sheet = fielded_sheet(season, force.id, fielded_in) if list_name else None
        elif army and (named := army.list_with(self.list_id) or usual_list(army)):
            sheet, list_name = current_sheet(season, force.id, named.id), named.name
        if sheet is None:
            lack = (
                "had fielded no list by that game"
                if army
                else "is kept on paper, with no list here"
            )
            self.setter.warnings.append(f"{force.name} {lack}.")
            return None
        about = dotted(list_name, season.player_of(force).name, self.when)
        columns = army_game(season.info.game).profile_columns
        return army_sheet(
            self.setter, force.name, about, sheet, columns, badge_of(season, force.id)
        )
