"""A clause as the fighters, things and words of command in it, by the list reader's phrases."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from ...rules.shadow_war.book import Codex
from ...rules.shadow_war.building.equipment import FITTING_KINDS
from ...rules.shadow_war.building.quartermaster import ammunition_for
from ...rules.shadow_war.schema import ROLE_NAMES
from ...rules.shadow_war.team import Fighter
from ...rules.vocabulary import Term, Vocabulary
from ..as_sent.lexicon import Lexicon
from ..as_sent.phrases import Phrase, joined, phrases_in
from ..as_sent.words import stems_of
from . import wording
from .wording import KEYWORDS, OWNS

FIGHTER, ITEM, OWNED, TYPE, NAME, CHOICE, SHARE, TO = "FIOTqKet"
"""With the words of command, the letters of an order. A choice is a recruit's Mark or bonus."""

TEAM, FIGURE, UNKNOWN, FILLER = "=#?_"

_EVERYDAY = {*KEYWORDS, *wording.POLITE, *wording.STORY, *wording.CHAT, *wording.NOT}
_EVERYDAY |= {*wording.UNSURE, *wording.ANOTHER, *wording.EVERY, *wording.HIM, *wording.THEN}
_NAME_SLIP = 0.8


@dataclass(frozen=True)
class Token:
    letter: str
    phrase: Phrase
    keys: tuple[str, ...] = ()  # the fighters, types or items that it could be
    is_parted: bool = False  # by a comma or `and`, so that a new order may start here
    count: int = 0  # 0 where none is written
    before: frozenset[str] = frozenset()  # the small words that led up to it
    owner: "Token | None" = None  # the `Snik’s` of an item
    onto: "Token | None" = None  # the weapon that a fitting is for

    @property
    def text(self) -> str:
        return self.phrase.text.replace(OWNS, "'s")

    @property
    def word(self) -> str:
        return self.text.lower()

    @property
    def after(self) -> str:
        """The mark that follows it."""
        return self.phrase.line[self.phrase.end :].lstrip()[:1]


