"""A practice table as JSON for its page."""

from typing import Any

from starlette.exceptions import HTTPException

from faguan_engine.contract import Offer, Onlooker, Seat, Viewer
from faguan_engine.game.clock import why_stopped
from faguan_engine.model.effects import GROUP
from faguan_engine.model.snapshot import is_computer
from faguan_engine.reading.names import JUDGE
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.web import boards, texts
from nonebot_plugin_faguan.web.practice import BOT, Line, Table


def seen_by(table: Table, eyes: Seat) -> dict[str, Any]:
    """The judge may look through any seat's `eyes`; a player has only their own."""
    game = table.game
    scene = table.scene
    if eyes and (not table.judging or eyes not in scene.roster.seats):
        raise HTTPException(403, texts.ONLY_AS_JUDGE)
    seat = eyes or table.seat
    account = game.players[seat - 1].account if seat else table.visitor
    viewer: Viewer = seat if seat and (game.live or eyes) else Onlooker.JUDGE
    offers = wording.suggested(scene, seat) if seat else []
    private = [line for line in table.lines if line.chat == account]
    if is_computer(account):  # nothing is sent to one
        private = [Line(account, BOT, wording.identity(scene, seat))]
    return boards.board(scene, viewer, why_stopped(game)) | {
        "id": table.id,
        "moment": table.moment,
        "just_dealt": not game.desk.saves,
        "judging": table.judging,
        "account": account,
        "seat": seat,
        "awaited": table.awaited,
        "next": texts.LOOKING if eyes else _next_step(table, offers),
        "proposal": _proposal(table),
        "can_undo": bool(game.desk.checkpoints),
        "casual": not game.policy.formal,
        "team": bool(seat and game.live and scene.view(seat).team),
        "offers": [boards.button(scene, offer) for offer in offers],
        "essays": [verb.name for verb in scene.version.verbs if verb.prose],
        "rules": _rules(scene),
        "group": [line for line in table.lines if line.chat == GROUP],
        "private": private,
    }


def summary(table: Table) -> dict[str, Any]:
    game = table.game
    return {
        "id": table.id,
        "version": game.version,
        "players": len(game.players),
        "judging": table.judging,
        "live": game.live,
        "title": table.scene.play.title,
    }


def _proposal(table: Table) -> str:
    """What `/确认` would do."""
    proposal = table.game.desk.proposal
    return proposal.command if proposal and proposal.account == JUDGE and proposal.until >= table.now else ""


def _next_step(table: Table, offers: list[Offer]) -> str:
    game = table.game
    scene = table.scene
    if proposal := _proposal(table):
        return texts.CONFIRM[proposal]
    if not game.live:
        return texts.OVER
    if table.judging:
        return texts.JUDGE_PAUSED if game.clock.paused else texts.JUDGING
    if game.clock.paused:
        return texts.PAUSED
    if table.seat and scene.speaker == table.seat:
        return texts.SPEAK
    if offers:
        # A skill that cannot be taken back is not to be recommended.
        mild = [offer for offer in offers if not offer.grave]
        verbs = " 或 ".join(f"/{offer.verb}" for offer in mild or offers)
        return (texts.ACT if table.awaited else texts.MAY_ACT).format(verbs=verbs)
    still_in = any(row.alive and row.seat == table.seat for row in scene.view(Onlooker.PUBLIC).rows)
    return texts.WAIT if still_in else texts.OUT


def _rules(scene: Scene) -> list[str]:
    """Of each role in the deck, where the version tells them apart, and then of the game."""
    topics = scene.version.topics(scene.options)
    roles = [topics[role] for role in dict.fromkeys(scene.deck) if role in topics]
    return [
        *roles,
        wording.lines(scene.version.describe(scene.options), scene.version.preview(scene.deck, scene.options)),
    ]
