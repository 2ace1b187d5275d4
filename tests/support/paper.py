"""Reads a printed document back, and makes clubs that fill its pages."""

import io
import re
from dataclasses import dataclass, replace
from itertools import cycle, takewhile
from random import Random

from PIL import Image
from pypdf import PdfReader

from campaign.club.stand_in import ChancePlayer
from campaign.demo.kill_teams import first_roster, go_shopping
from campaign.rules.army import ArmyList
from campaign.rules.codec import new_id, to_json
from campaign.rules.questions import Who
from campaign.sheets.job import Job
from campaign.sheets.printing import typeset
from tests.support.rosters import PRINTED
from tests.support.shadow_war import War

TWELVE_SKILLS = tuple(PRINTED.skills.skills)[:12]
BOYZ = ["Snik", "Nub", "Gob", "Dregg", "Morg", "Uzgob", "Skab", "Rukk", "Gitsnik", "Badrukk"]
BOYZ += ["Nazgob", "Urk", "Grod"]

_OPERATION = re.compile(r"\(((?:\\.|[^\\)])*)\) Tj|((?:(?:/\S+|[-.\d]+)\s+)*)([A-Za-z*]+)")
_ESCAPE = re.compile(r"\\(\d{3}|.)")


@dataclass(frozen=True)
class Run:
    """Some text on one line, and where it is on its page."""

    text: str
    size: float
    left: float
    right: float
    baseline: float

    def reaches(self, higher):
        return higher.baseline - self.baseline < 0.8 * self.size

    def crosses(self, other):
        return min(self.right, other.right) - max(self.left, other.left) > 0.5


class Paper:
    """A job's PDF. `"words" in paper` pays no heed to where the lines break."""

    def __init__(self, campaign, *job, **choices):
        self.printed = typeset(campaign.club, campaign.id, Job(*job, **choices))
        self.reader = PdfReader(io.BytesIO(self.printed.pdf))
        self.runs = [list(_runs(page)) for page in self.reader.pages]
        self.pages = [_squeezed("".join(run.text for run in runs)) for runs in self.runs]
        self._text = "".join(self.pages)

    def __contains__(self, words):
        return self.count(words) > 0

    def __repr__(self):
        return "\n".join(self.pages)

    def count(self, words):
        return self._text.count(_squeezed(words))

    def pages_with(self, words):
        return [number for number, page in enumerate(self.pages, 1) if _squeezed(words) in page]

    def lacks(self, phrases):
        return [words for words in phrases if words not in self]

    def in_order(self, *phrases):
        text, place = self._text, 0
        return all((place := text.find(_squeezed(words), place)) >= 0 for words in phrases)

    def flaws(self):
        """Text that is under 7 points, too near the paper's edge, or on top of other text."""
        found = []
        for page, runs in zip(self.reader.pages, self.runs, strict=True):
            width, height = page.mediabox.width, page.mediabox.height
            runs = [run for run in runs if run.text.strip()]
            found += [run for run in runs if run.size < 7]
            found += [run for run in runs if not 18 < run.left < run.right < width - 18]
            found += [run for run in runs if not 18 < run.baseline < height - 18]
            runs.sort(key=lambda run: run.baseline)
            for number, run in enumerate(runs):
                level = takewhile(run.reaches, runs[number + 1 :])
                found += [(run, other) for other in level if run.crosses(other)]
        return found


def _squeezed(text):
    return "".join(text.split())


def _runs(page):
    """Follows the few operators that ReportLab sets text with; it only ever moves its origin."""
    fonts = {
        name: _letters(font.get_object()) for name, font in page["/Resources"]["/Font"].items()
    }
    origins, font, size, x, y = [(0, 0)], {}, 0, 0, 0
    drawn = page.get_contents().get_data().decode("latin-1")
    for string, operands, operator in _OPERATION.findall(drawn):
        numbers = [float(word) for word in operands.split() if word[0] != "/"]
        if operator == "q":
            origins.append(origins[-1])
        elif operator == "Q":
            origins.pop()
        elif operator == "cm":
            origins[-1] = (origins[-1][0] + numbers[4], origins[-1][1] + numbers[5])
        elif operator == "Tf":
            font, size = fonts[operands.split()[0]], numbers[0]
        elif operator == "Tm":
            x, y = numbers[4:]
        elif string:
            letters = [font[ord(code)] for code in _ESCAPE.sub(_unescaped, string)]
            left, wide = origins[-1][0] + x, sum(width for _, width in letters) * size / 1000
            text = "".join(letter for letter, _ in letters)
            yield Run(text, size, left, left + wide, origins[-1][1] + y)
            x += wide


def _unescaped(match):
    return chr(int(match[1], 8)) if match[1].isdigit() else match[1]


