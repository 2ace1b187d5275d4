"""A Resupply that a player has sent from home: where it goes, and what it would do."""

from dataclasses import dataclass, replace

from ...club.journal import Draft, Stale
from ...club.view import ClubView
from ...exchange.orders.resupplies import Addressed, SentResupply, addressed
from ...rules.codec import from_json, new_id
from ...rules.problems import Problem
from ...rules.shadow_war.book import GAME_ID
from ...rules.shadow_war.building.basket import Basket
from ...rules.shadow_war.building.resupply import RESUPPLY
from ...rules.shadow_war.building.workbench import Resupplying
from ...rules.shadow_war.team import KillTeam
from ...rules.wording import counted
from ...rules.written import WrittenList
from ..app import App
from ..draft_editor import DraftEditor


@dataclass(frozen=True)
class Outcome:
    """What confirming a basket would do, as the Resupply itself judges it."""

    spending: str
    changes: tuple[str, ...]
    problems: tuple[Problem, ...]
    cautions: tuple[str, ...]


def addressed_in(app: App, written: WrittenList, file: str = "") -> tuple[str, Addressed] | None:
    """With its campaign: the one on show, unless only another has the team."""
    campaigns = [app.campaign, *reversed(app.club.state.campaigns.values())]
    running = dict.fromkeys(o.id for o in campaigns if o.game == GAME_ID and not o.archived)
    found = [(key, addressed(app.club.season(key), written, file=file)) for key in running]
    claims = [(key, one) for key, one in found if one]
    # A list goes to the campaign on show if that can take it, as when last season's team enlists.
    if app.campaign_id in running and any(one.is_a_list for _, one in claims):
        claims = [(key, one) for key, one in claims if key == app.campaign_id]
    return max(claims, key=lambda claim: claim[1].certainty, default=None)


def under_way(club: ClubView, campaign: str, team: KillTeam) -> Draft | None:
    drafts = (one for one in club.drafts(campaign) if one.kind == RESUPPLY.kind)
    return next((one for one in drafts if one.answers.get("force") == team.id), None)


def basket_in(draft: Draft | None) -> Basket:
    return from_json(Basket, draft.answers.get("changes", {})) if draft else Basket()


def draft_for(club: ClubView, campaign: str, sent: SentResupply) -> Draft:
    """Not saved. It stands in for the team's own, if they have one."""
    begun = under_way(club, campaign, sent.team)
    return replace(begun or Draft(new_id(), campaign, RESUPPLY.kind, {}), answers=sent.answers)


def outcome_of(club: ClubView, campaign: str, team: KillTeam, basket: Basket) -> Outcome:
    hold = club.held_against(Draft("", campaign, RESUPPLY.kind, {})).get(team.id)
    bench = Resupplying(club.season(campaign), team, basket, hold.caches if hold else 0)
    verdict, points = bench.verdict, counted(bench.points or 0, "point")
    traded = bench.book.worded("traded a cache")
    trade = [f"{team.name} {traded}."] * bool(basket.traded and basket.action)
    spending = f"{basket.action or 'Nothing bought'}: {verdict.total:,} of {points}"
    return Outcome(spending, (*trade, *bench.changes()), verdict.problems, verdict.cautions)


def fill_in(app: App, sent: SentResupply, seen: Basket) -> DraftEditor:
    """`seen` is what the team's Resupply held when the organiser chose to keep or replace it."""
    editor = app.start(RESUPPLY.kind, {"force": sent.team.id})
    if basket_in(editor.draft) != seen:
        raise Stale
    editor.update({"changes": sent.answers["changes"] or None, "overrule": None})
    return editor
