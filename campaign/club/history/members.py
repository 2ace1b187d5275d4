"""The fighters or units of any game's force, past and present."""

from collections.abc import Mapping

from ..season import Season


def members(season: Season, force: str) -> Mapping[str, str]:
    """Names by id."""
    from ...rules.shadow_war.records import everyone

    return everyone(season, force)