def _letters(font):
    """Each code's character and width."""
    if "/ToUnicode" not in font:
        return {}
    table = font["/ToUnicode"].get_data().decode().split("beginbfchar")[1].split("endbfchar")[0]
    codes = [int(word.strip("<>"), 16) for word in table.split()]
    pairs = zip(codes[::2], codes[1::2], strict=True)
    widths = [float(width) for width in font["/Widths"]]
    return {code: (chr(letter), widths[code]) for code, letter in pairs}


def picture(size=(300, 400), kind="JPEG"):
    output = io.BytesIO()
    Image.linear_gradient("L").resize(size).convert("RGB").save(output, kind)
    return output.getvalue()


def fullest_orks(war, name="Da Krumpas"):
    """Twenty fighters, all armed, under a Boss Nob with twelve skills."""
    lines = ["Faction: Ork Boyz", "Sub-faction: Goffs", 'Boss Nob "Grukk"', "  Power klaw"]
    lines += ["  Kombi-weapon (rokkit)", "    Red-dot laser sight", "  Slugga", "  'Eavy armour"]
    for one in ("Wazz", "Mek"):
        lines += [f'Spanner Boy "{one}"', "  Big shoota", "    Red-dot laser sight", "  Slugga"]
    for one in BOYZ:
        lines += [f'Boy "{one}"', "  Shoota", "    Weapon reload", "  Choppa", "  Stikkbombs"]
    for one in ("Zog", "Titch", "Runt", "Squib"):
        lines += [f'Yoof "{one}"', "  Slugga"]
    pasts = {
        "Grukk": {"skills": TWELVE_SKILLS, "advances": ("W", "WS"), "frenzy": True},
        "Wazz": {"recovering": True, "other_hatreds": ("Sergeant Holt",)},
        "Zog": {"missions": 2},
    }
    return war.enlist(name, "\n".join(lines), 6, "Sam", **pasts)


TEN_GUARD = {
    "Holt": ("Veteran Sergeant", "Plasma pistol", "Power sword", "Melta bombs"),
    "Vask": ("Special Weapons Operative", "Plasma gun", "Laspistol"),
    "Irons": ("Special Weapons Operative", "Grenade launcher with frag and krak grenades"),
    "Marl": ("Special Weapons Operative", "Sniper rifle", "  Toxic rounds", "Krak grenades"),
    "Ames": ("Veteran Guardsman", "Lasgun", "  Hotshot laser power pack", "Frag grenades"),
    "Bryn": ("Veteran Guardsman", "Shotgun", "Camo gear"),
    "Cole": ("Veteran Guardsman", "Lasgun", "Laspistol", "Clip harness"),
    "Dace": ("Veteran Guardsman", "Lasgun", "  Red-dot laser sight", "Carapace armour"),
    "Esk": ("Veteran Guardsman", "Lasgun", "  Weapon reload", "Assault blade"),
    "Finn": ("Veteran Guardsman", "Lasgun", "  Telescopic sight", "Camo gear"),
}


def ten_guard(war, name="Guard", caches=0):
    """Each has a skill or two, and no two are armed alike."""
    lines, pasts = ["Faction: Astra Militarum Veterans", "Sub-faction: Cadian"], {}
    for number, (one, (kind, *gear)) in enumerate(TEN_GUARD.items()):
        lines += [f'{kind} "{one}"', *(f"  {item}" for item in gear)]
        pasts[one] = {"skills": TWELVE_SKILLS[number : number + 2]}
    return war.enlist(name, "\n".join(lines), caches, **pasts)


def mustered(war, faction, dice):
    answers = {"name": f"The {PRINTED.codex(faction).faction.name}", "player": Who.named(faction)}
    return war.do("enlist", answers | {"roster": to_json(first_roster(PRINTED, faction, dice))}).id


def season_of_war(teams, games, seed=1):
    dice, war = Random(seed), War()
    for faction in list(PRINTED.factions.factions)[:teams]:
        mustered(war, faction, dice)
    while len(war.season.games) < games and not war.season.victor:
        pair = dice.sample(war.season.active(), 2)
        answers = {f"force:{n}": team.id for n, team in enumerate(pair)}
        with war.club.acting() as batch:
            batch.do(war.id, "game", answers | {"mission:name": "Own"}, ChancePlayer(dice))
        for team in (war.team(one.id) for one in pair):
            if team.supplies:
                basket = to_json(go_shopping(PRINTED, team, dice))
                war.do("resupply", {"force": team.id, "changes": basket})
    return war


def big_army(season, faction, points):
    """One of everything on offer in turn, each with its first option, up to about that size."""
    game, army = season.game, ArmyList(faction, points)
    offers, total = game.offers(army, season.rules), 0
    for offer in cycle(offers[::3] + offers[1::3]):
        total += offer.points or 100
        if total > points:
            return army
        unit = replace(offer.unit, id=new_id())
        for upgrade in game.upgrades(army, unit, season.rules)[:1]:
            unit = replace(unit, picks={upgrade.id: 1, **unit.picks})
        army = replace(army, units=(*army.units, unit))
    return army
