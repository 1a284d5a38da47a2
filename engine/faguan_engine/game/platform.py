"""Fits a step's messages to a service on which secrets may have to be fetched, or which has buttons."""

from collections.abc import Iterable, Iterator

from faguan_engine.contract import Offer, Priority
from faguan_engine.game import seat_pages, texts
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP, Button, Notice, Outcome, Part, Purpose
from faguan_engine.reading import times
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene

_KEPT = 30 * times.DAY  # for someone who never writes again


def fit(step: Step, outcome: Outcome) -> Outcome:
    game = step.room.game
    platform = step.facts.platform
    if not game or not (platform.patience or platform.buttons):
        return outcome
    announcement = next((notice for notice in outcome.notices if _is_result(notice, GROUP)), None)
    opens_signup = game.live and not game.playing and game.serial != _serial_before(step)
    if opens_signup and announcement and platform.buttons and not game.policy.secret_signup:
        announcement.buttons = (Button(texts.JOIN, f"/{texts.JOIN}"),)
    if platform.patience:
        for notice in outcome.notices:
            if notice.to != GROUP:
                notice.expires = notice.expires or step.now + _KEPT
    if not game.playing or not step.replay:
        return outcome
    if platform.buttons:
        _add_buttons(step, outcome, announcement)
    if platform.patience and announcement and announcement.gate and (step.turn.dealt or step.turn.play.dark):
        _await_everyone(step, outcome, announcement)
    return outcome


def _serial_before(step: Step) -> int:
    return step.before.game.serial if step.before.game else 0


def _is_result(notice: Notice, to: str) -> bool:
    return notice.to == to and notice.priority is Priority.RESULT


def _await_everyone(step: Step, outcome: Outcome, announcement: Notice) -> None:
    """Every living player gets one message, and the clock waits for them all.

    So neither the wait, nor who has to write, nor what the group is told depends on anyone's role.
    """
    turn = step.turn
    accounts = [step.game.players[seat - 1].account for seat in turn.living_people()]
    # Under masks, leaving it out would tell which seats have no page.
    if step.game.policy.hides_accounts or not all(seat_pages.on_page(step, account) for account in accounts):
        announcement.parts += (Part(step.facts.platform.how_to_fetch, on_page=""),)
    for seat in turn.living_people():
        account = step.game.players[seat - 1].account
        notice = next((notice for notice in outcome.notices if _is_result(notice, account)), None)
        if not notice:
            text = texts.NOTHING_TO_DO.format(title=turn.play.title)
            notice = Notice(account, (Part(text, Purpose.FILLER),), seat=seat)
            outcome.notices.append(notice)
        notice.gate = announcement.gate
        notice.awaited = True


def _add_buttons(step: Step, outcome: Outcome, announcement: Notice | None) -> None:
    turn = step.turn
    if announcement and turn.opened and not turn.speaker:
        # An offer that is sent in the group depends on nothing secret.
        public = (
            offer for seat in turn.living_people() for offer in wording.suggested(turn, seat) if not offer.private
        )
        announcement.buttons = _buttons(turn, public)
    prompted = turn.roster.seats if turn.dealt else turn.prompted
    for notice in outcome.notices:
        if notice.seat in prompted and notice.priority is Priority.RESULT:
            notice.buttons = _buttons(turn, (offer for offer in wording.suggested(turn, notice.seat) if offer.private))


def _buttons(scene: Scene, offers: Iterable[Offer]) -> tuple[Button, ...]:
    return tuple(dict.fromkeys(button for offer in offers for button in _buttons_of(scene, offer)))


def _buttons_of(scene: Scene, offer: Offer) -> Iterator[Button]:
    """The buttons for one offer.

    An order that takes more than one press gets none, since its first part would be taken as final.
    """
    verb = wording.verb_of(scene, offer)
    if verb.prose or offer.most > 1 or (offer.most and offer.words):
        return
    if offer.words:
        yield from (Button(f"{verb.name} {word}", f"/{verb.name} {word}") for word in wording.shown_words(offer))
    elif not offer.most:
        yield Button(verb.name, f"/{verb.name}")
    else:
        for seat in offer.targets:
            if seat not in offer.shunned:
                yield Button(verb.name + scene.roster.label(seat), f"/{verb.name} {seat}")