class Names:
    """All that one team's orders may name."""

    def __init__(self, codex: Codex, words: Vocabulary, team: str, fighters: Sequence[Fighter]):
        self.codex, self.fighters, self._team = codex, fighters, stems_of(team)
        self.lexicon = _with_people(words, team, tuple((one.id, one.name) for one in fighters))

    def tokens_in(self, clause: str) -> list[Token]:
        phrases = phrases_in(wording.plainly(self._with_caches(clause)), self.lexicon)
        tokens: list[Token] = []
        for token in self._mended([self._token(one) for one in phrases]):
            is_loads = token.word == "both" and tokens and tokens[-1].letter == ITEM
            loads = ammunition_for(self.codex, tokens[-1].keys[0]) if is_loads else []
            tokens += [Token(ITEM, token.phrase, (load,)) for load in loads] or [token]
        return tokens

    def _with_caches(self, clause: str) -> str:
        """A club's own name for one, unless it begins an item's, as in `a relic blade`."""
        book = self.codex.book
        one = rf"(?i)\b(?:an?|one|1|my) {re.escape(book.settings.cache_name)}\b"
        alone = r"(?! (?!for\b|and\b|to\b)\w)"
        return re.sub(one + alone, "a cache", clause) if book.renames_caches else clause

    def _token(self, phrase: Phrase) -> Token:
        word, codex = phrase.text.lower(), self.codex
        people = tuple(term.key for term in phrase.of("rule") if term.kind == FIGHTER)
        others = [term for term in phrase.terms if term.kind != FIGHTER]
        is_common = word in _EVERYDAY or (others and not phrase.guess)
        is_addressed = phrase.line[phrase.end :].startswith((":", OWNS))
        is_addressed |= any(one.text == "to" for one in phrase.lead)
        if people and (is_addressed or not is_common):
            return Token(FIGHTER, phrase, people)
        if phrase.sort in ("number", "count"):
            return Token(FIGURE, phrase)
        if phrase.sort == "name":
            return Token(NAME, phrase)
        if word in KEYWORDS:
            return Token(KEYWORDS[word], phrase)
        if word in wording.HIM | wording.EVERYONE:
            return Token(FIGHTER, phrase)
        if word in _EVERYDAY:
            return Token(FILLER, phrase)
        if phrase.stems == self._team:
            return Token(TEAM, phrase)
        names = {term.name for term in others}
        types = [key for key, one in codex.types.items() if one.name in names]
        if phrase.sort == "kind":
            own = codex.faction.fighters.items()
            types = [key for key, one in own if phrase.meaning in ROLE_NAMES[one.role]]
        sold = {term.name for term in phrase.of("option", "model", "fitting")}
        items = [key for key, one in codex.items.items() if one.name in sold]
        if types and not (items and phrase.guess):
            return Token(TYPE, phrase, tuple(types))
        if items:
            return Token(ITEM, phrase, tuple(items))
        if any(term.key in ("mark", "bonus") for term in others):
            return Token(CHOICE, phrase)
        is_platform = codex.faction.platform and codex.faction.platform.name in names
        is_label = phrase.sort == "label" or phrase.of("head") or is_platform
        return Token(FILLER if is_label else UNKNOWN, phrase)

    def _mended(self, tokens: list[Token]) -> list[Token]:
        """A slip may be in any word of a name, so its neighbours are tried with it."""
        place = 0
        while place < len(tokens):
            if tokens[place].letter == UNKNOWN:
                for back, on in ((1, 2), (0, 3), (0, 2), (1, 1), (0, 1)):
                    start, end = place - back, place + on
                    if start >= 0 and end <= len(tokens) and (one := self._slip(tokens[start:end])):
                        tokens[start:end], place = [one], start
                        break
            place += 1
        for place, (one, after) in enumerate(pairwise(tokens)):
            is_one_name = after.phrase.runs_on and not after.phrase.lead and one.phrase.guess
            if is_one_name and self._is_whole_item(one) and self._is_whole_item(after):
                tokens[place] = replace(one, letter=UNKNOWN)  # `heavy shoota` is not armour
        return tokens

    def is_fitting(self, token: Token) -> bool:
        kinds = (self.codex.items[key].kind for key in token.keys)
        return token.letter == ITEM and any(kind in FITTING_KINDS for kind in kinds)

    def _is_whole_item(self, token: Token) -> bool:
        return token.letter == ITEM and not self.is_fitting(token)

    def _slip(self, run: Sequence[Token]) -> Token | None:
        if any(one.letter not in (UNKNOWN, ITEM, TYPE) for one in run):
            return None
        if not all(one.phrase.runs_on for one in run[1:]):
            return None
        phrase = replace(joined([one.phrase for one in run], "term"), guess=True)
        terms = self.lexicon.nearly(phrase.stems)
        # A short word before a whole name is no slip in it: `red shoota`.
        is_whole = any(set(terms) & set(o.phrase.terms) and not o.phrase.guess for o in run)
        if terms and not is_whole:
            token = self._token(replace(phrase, terms=tuple(terms)))
            return token if token.letter != FILLER else None
        if len(run) > 1:
            return None
        parts = [(part, one.id) for one in self.fighters for part in one.name.lower().split()]
        word = phrase.text.lower()
        if close := difflib.get_close_matches(word, [part for part, _ in parts], 3, _NAME_SLIP):
            return Token(FIGHTER, phrase, tuple({key: 0 for part, key in parts if part in close}))
        verbs = [one for one in KEYWORDS if len(one) > len("drops") and one[0] == word[0]]
        close = difflib.get_close_matches(word, verbs, 1, 0.85)
        return Token(KEYWORDS[close[0]], phrase) if close and not word.endswith("ed") else None


@lru_cache(maxsize=64)
def _with_people(words: Vocabulary, team: str, fighters: tuple[tuple[str, str], ...]) -> Lexicon:
    """A fighter answers to any word of their name that is not the catalogue's as well."""
    known = {stem for term in words.terms for name in term.names for stem in stems_of(name)}

    def parts(name: str) -> tuple[str, ...]:
        own = (one for one in name.split() if len(one) > 2 and not one.isdecimal())
        return tuple(one for one in own if not known.issuperset(stems_of(one)))

    people = (
        Term(name, "rule", parts(name), key=key, kind=FIGHTER) for key, name in fighters if name
    )
    terms = (*words.shared, *people, Term(team, "rule", kind=TEAM))
    return Lexicon(replace(words, shared=terms))
