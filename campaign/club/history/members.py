"""The fighters or units of any game's force, past and present."""

from collections.abc import Mapping

from ...rules.army import ArmyGame
from ...rules.campaign import Played
from ...rules.wording import counted, listed
from ..armies.records import Battle, lineup_in
from ..season import Season


def members(season: Season, force: str) -> Mapping[str, str]:
    """Names by id. Of an army's units, those whose deeds were recorded in this campaign."""
    if isinstance(season.game, ArmyGame):
        lineups = filter(None, (lineup_in(game, force) for game in season.games.values()))
        return {deed.unit: deed.name for lineup in lineups for deed in lineup.deeds}
    return season.game.members(season, force)


def deeds_of(unit: str, game: Played | None) -> tuple[str, ...]:
    """A battle keeps all of an army's deeds in one effect, so one unit's are worded here."""
    lineups = game.lineups if isinstance(game, Battle) else ()
    for deed in (deed for lineup in lineups for deed in lineup.deeds if deed.unit == unit):
        feats = [f"made {counted(deed.kills, 'kill')}"] if deed.kills else []
        feats += [f'earned the honour "{deed.honour}"'] if deed.honour else []
        fate = f"{deed.name}: {deed.fate.lower()}."
        return (fate, f"They {listed(feats)}.") if feats else (fate,)
    return ()
