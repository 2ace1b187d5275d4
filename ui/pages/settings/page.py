"""Settings: the campaigns, their house rules, and the club's file."""

from ...session import Session
from ...widgets import Grow, PageHeader, Segmented, add
from ..page import Page
from .campaigns import CampaignsTab
from .catalogue import CatalogueTab
from .club import ClubTab
from .league import LeagueTab
from .rulings import RulingsTab
from .tab import Tab

_TITLES = {
    "campaigns": "Campaigns",
    "league": "League",
    "house-rules": "House rules",
    "catalogue": "Prices and profiles",
    "club": "Club and backups",
}


class SettingsPage(Page):
    """Its subject is the tab to show."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tabs: dict[str, Tab] = {
            "campaigns": CampaignsTab(session),
            "league": LeagueTab(session),
            "house-rules": RulingsTab(session, lambda: self.show_subject("catalogue")),
            "catalogue": CatalogueTab(session),
            "club": ClubTab(session),
        }
        self._choice = Segmented("Settings", _TITLES, lambda _: self.refresh())
        self._header = PageHeader("Settings", "", self._choice)
        add(self.body, self._header, *map(Grow, self._tabs.values()))

    def refresh(self) -> None:
        self._header.set("Settings", self.session.campaign.name)
        for key, tab in self._tabs.items():
            tab.setVisible(key == self._choice.value)
        self._tabs[self._choice.value].refresh()

    def show_subject(self, subject: str) -> None:
        if subject in _TITLES:
            self._choice.set_value(subject)
            self.refresh()
