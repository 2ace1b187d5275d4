"""All that the builder shows and allows, worked out from a draft's answers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from ...campaign import Campaign
from ...codec import Answers, Json, from_json, to_json
from ...narration import narrate
from ...problems import Verdict
from ..book import book_for
from ..cards import FighterCard, fighter_card
from ..team import Fighter, Gear, KillTeam, team_of
from . import resupply
from .basket import Basket, basket_between, effects_of, roster_after
from .editing import Candidate, candidates
from .enlisting import check_entry, founding_points, misgivings
from .equipment import find_gear, replaceable
from .inspection import refuse_unknown
from .quartermaster import Offer
from .roster import NO_SUB_FACTION, Roster, stores_for


class Workbench(ABC):
    """Each objection is a sentence, or empty where the thing is allowed."""

    points: int | None  # None where there is no limit
    verdict: Verdict
    house_rules: list[str]  # those behind the points, in sentences

    def __init__(self, campaign: Campaign, roster: Roster) -> None:
        self.campaign = campaign
        self.roster = roster
        self.book = book_for(campaign.overlay)
        self.stores = stores_for(self.book, roster)
        self.codex = self.stores.codex
        self._kept_cards: dict[str, FighterCard] = {}

    @abstractmethod
    def answers_for(self, roster: Roster) -> Answers:
        """What to change in the draft so that it holds this roster."""

    @cached_property
    def cards(self) -> dict[str, FighterCard]:
        team = KillTeam("", "", "", self.roster.faction)
        return {
            one.id: self._kept_cards.get(one.id) or fighter_card(self.campaign, team, one)
            for one in self.roster.fighters
        }

    def keep_cards_of(self, earlier: "Workbench") -> None:
        """An edit leaves most fighters as they were, and their cards are slow to work out."""
        if earlier.campaign is self.campaign and earlier.roster.faction == self.roster.faction:
            same = (one.id for one in earlier.roster.fighters if one in self.roster.fighters)
            self._kept_cards = {fighter: earlier.cards[fighter] for fighter in same}

    def candidates(self) -> list[Candidate]:
        barred = self.recruit_objection()
        offered = candidates(self.book, self.roster)
        return [replace(one, barred=barred or one.barred) for one in offered]

    def copying_objection(self, fighter: Fighter) -> str:
        """Why another like them cannot be recruited."""
        alike = (one.barred for one in self.candidates() if one.type == fighter.type)
        return next(alike, "No more of these can be recruited.")

    def offers(self, fighter: Fighter) -> list[Offer]:
        return self._open_to(fighter, self.stores.offers(fighter))

    def fitting_offers(self, fighter: Fighter, weapon: Gear) -> list[Offer]:
        fitted = {one.item for one in weapon.fittings}
        offers = self.stores.fitting_offers(fighter, weapon)
        return self._open_to(fighter, [one for one in offers if one.gear.item not in fitted])

    def platform_offers(self) -> list[Offer]:
        return self._open_to(None, self.stores.platform_offers(self.roster.platform))

    def _open_to(self, fighter: Fighter | None, offers: list[Offer]) -> list[Offer]:
        barred = self.buying_objection(fighter)
        return [replace(one, barred=barred or one.barred) for one in offers]

    def receivers(self, giver: Fighter, gear: Gear) -> list[tuple[Fighter, str]]:
        """Everyone else, each with any reason that they cannot be handed this."""
        stores = replace(self.stores, fighters=())  # it is already within the team's limits

        def objection(receiver: Fighter) -> str:
            bare = replace(gear, fittings=())
            fittings = (stores.fitting_objection(receiver, bare, one) for one in gear.fittings)
            reasons = (self.swap_objection(giver), self.swap_objection(receiver))
            return next(filter(None, (*reasons, stores.objection(receiver, gear), *fittings)), "")

        return [(one, objection(one)) for one in self.roster.fighters if one.id != giver.id]

    def misgivings(self) -> list[str]:
        """To be shown once it could be finished."""
        return []

    def is_new(self, fighter: Fighter) -> bool:
        return True

    def has_past(self, fighter: Fighter) -> bool:
        """Whether their advances, skills and role can be entered by hand."""
        return False

    def recruit_objection(self) -> str:
        return ""

    def buying_objection(self, fighter: Fighter | None) -> str:
        return ""

    def swap_objection(self, fighter: Fighter) -> str:
        return ""

    def removal_objection(self, fighter: Fighter) -> str:
        return ""

    @abstractmethod
    def can_part_with(self, fighter: Fighter, gear: Gear) -> bool: ...


class Enlistment(Workbench):
    def __init__(self, campaign: Campaign, roster: Roster, team: str = "") -> None:
        super().__init__(campaign, roster)
        self.points = None if roster.mid_campaign else founding_points(campaign, team)
        self.house_rules = [] if roster.mid_campaign else self.book.departures("starting_points")
        if self.points and (extra := self.points - self.book.settings.starting_points):
            self.house_rules.append(f"House rule: a late joiner has {extra:,} more points.")
        verdict = check_entry(roster, self.book, self.points)
        cautions = tuple(one for one in verdict.cautions if one != NO_SUB_FACTION)  # a misgiving
        self.verdict = replace(verdict, cautions=cautions)

    def answers_for(self, roster: Roster) -> Answers:
        return {"roster": to_json(roster), "overrule": None}

    def misgivings(self) -> list[str]:
        return misgivings(self.roster, self.book, self.points)

    def has_past(self, fighter: Fighter) -> bool:
        return self.roster.mid_campaign or bool(fighter.story or fighter.advances or fighter.skills)

    def can_part_with(self, fighter: Fighter, gear: Gear) -> bool:
        return not gear.starting or (self.has_past(fighter) and replaceable(self.codex, gear))


class Resupplying(Workbench):
    def __init__(self, campaign: Campaign, team: KillTeam, basket: Basket, reserved: int) -> None:
        super().__init__(campaign, roster_after(book_for(campaign.overlay), team, basket))
        self.team = team
        self.basket = basket
        self.points = resupply.budget(self.book, team, basket.traded)
        self.house_rules = self.book.departures("resupply_points", "traded_cache_points")
        self.verdict = resupply.check_basket(self.book, team, basket, reserved)
        self.trade_objection = self.book.worded(resupply.trade_objection(team, reserved))
        # A recruit whose name is being typed must not be given a number meanwhile.
        blank = {one.id for one in basket.recruits if not one.name}
        fighters = (replace(f, name="") if f.id in blank else f for f in self.roster.fighters)
        self.roster = replace(self.roster, fighters=tuple(fighters))

    def answers_for(self, roster: Roster) -> Answers:
        return self._answers(basket_between(self.team, roster, self.basket.traded))

    def trading(self, traded: bool) -> Answers:
        return self._answers(replace(self.basket, traded=traded))

    def without_stale_changes(self) -> Answers:
        """Empty unless a correction has taken away someone or something that they concern."""
        holding = basket_between(self.team, self.roster, self.basket.traded)
        stale = any(resupply.stale_problems(self.team, self.basket, self.roster))
        return self._answers(holding) if stale else {}

    def _answers(self, basket: Basket) -> Answers:
        return {"changes": to_json(basket) or None, "overrule": None}

    def misgivings(self) -> list[str]:
        left = (self.points or 0) - self.verdict.total
        is_much = self.basket != Basket() and 4 * left > (self.points or 0)
        return [f"{left:,} points are unspent, and are lost when you finish."] * is_much

    def changes(self) -> list[str]:
        """What confirming would do, in sentences."""
        after, effects = self.campaign.copy(), effects_of(self.book, self.team, self.basket)
        for effect in effects:
            effect.apply(after)
        return narrate(effects, after)

    def is_new(self, fighter: Fighter) -> bool:
        return fighter.id not in self.team.fighters

    def recruit_objection(self) -> str:
        return resupply.recruit_objection(self.team, self.basket)

    def buying_objection(self, fighter: Fighter | None) -> str:
        return resupply.buying_objection(self.team, self.basket, fighter)

    def swap_objection(self, fighter: Fighter) -> str:
        return resupply.swap_objection(self.book, self.team, fighter)

    def removal_objection(self, fighter: Fighter) -> str:
        return "" if self.is_new(fighter) else resupply.dismissal_objection(self.book, fighter)

    def owned(self, gear: Gear) -> bool:
        """Whether the team had it before, so that giving it up brings nothing back."""
        return any(find_gear(one, gear.id) for one in self.team.fighters.values())

    def can_part_with(self, fighter: Fighter, gear: Gear) -> bool:
        if self.is_new(fighter):
            return not gear.starting
        return not resupply.parting_objection(self.book, self.team, fighter, gear)


def workbench(
    campaign: Campaign, kind: str, answers: Mapping[str, Json], reserved: int = 0
) -> Workbench | None:
    """None until a new team has a faction, or where there is no Resupply to do."""
    book = book_for(campaign.overlay)
    if kind == resupply.RESUPPLY.kind:
        team = team_of(campaign, answers.get("force", ""))
        if team is None or team.supplies is None or team.on_paper or team.status != "active":
            return None
        basket = from_json(Basket, answers.get("changes", {}))
        refuse_unknown(book, team.faction, basket.recruits)
        return Resupplying(campaign, team, basket, reserved)
    if "roster" not in answers:
        return None
    roster = from_json(Roster, answers["roster"])
    refuse_unknown(book, roster.faction, roster.fighters)
    return Enlistment(campaign, roster, answers.get("force", ""))
