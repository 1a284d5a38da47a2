"""How many quick games one account can serve."""

from statistics import fmean

from faguan_engine.contract import Options
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.outbox.link import Abilities
from faguan_engine.runtime import texts
from faguan_engine.runtime.live_games import LiveGame

QUICK_GAMES = 2
"""At the usual pace, as `make bench` measures it."""


def most_quick_games(abilities: Abilities) -> int | None:
    """None where an account's sends are not what is scarce."""
    pause = fmean(abilities.account_pause)
    return max(1, int(QUICK_GAMES * fmean(Abilities().account_pause) / pause)) if pause else None


def _quick(game: Game | None) -> bool:
    return bool(game and game.live and Options(game.options).quick)


def opens_quick_game(before: Room, after: Room) -> bool:
    if not after.game or after.game.playing or not _quick(after.game):
        return False
    return not (before.game and before.game.serial == after.game.serial and _quick(before.game))


def warning(others: list[LiveGame], abilities: Abilities) -> str:
    """For whoever opens a quick game beside these. Empty if there is room for it."""
    most = most_quick_games(abilities)
    running = sum(1 for live in others if _quick(live.game) and live.game.playing and not live.game.clock.paused)
    return texts.CROWDED.format(running=running, most=most) if most and running >= most else ""
