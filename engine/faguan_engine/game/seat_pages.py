"""Seat pages: a member of a chat's group may have their private side of a game on a page in the browser."""

from collections.abc import Iterable

from faguan_engine.game.context import Step
from faguan_engine.model.facts import Strangers
from faguan_engine.model.snapshot import Account, Game, SeatPage


def on_page(step: Step, account: Account) -> bool:
    """Whether their secrets go to a page. They do not once the host has stopped serving pages."""
    return step.facts.platform.seat_pages and step.game.plays_on_page(account)


def strangers(step: Step, accounts: Iterable[Account]) -> frozenset[Account] | None:
    """Those of the accounts that could not be sent a secret. None if that could not be found out."""
    in_chat = tuple(sorted(account for account in accounts if not on_page(step, account)))
    return step.facts.ask(Strangers(in_chat)) if in_chat else frozenset()


def awaiting(game: Game, account: Account, now: int) -> SeatPage | None:
    """The page that this person has been asked to confirm."""
    return next((page for page in game.lobby.pages if page.account == account and page.until >= now), None)


def confirmed(game: Game) -> list[SeatPage]:
    return [page for page in game.lobby.pages if not page.until]
