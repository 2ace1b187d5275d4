"""A ladder that leads to a knockout, played, corrected and undone in any order.

The model keeps only who beat whom, and works out the rungs and the bracket for itself.
"""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from campaign.club.club import Club
from campaign.club.corrections.kinds import correct, insert, place_before, void
from campaign.club.corrections.revising import Decision
from campaign.club.history.marks import Mark
from campaign.club.league.standings import standings
from tests.support.corrections import confirm, entered_afresh
from tests.support.league import League

NAMES = "ABCDE"
PAIRS = st.permutations(NAMES).map(lambda names: tuple(names[:2]))
INDEXES = st.integers(0, 99)


def rungs(games):
    """And each team's caches: 2 for a win, and 1 more over a higher team."""
    order, caches = list(NAMES), dict.fromkeys(NAMES, 0)
    for _, winner, loser in games:
        high, low = order.index(loser), order.index(winner)
        caches[winner] = min(caches[winner] + 2 + (high < low), 15)
        if high < low:
            order[high], order[low] = winner, loser
    return order, caches


def ties(seeds, games):
    """The pairs still to play, the champion, and those of the games that the bracket can use."""
    waiting, used, winners = [], [], []
    for pair in ({seeds[0], seeds[3]}, {seeds[1], seeds[2]}, None):
        if pair is None and None in winners:
            break
        pair = pair or set(winners)
        game = next((one for one in games if set(one[1:]) == pair), None)
        used += [game] * bool(game)
        waiting += [pair] * (not game)
        winners.append(game and game[1])
    return waiting, next(iter(winners[2:]), None), used


class Organiser(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.league = League(NAMES, "shadow-war").take("ladder")
        self.league.set_phase("Cup", format="knockout", taking_part="top", places=4, frozen=True)
        self.past = [([], None)]  # for each step of Undo: the ladder's games, and the cup's

    @property
    def ladder(self):
        return self.past[-1][0]

    @property
    def cup(self):
        return self.past[-1][1]

    def entry(self, game):
        return self.league.club.stream(self.league.id).get(game[0])

    def see_through(self, correction, ladder, cup):
        while correction.conflicts:
            correction = correction.resolve(Decision(Mark.VOIDED))
        confirm(correction)
        voided = {one.now.id for one in correction.revisions if one.mark is Mark.VOIDED}
        if cup is not None:
            cup = [game for game in cup if game[0] not in voided]
            assert sorted(ties(rungs(ladder)[0], cup)[2]) == sorted(cup)
        self.past.append((ladder, cup))

    def answers(self, winner, loser):
        ids = self.league.ids
        return {
            "force:0": ids[winner],
            "force:1": ids[loser],
            "winner": "0",
            "score:0": 2,
            "score:1": 0,
        }

    @precondition(lambda self: self.cup is None)
    @rule(pair=PAIRS)
    def challenge(self, pair):
        entry = self.league.do("result", self.answers(*pair))
        self.past.append(([*self.ladder, (entry.id, *pair)], None))

    @precondition(lambda self: self.cup is None and len(self.ladder) > 1)
    @rule()
    def draw_the_cup(self):
        self.league.begin("Cup")
        self.past.append((self.ladder, []))

    @precondition(lambda self: self.cup is not None)
    @rule(index=INDEXES, upset=st.booleans())
    def play_a_tie(self, index, upset):
        if waiting := ties(rungs(self.ladder)[0], self.cup)[0]:
            pair = sorted(waiting[index % len(waiting)], reverse=upset)
            entry = self.league.do("result", self.answers(*pair))
            self.past.append((self.ladder, [*self.cup, (entry.id, *pair)]))

    @precondition(lambda self: self.ladder)
    @rule(index=INDEXES, in_cup=st.booleans())
    def reverse_a_result(self, index, in_cup):
        games = self.cup if in_cup and self.cup else self.ladder
        key, winner, loser = game = games[index % len(games)]
        entry = self.entry(game)

        def mended(games):
            return games and [(key, loser, winner) if one == game else one for one in games]

        answers = entry.answers | self.answers(loser, winner)
        self.see_through(
            correct(self.league.club, entry, answers), mended(self.ladder), mended(self.cup)
        )

    @precondition(lambda self: self.ladder)
    @rule(index=INDEXES, in_cup=st.booleans())
    def void(self, index, in_cup):
        games = self.cup if in_cup and self.cup else self.ladder
        game = games[index % len(games)]
        ladder = [one for one in self.ladder if one != game]
        self.see_through(void(self.league.club, self.entry(game)), ladder, self.cup)

    @precondition(lambda self: self.ladder)
    @rule(index=INDEXES, pair=PAIRS)
    def insert(self, index, pair):
        index %= len(self.ladder)
        place = place_before(self.league.club, self.entry(self.ladder[index]), "result")
        ladder = [*self.ladder[:index], (place.id, *pair), *self.ladder[index:]]
        self.see_through(insert(self.league.club, place, self.answers(*pair)), ladder, self.cup)

    @precondition(lambda self: len(self.past) > 1)
    @rule()
    def undo(self):
        self.league.club.undo()
        self.past.pop()

    @rule()
    def reopen(self):
        self.league.club = Club(self.league.club.storage)

    @invariant()
    def the_rungs_and_caches_are_the_models(self):
        order, caches = rungs(self.ladder)
        rows = standings(self.league.season)
        assert [(row.force.name, row.force.caches) for row in rows] == [
            (n, caches[n]) for n in order
        ]

    @invariant()
    def the_bracket_is_the_models(self):
        if self.cup is not None:
            schedule, name = self.league.schedule, self.league.season.name_of
            waiting, champion, _ = ties(rungs(self.ladder)[0], self.cup)
            tables = (table for one in schedule.rounds for table in schedule.unplayed(one))
            assert [set(map(name, table.pair)) for table in tables] == waiting
            (bracket,) = schedule.brackets.values()
            assert bracket.champion == self.league.ids.get(champion, "")

    @invariant()
    def the_season_equals_one_entered_rightly_from_the_start(self):
        assert self.league.season == entered_afresh(self.league.club, self.league.id)


TestOrganiser = Organiser.TestCase
TestOrganiser.settings = settings(max_examples=12, stateful_step_count=25)
