"""Setting house rules and typing in figures, with the checks that keep a catalogue playable."""

from collections.abc import Iterator, Sequence

from ...rules.amendable import SHARED, Amendable, EditableRule, RuleGroup
from ...rules.catalogue import Overlay, Path, is_own, is_part
from ...rules.game import Game, game_of
from ...rules.interview import Interview, Procedure
from ...rules.names import same_name
from ...rules.problems import Refusal
from ...rules.questions import Document
from ..season import Season
from ..state import ClubState
from .effects import Amendment, Amendments, FigureTypedIn, HouseRuleSet


def set_house_rules(ask: Interview, season: Season) -> None:
    rules = ask(Document("amendments", "House rules", Amendments)).amendments
    ask.title(f"House rule: {rules[0].words}" if len(rules) == 1 else "Changed the house rules")
    if any(is_own(rule.path) and rule.value is None for rule in rules):
        ask.refuse("Rosters may hold what the club added, so it can be retired but not deleted.")
    ask.record(*map(HouseRuleSet, rules))
    _check(season.game, season.rules, rules)


def type_in_figures(ask: Interview, club: ClubState) -> None:
    figures = ask(Document("amendments", "Figures", Amendments)).amendments
    ask.title("Typed in figures from the book")
    ask.record(*map(FigureTypedIn, figures))
    _check(game_of(next((key for one in figures for key in one.path), "")), club.figures, figures)


def rules_touched(
    rules: Amendable, overlay: Overlay, paths: Sequence[Path]
) -> Iterator[tuple[str, EditableRule]]:
    """Each with its faction. The settings come first, and then what all factions share."""
    if (settings := rules.settings(overlay)) and any(map(settings.covers, paths)):
        yield SHARED, settings
        paths = [path for path in paths if not settings.covers(path)]
    factions = rules.factions(overlay)
    for faction in sorted({path[1] if path[1] in factions else SHARED for path in paths}):
        own = [path for path in paths if faction in (SHARED, path[1])]
        for group in rules.groups(faction, overlay):
            yield from ((faction, one) for one in group.rules if any(map(one.covers, own)))


def _check(game: Game[object], overlay: Overlay, amendments: Sequence[Amendment]) -> None:
    """Refuses whatever the catalogue cannot load, or could not be played with."""
    rules, paths = game.amendable(), [one.path for one in amendments]
    if not paths:
        raise Refusal("There is nothing to change.")
    for path in paths:
        if len(path) < 3 or path[0] != game.id or path[1] not in rules.files(overlay):
            raise Refusal(f"{game.title} has no place called {' > '.join(path)}.")
        rules.load(path[1], overlay)
    if fault := next(_faults(rules, overlay, paths), ""):
        raise Refusal(fault)


def _faults(rules: Amendable, overlay: Overlay, paths: Sequence[Path]) -> Iterator[str]:
    for faction in sorted({path[1] for path in paths} & set(rules.factions(overlay))):
        yield from rules.faults(faction, overlay)
    touched = list(rules_touched(rules, overlay, paths))
    for path in sorted({*filter(is_part, paths)} - {rule.path for _, rule in touched}):
        yield f"The rules have no place called {' > '.join(path[1:])}."
    for faction, rule in touched:
        for field in rule.fields:
            if (rule.own or field.path in paths) and (fault := field.fault(field.value)):
                yield f"{rule.name or 'The club’s own'}: {field.title} {fault}."
        if rule.own and not rule.unit and _has_namesake(rule, rules.groups(faction, overlay)):
            yield f"There is already something called {rule.name}. Choose another name."


def _has_namesake(rule: EditableRule, groups: Sequence[RuleGroup]) -> bool:
    """A written list could not tell the two apart, nor a player two missions."""
    own = next(group for group in groups if rule in group.rules)
    rivals = [own] if own.of_campaign else [group for group in groups if not group.of_campaign]
    others = (one for group in rivals for one in group.rules if one.path != rule.path)
    return any(same_name(one.title, rule.name) for one in others)


SEASON_PROCEDURES = (Procedure("house-rules", "Change house rules", set_house_rules),)


CLUB_PROCEDURES = (Procedure("book-figures", "Type in figures", type_in_figures),)
