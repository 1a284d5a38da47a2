"""`/入座` and `/离座`. Whoever sends them gets the same answer, so under masks they show nobody to be playing."""

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import Route, When, Who, command
from faguan_engine.commands.lobby import texts
from faguan_engine.contract import Refusal
from faguan_engine.game import page_codes, seat_pages, starting
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import limits
from faguan_engine.model.effects import Part, Purpose
from faguan_engine.model.facts import PageWithCode
from faguan_engine.model.snapshot import SeatPage
from faguan_engine.reading import names
from faguan_engine.reading.times import MINUTE
from faguan_engine.views import wording

_PATIENCE = 5 * MINUTE
_MERGE = "seat pages"


@command(
    "入座",
    args="[码]",
    help="把身份、行动和密谈改到网页上，不用私聊",
    example="/入座 K7M2QX",
    who=Who.ANYONE,
    when=When.LIVE,
)
def claim(step: Step, text: str) -> None:
    lobby = step.game.lobby
    if step.facts.platform.in_browser or not step.facts.platform.seat_pages:
        raise Uniform(texts.NO_SEAT_PAGES)
    if step.private:
        raise Refusal(commands_texts.IN_GROUP.format(verb="入座"))
    if not text:
        raise Uniform(texts.HOW_TO_TAKE_A_SEAT)
    digest = step.facts.ask(PageWithCode(page_codes.tidy(text).upper(), step.sender))
    if not digest:
        raise Uniform(texts.WRONG_SEAT_CODE)
    if any(page.digest == digest for page in seat_pages.confirmed(step.game)):
        raise Uniform(texts.PAGE_IS_SEATED)
    waiting = [page for page in lobby.pages if page.until >= step.now and page.digest != digest]
    lobby.pages = [*seat_pages.confirmed(step.game), *(page for page in waiting if page.account != step.sender)]
    if len(lobby.pages) >= limits.SEAT_PAGES:
        raise Uniform(texts.TOO_MANY_PAGES)
    name = names.adapted(step.sender_name, ())
    lobby.pages.append(SeatPage(step.sender, name, digest, until=step.now + _PATIENCE))
    _tell_group(step, texts.CONFIRM_PAGE.format(name=name))


def settle(step: Step, *, wanted: bool) -> bool:
    """Take the sender's `/确认` or `/取消` in the group, if a page waits for it. True if one did."""
    game = step.game
    page = None if step.private else seat_pages.awaiting(game, step.sender, step.now)
    if not page:
        return False
    step.replay = False  # where secrets are read makes no difference to a game
    game.lobby.pages.remove(page)
    if not wanted:
        _tell_group(step, texts.PAGE_DECLINED.format(name=page.name))
        return True
    others = [other for other in game.lobby.pages if other.account != step.sender]
    game.lobby.pages = [*others, SeatPage(page.account, page.name, page.digest)]
    _tell_group(step, texts.PAGE_SEATED.format(name=page.name))
    _hand_card(step)
    if not game.policy.secret_signup:  # or the deal would show that it had waited for them
        starting.deal_if_reachable(step)
    return True


@command("离座", help="收回网页上的座位，改回私聊", who=Who.ANYONE, when=When.LIVE | When.OVER, route=Route.OWN)
def take_back(step: Step, _: str) -> None:
    lobby = step.game.lobby
    own = [page for page in lobby.pages if page.account == step.sender]
    if not own:
        raise Uniform(texts.HAS_NO_PAGE)
    lobby.pages = [page for page in lobby.pages if page not in own]
    step.reply(texts.PAGE_GONE.format(name=own[0].name, ask=step.facts.platform.contact.ask))
    # Under masks only a player would be sent a card, and the time that it takes would show.
    if step.game.policy.hears_group or step.private:
        _hand_card(step)


def _tell_group(step: Step, text: str) -> None:
    """Those who are on a page already need not read how everyone else gets there."""
    step.announce(Part(text, on_page=""), merge=_MERGE)


def _hand_card(step: Step) -> None:
    if step.playing and step.seat:
        step.send(step.sender, Part(wording.identity(step.turn, step.seat), Purpose.CARD), seat=step.seat)
