"""Turns what a step says to pages into lines of the game's timeline.

Those are records, committed with the step, so they need no outbox: nothing is paced, retried, lost or sent twice. At
a table in the browser every notice becomes lines. In a chat's game with seat pages the group's notices are copied,
and those for a player with a page go there instead of to their private chat.
"""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from faguan_engine.contract import Onlooker, Priority, Sheet
from faguan_engine.model.effects import GROUP, Kind, Line, Notice, Outcome, Part, Purpose, Record
from faguan_engine.model.facts import Platform
from faguan_engine.model.inputs import Input, Said
from faguan_engine.model.snapshot import Account, Game, is_computer
from faguan_engine.reading.reader import slashed
from faguan_engine.runtime.pages import FromPage
from faguan_engine.views import votes
from faguan_engine.views.scene import Scene

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Line).decode


def records_of(lines: Iterable[Line], *, stamp: int, at: int) -> list[Record]:
    return [Record(Kind.LINE, "", at, lines=(_encode(replace(line, step=stamp, at=at)).decode(),)) for line in lines]


def lines_in(records: Iterable[Record]) -> list[Line]:
    return [_decode(record.lines[0]) for record in records if record.kind is Kind.LINE]


def take_lines(event: Input, outcome: Outcome, platform: Platform, page: FromPage | None) -> list[Line]:
    """The step's lines. Notices that need no sending any more are taken out of `outcome`.

    `event` is the input as it came, and `page` is given if a page sent it.
    """
    game = outcome.room.game
    if page and outcome.refused:
        page.refusal = "\n".join(notice.text for notice in outcome.notices if notice.to in (GROUP, _sender(event)))
    if not (page or platform.in_browser or (game and platform.seat_pages and game.lobby.pages)):
        return []
    notices = outcome.notices
    sent = [] if platform.in_browser else [each for each in notices if not _is_for_page(each, event, game)]
    outcome.notices = sent
    if not game:
        return []
    outcome.blank_turns = 0 if platform.in_browser else _blank_turns(outcome, game, notices)

    sender = _sender(event)
    # On a page, nobody else need see someone's mistakes and look-ups.
    aside = isinstance(event, Said) and (outcome.refused or (outcome.lookup and slashed(event.text)))
    lines = list(_words(event, outcome, game, page, aside=aside)) if isinstance(event, Said) else []
    announced = {part for notice in notices if notice.to == GROUP for part in notice.parts}
    for notice in notices:
        if notice.to != GROUP and notice not in sent:
            own = replace(notice, parts=tuple(part for part in notice.parts if part not in announced))
            lines += _lines_of(own, game, own.sheets)
        elif notice.to == GROUP and not aside:
            lines += _lines_of(notice, game, _sheets(notice, outcome, game))
        elif notice.to == GROUP and page:
            lines += _lines_of(replace(notice, to=sender), game, notice.sheets)
    if isinstance(event, Said) and outcome.refused:
        return [_as_refusal(line, event) for line in lines]
    return lines


def _sender(event: Input) -> Account:
    return event.sender if isinstance(event, Said) else GROUP


def _blank_turns(outcome: Outcome, game: Game, notices: list[Notice]) -> int:
    """A prompt that goes to a page leaves an empty turn, or a shorter wait would show that its reader has a skill."""
    sent = sum(1 for notice in outcome.notices if notice.gate and notice.has(Purpose.PROMPT))
    turns = outcome.blank_turns + sum(1 for notice in notices if notice.gate and notice.has(Purpose.PROMPT))
    if not game.policy.hides_accounts:  # everyone knows who has a page
        turns = min(
            turns, sum(1 for player in game.players if not (player.computer or game.plays_on_page(player.account)))
        )
    return max(0, turns - sent)


def _as_refusal(line: Line, event: Said) -> Line:
    return replace(line, refused=True, message=event.message) if line.to == event.sender and not line.sender else line


def _is_for_page(notice: Notice, event: Input, game: Game | None) -> bool:
    """Whether a notice of a chat's game goes to a seat page. A private message is answered where it was written."""
    if isinstance(event, Said) and event.private and notice.to == event.sender:
        return event.seat_page
    return bool(game and game.plays_on_page(notice.to))


def _words(event: Said, outcome: Outcome, game: Game, page: FromPage | None, *, aside: bool) -> Iterator[Line]:
    """The sender's own words. A command in public shows by its receipt, and a computer's talk is in a notice."""
    sender = event.sender
    seat = game.known_seat(sender) if game.deal else 0
    if page and not (event.private or aside) and (not slashed(event.text) or "\n" in event.text):
        yield Line(GROUP, event.text, sender=sender, name=event.name, seat=seat, message=event.message)
    elif page and page.typed:
        yield Line(sender, event.text, sender=sender, name=event.name, message=event.message)
    elif not page and not event.private and seat and not is_computer(sender):
        # Of a chat's talk, no more is kept than the game records anyway.
        for post in (record for record in outcome.records if record.kind is Kind.POST and record.title):
            yield Line(GROUP, post.lines[0], sender=sender, name=game.players[seat - 1].name, seat=seat)


def _sheets(notice: Notice, outcome: Outcome, game: Game) -> tuple[Sheet, ...]:
    """A vote that closes gets a table if its version drew none. The deal's list of seats is on the page already."""
    if game.clock.openings <= 1 and notice.has(Purpose.OPENING):
        return ()
    closed = [record for record in outcome.records if record.kind is Kind.VOTE]
    drawn = notice.sheets or any(isinstance(part.on_page, Sheet) for part in notice.parts)
    if drawn or not closed or not game.playing or notice.priority is not Priority.RESULT:
        return notice.sheets
    scene = Scene(game, outcome.event.at)
    view = scene.view(Onlooker.PUBLIC)
    table = None if view.waiting else votes.sheet(scene, view)
    return (replace(table, title=closed[-1].title),) if table else ()


def _stands_alone(part: Part) -> bool:
    """An opening does since a page folds a long one, and the news after it must not be hidden with it."""
    return part.purpose in (Purpose.SPEECH, Purpose.CARD, Purpose.OPENING) or isinstance(part.on_page, Sheet)


def _lines_of(notice: Notice, game: Game, sheets: tuple[Sheet, ...]) -> Iterator[Line]:
    """A speech, a role card and a phase's opening are each a line. A page has buttons in place of prompts."""
    left_out = (Purpose.PROMPT, Purpose.FILLER, *([Purpose.TABLE] if sheets else []))
    runs: list[list[Part]] = []
    for part in notice.without(*left_out).parts:
        if part.on_page == "":
            continue
        if not runs or _stands_alone(part) or _stands_alone(runs[-1][0]):
            runs.append([])
        runs[-1].append(part)
    for first, *rest in runs:
        if first.purpose is Purpose.SPEECH:
            yield Line(notice.to, first.words, name=game.players[first.speaker - 1].name, seat=first.speaker)
        elif first.purpose is Purpose.CARD:
            yield Line(notice.to, "", card=True)
        elif isinstance(first.on_page, Sheet):
            yield Line(notice.to, "", sheets=(first.on_page,))
        else:
            opening = first.purpose is Purpose.OPENING
            if sheets and opening:
                yield Line(notice.to, "", sheets=sheets)
                sheets = ()
            text = "\n".join(part.on_page if isinstance(part.on_page, str) else part.text for part in (first, *rest))
            yield Line(notice.to, text, sheets=sheets, opening=opening)
            sheets = ()
    if sheets:
        yield Line(notice.to, "", sheets=sheets)
