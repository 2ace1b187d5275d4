"""Rosters laid out as BattleScribe saves them."""

import io
import zipfile
from xml.sax.saxutils import quoteattr

SHADOW_WAR = "Shadow War: Armageddon"
KINGS_OF_WAR = "Kings of War: 3rd Edition"


def pick(name, points=0, *under, number=1, called="", notes=""):
    """`points` and `number` are for all copies together, as in the file."""
    custom = f" customName={quoteattr(called)}" if called else ""
    return (
        f'<selection name={quoteattr(name)}{custom} number="{number}" type="upgrade">\n'
        + (f"<customNotes>{notes}</customNotes>\n" if notes else "")
        + (f"<selections>\n{''.join(under)}</selections>\n" if under else "")
        + f"<costs>{_points('cost', points)}"
        + '<cost name="  US" typeId="us" value="3.0"/></costs>\n</selection>\n'
    )


def force(catalogue, *selections, name="Kill Team"):
    return (
        f"<force name={quoteattr(name)} catalogueName={quoteattr(catalogue)}>\n"
        f"<selections>\n{''.join(selections)}</selections>\n</force>\n"
    )


def roster(game, *forces, name="Test", total=None, limit=-1):
    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        f"<roster name={quoteattr(name)} gameSystemName={quoteattr(game)}"
        ' xmlns="http://www.battlescribe.net/schema/rosterSchema">\n'
        + ("" if total is None else f"<costs>{_points('cost', total)}</costs>\n")
        + f"<costLimits>{_points('costLimit', limit)}</costLimits>\n"
        + f"<forces>\n{''.join(forces)}</forces>\n</roster>\n"
    ).encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _points(tag, points):
    return f'<{tag} name=" pts" typeId="points" value="{points:.1f}"/>'


def _ork(kind, points, *gear, number=1, called=""):
    shank = pick("Shank (knife)", 5 * number, number=number)
    armour = pick("Squid-hide armour", number=number)
    return pick(kind, points, shank, armour, *gear, number=number, called=called)


# The example Goffs mob, which is 994 points. The file also charges 5 for each of ten free shanks.
GOFFS = roster(
    SHADOW_WAR,
    force(
        "Ork Boyz Kill Team",
        pick("Clan", 0, pick("Goffs")),
        _ork(
            "Boss Nob",
            160,
            pick("Power klaw", 85),
            pick("Slugga", 10, pick("Weapon Reload", 5)),
            pick("'Eavy armour", 25),
            called="Grükk",
        ),
        _ork("Spanner Boy", 70, pick("Big shoota", 150, pick("Red-dot laser sight", 15))),
        _ork(
            "Boy", 180, pick("Shoota", 75, pick("Weapon Reload", 39, number=3), number=3), number=3
        ),
        _ork("Yoof", 150, pick("Slugga", 30, number=3), number=5),
    ),
    name="Da Krumpas",
    total=1044,
    limit=1000,
)

# The example Dwarf army with Ogre allies, which is 1,900 points.
DWARFS = roster(
    KINGS_OF_WAR,
    force(
        "[Neutral] Ogres",
        pick("Warriors (06) Horde", 200, pick("Crocodog", 5), pick("+2 Troop")),
        pick("Giant", 225),
        pick("Army Standard Bearer", 70),
        name="{3E Allied Units}",
    ),
    force(
        "(Good) Dwarfs",
        pick("Ironclad (40) Horde", 180, pick("Throwing Mastiff", 15), called="The Anvil"),
        pick("Bulwarkers (40) Horde", 255, pick("+1 Hero"), pick("+1 Mon, +1 War Eng")),
        pick("Ironguard (20) Regiment", 150),
        pick("Ironbelcher Cannon", 330, number=3),
        pick("Dwarf Lord", 105, pick("Horn of Heroes [1] (no Artefact)", 15)),
        pick("Garrek Heavyhand [1]", 120),
        pick("Greater Earth Elemental", 230),
        name="[3E Primary, 1500+ Roster pts]",
    ),
    name="Hold Fast",
    limit=2000,
)
