import subprocess
import sys
from pathlib import Path

FINDS_EFFECTS = """
import pkgutil, sys
from importlib import import_module
import campaign.club.club
from campaign.rules import effects, game
for one in game.GAMES:
    game.game_of(one)
assert not [name for name in sys.modules if ".battle" in name], "imported too soon"
for home in effects._HOMES:
    import_module(home)
findable = set(effects._BY_NAME)
for package in (campaign.club, campaign.rules):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        import_module(module.name)
assert set(effects._BY_NAME) == findable, set(effects._BY_NAME) - findable
"""


def test_every_effect_can_be_found_before_its_procedure_is_imported():
    subprocess.run([sys.executable, "-c", FINDS_EFFECTS], check=True, cwd=Path(__file__).parents[2])
