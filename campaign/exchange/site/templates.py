"""Fills in the templates. Everything put into one is escaped, with no exceptions."""

import datetime

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from ...bundled import bundled
from ...club.reading import Reading
from ...rules.dates import short_date
from ...rules.wording import counted
from .addresses import Addresses

File = tuple[str, str]
"""An address, and the text that goes there."""


class Templates:
    def __init__(self, club: Reading) -> None:
        self.addresses = Addresses(club)
        self._jinja = Environment(
            loader=FileSystemLoader(bundled("resources", "site")),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(dated=short_date, counted=counted, figure="{:,}".format)
        self._jinja.globals.update(
            club=club.state, today=datetime.date.today(), addresses=self.addresses, url=_url
        )

    def page(self, address: str, template: str, **shown: object) -> File:
        return address, self._jinja.get_template(template).render(address=address, **shown)


@pass_context
def _url(page: Context, address: str) -> str:
    """Relative, so that the site works from a folder or anywhere on a host."""
    depth: int = page["address"].count("/")
    return "../" * depth + address
