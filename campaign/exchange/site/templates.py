"""Fills in the templates. Everything put into one is escaped, with no exceptions."""

import datetime

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...bundled import bundled
from ...club.armies import wording
from ...club.badges import badge_of, badges
from ...club.league import telling
from ...club.league.honours import hall_of_fame
from ...club.view import ClubView
from ...rules.badges import Outline
from ...rules.dates import short_date
from ...rules.wording import counted
from .addresses import Addresses

File = tuple[str, str | bytes]
"""An address, and the text or picture that goes there."""


def environment(*folders: str) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader([bundled("resources", folder) for folder in folders]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        dated=short_date, counted=counted, figure="{:,}".format, svg_path=_svg_path
    )
    jinja.globals.update(wording=wording, telling=telling, badge_of=badge_of)
    return jinja


def _svg_path(outlines: tuple[Outline, ...]) -> str:
    return "".join(f"M{' '.join(f'{x:g},{y:g}' for x, y in one)}z" for one in outlines)


class Templates:
    def __init__(self, club: ClubView) -> None:
        self.addresses = Addresses(club)
        self.fame = hall_of_fame(club)
        self._jinja = environment("site")
        seasons = map(club.season, club.state.campaigns)
        worn = {force: badge for one in seasons for force, badge in badges(one).items()}
        self._jinja.globals.update(
            club=club.state, badges=worn, today=datetime.date.today(), has_fame=bool(self.fame)
        )

    def page(self, address: str, template: str, **shown: object) -> File:
        root = "../" * address.count("/")  # so the site works from a folder or anywhere on a host
        shown |= {"address": address, "addresses": self.addresses, "url": lambda to: root + to}
        return address, self._jinja.get_template(template).render(shown)
