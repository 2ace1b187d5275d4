"""Fills in the templates. Everything put into one is escaped, with no exceptions."""

import datetime

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...bundled import bundled
from ...club.armies import wording
from ...club.league import telling
from ...club.league.honours import hall_of_fame
from ...club.view import ClubView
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
    jinja.filters.update(dated=short_date, counted=counted, figure="{:,}".format)
    jinja.globals.update(wording=wording, telling=telling)
    return jinja


class Templates:
    def __init__(self, club: ClubView) -> None:
        self.addresses = Addresses(club)
        self.fame = hall_of_fame(club)
        self._jinja = environment("site")
        self._jinja.globals.update(
            club=club.state, today=datetime.date.today(), has_fame=bool(self.fame)
        )

    def page(self, address: str, template: str, **shown: object) -> File:
        root = "../" * address.count("/")  # so the site works from a folder or anywhere on a host
        shown |= {"address": address, "addresses": self.addresses, "url": lambda to: root + to}
        return address, self._jinja.get_template(template).render(shown)
