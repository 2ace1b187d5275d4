"""Kills a process at random moments while it logs games, restores a backup or upgrades a club.

The club is checked after each kill.

For a long run: python -m tests.support.kills 200
"""

import multiprocessing
import shutil
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from campaign.club.club import Club
from campaign.club.stand_in import ChancePlayer
from campaign.demo.kill_teams import first_roster
from campaign.rules.codec import new_id, to_json
from campaign.rules.questions import Who
from campaign.store.club_file import ClubFile
from campaign.store.database import rollback_journal
from campaign.store.recovery import restore
from campaign.store.verifying import problems_in
from tests.support.club_files import write_club
from tests.support.random_campaigns import PRINTED
from tests.support.shadow_war import War

FORMAT_1 = Path(__file__).parents[1] / "samples" / "format-1-season.club"


@dataclass
class Tally:
    games: int = 0
    interrupted_writes: int = 0


def log_games(path, campaign, seed, parent):
    """As the window does: a draft, its answers, then confirming. Tells `parent` of each game."""
    war, dice = War(Club(ClubFile.open(path)), campaign), Random(seed)
    for unfinished in war.club.drafts():
        war.club.abandon(unfinished.id)
    while True:
        while len(war.season.active()) < 2:
            roster = to_json(
                first_roster(PRINTED, dice.choice(list(PRINTED.factions.factions)), dice)
            )
            war.do("enlist", {"name": new_id(), "player": Who.named(new_id()), "roster": roster})
        teams = {f"force:{n}": team.id for n, team in enumerate(war.season.active())}
        draft = war.club.start(war.id, "game", teams | {"mission:name": "Own"})
        played = war.club.preview(draft, ChancePlayer(dice))
        draft = war.club.save_draft(replace(draft, answers=played.answers))
        parent.send(war.club.confirm(draft))


def kill_repeatedly(path, kills):
    with ClubFile.building(path) as file:
        war = War(Club(file))
        war.house_rule("cache_target", 999)
    dice, tally, confirmed = Random(1), Tally(), []
    for seed in range(kills):
        confirmed += _kill_once(dice, seed, log_games, path, war.id, seed)
        tally.interrupted_writes += rollback_journal(path).exists()
        with ClubFile.open(path) as file:
            _check(file, confirmed)
    tally.games = len(confirmed)
    return tally


def restore_in_turn(path, backups, parent):
    for backup in cycle(backups):
        parent.send(restore(backup, path))


def kill_restores(path, kills):
    """The club must be one backup or the other, whole. Returns how many writes were cut short."""
    backups = [path.with_stem("season"), write_club(path.with_stem("players"), "Sam", "Zoë")]
    shutil.copy(FORMAT_1, backups[0])
    shutil.copy(backups[1], path)
    either, dice, cut_short = list(map(_contents, backups)), Random(1), 0
    for turn in range(kills):
        _kill_once(dice, turn, restore_in_turn, path, backups)
        cut_short += rollback_journal(path).exists()
        assert _contents(path) in either
    return cut_short


def upgrade_again_and_again(path, parent):
    while True:
        shutil.copy(FORMAT_1, path.with_stem("next")).replace(path)
        ClubFile.open(path).close()
        parent.send(None)


def kill_upgrades(path, kills):
    """The club must open whole. Returns how many writes were cut short."""
    whole, dice, cut_short = _contents(shutil.copy(FORMAT_1, path)), Random(1), 0
    for turn in range(kills):
        _kill_once(dice, turn, upgrade_again_and_again, path)
        cut_short += rollback_journal(path).exists()
        assert _contents(path) == whole
    return cut_short


def _contents(path):
    with ClubFile.open(path) as file:
        return file.contents()


def _kill_once(dice, turn, work, path, *arguments):
    """Every other kill waits for a write to begin, since most of the time goes on other things."""
    processes = _processes()
    reports, child_end = processes.Pipe(duplex=False)
    child = processes.Process(target=work, args=(path, *arguments, child_end))
    child.start()
    try:
        child_end.close()
        confirmed = [reports.recv()]
        time.sleep(dice.uniform(0, 0.05))
        if turn % 2:
            while child.is_alive() and not rollback_journal(path).exists():
                if reports.poll():  # Windows' pipe is small, and a full one would stop the child
                    confirmed.append(reports.recv())
            time.sleep(dice.uniform(0, 0.001))
        assert child.is_alive()
    finally:
        child.kill()
        child.join()
    with reports, suppress(EOFError, OSError):
        while True:
            confirmed.append(reports.recv())
    return confirmed


def _processes():
    """A server that has already imported everything starts each child far sooner."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["tests.support.random_campaigns"])
    return processes


def _check(file, confirmed):
    contents = file.contents()
    assert set(confirmed) <= set(contents.entries)
    assert {entry.action for entry in contents.entries} == {one.number for one in contents.actions}
    assert not {entry.id for entry in contents.entries} & {draft.id for draft in contents.drafts}
    assert problems_in(file) == []


if __name__ == "__main__":
    kills = int(sys.argv[1])
    with TemporaryDirectory() as folder:
        tally = kill_repeatedly(Path(folder, "played.club"), kills)
        restores = kill_restores(Path(folder, "restored.club"), kills)
        upgrades = kill_upgrades(Path(folder, "upgraded.club"), kills)
    print(f"All {tally.games} games were kept; {tally.interrupted_writes} kills cut a write short.")
    print(f"The club always opened; {restores} restores and {upgrades} upgrades were cut short.")
