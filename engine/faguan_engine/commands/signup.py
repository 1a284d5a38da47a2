"""From sign-up to the deal."""

from faguan_engine import briefs, clock, limits, names, options
from faguan_engine.contract import Person, Refusal
from faguan_engine.effects import GROUP
from faguan_engine.facts import Strangers
from faguan_engine.inputs import MENTION
from faguan_engine.model import Game, Player, Stage
from faguan_engine.step import books, deal, rollcall
from faguan_engine.step.work import Uniform, Work
from faguan_engine.texts import desk
from faguan_engine.texts import signup as say

_ROLL_CALL, _QUICK_ROLL_CALL = 12 * clock.HOUR, 3 * clock.MINUTE


def _own_entry(work: Work, too_late: str) -> Player | None:
    game = work.game
    if game.playing:
        raise Uniform(too_late)
    if work.unheard:
        raise Uniform(say.JOIN_IN_PRIVATE)
    return next((player for player in (*game.players, *game.reserves) if player.account == work.sender), None)


def join(work: Work, text: str) -> None:
    game, entry = work.game, _own_entry(work, say.TOO_LATE_TO_JOIN)
    text = MENTION.sub("", text).strip()
    taken = [player.name for player in (*game.players, *game.reserves) if player is not entry]
    if entry:
        _rename(work, entry, names.chosen(text, taken) if text else entry.name)
        return
    own = names.adapted(work.sender_name, () if game.masked else taken)
    if why := books.bar(work, Person(work.sender, own)):
        raise Refusal(why)
    name = names.chosen(text, taken) if text else names.mask(taken, work.facts.chance) if game.masked else own
    entry = Player(work.sender, name, own if game.masked else "", game.stage is Stage.CHECKIN)

    most = rollcall.sizes(game)[-1]
    if len(game.players) < most:
        game.players.append(entry)
        said = say.JOINED.format(name=name, count=len(game.players), most=most)
        if game.masked:
            work.announce(say.JOINED_MASKED.format(count=len(game.players)), merge="signup")
        else:
            work.announce(said)
        if work.private:
            work.reply(say.YOU_JOINED.format(number=game.number, version=game.version, name=name))
    elif len(game.reserves) < limits.RESERVES:
        game.reserves.append(entry)
        _acknowledge(work, say.WAITLISTED.format(name=name, place=len(game.reserves)))
    else:
        raise Refusal(say.FULL)
    if work.sender in game.judges:
        work.reply(say.JUDGE_JOINS)


def _rename(work: Work, entry: Player, name: str) -> None:
    if name != entry.name:
        _acknowledge(work, say.RENAMED.format(old=entry.name, name=name))
        entry.name = name
    elif work.game.stage is Stage.CHECKIN and not entry.checked_in:
        check_in(work, "")
    else:
        raise Refusal(say.JOINED_ALREADY.format(name=name))


def _acknowledge(work: Work, text: str) -> None:
    if work.game.masked:
        work.reply(text)
    else:
        work.publish(text)


def leave(work: Work, _: str) -> None:
    entry = _own_entry(work, say.TOO_LATE_TO_LEAVE)
    if not entry:
        raise Refusal(say.NOT_JOINED)
    rollcall.strike(work, entry)
    if work.private:
        work.reply(say.YOU_LEFT)


def call_roll(work: Work, text: str) -> None:
    game, act = work.game, work.act
    if game.stage is Stage.CHECKIN:
        raise Refusal(say.CALLING_ALREADY)
    if not game.players:
        raise Refusal(say.NOBODY_TO_CALL)
    usual = work.now + (_QUICK_ROLL_CALL if act.options.quick else _ROLL_CALL)
    until = clock.deadline(text, work.now, work.now, act.zone) if text else usual
    if not until or not work.now < until <= work.now + limits.PHASE_SECONDS:
        raise Refusal(desk.BAD_TIME.format(verb="点名"))
    game.stage, game.checkin_until, game.clock = Stage.CHECKIN, until, work.now
    for player in (*game.players, *game.reserves):
        player.checked_in = player.account == work.sender
    work.publish(briefs.lines(say.ROLL_CALL.format(where=say.WHERE_MASKED * game.masked), act.deadline_text()))
    remind_absent(work, naming=False)


def remind_absent(work: Work, *, naming: bool = True) -> None:
    game = work.game
    absent = [player for player in game.players if not player.checked_in]
    if game.masked:
        for player in absent:
            work.send(player.account, briefs.lines(say.REMIND_CHECK_IN, work.act.deadline_text()))
    if absent and (naming or not game.masked):
        pings = [] if game.masked else [player.account for player in absent]
        work.send(GROUP, say.NOT_CHECKED_IN.format(names=rollcall.named(game, absent)), pings=pings)


def check_in(work: Work, _: str) -> None:
    game, entry = work.game, _own_entry(work, say.NO_ROLL_CALL)
    if game.stage is not Stage.CHECKIN:
        raise Refusal(say.NO_ROLL_CALL)
    if not entry:
        raise Refusal(say.JOIN_FIRST)
    if entry.checked_in:
        raise Refusal(say.CHECKED_IN_ALREADY)
    entry.checked_in = True
    _acknowledge(work, say.CHECKED_IN.format(name=entry.name))
    if entry in game.players and all(player.checked_in for player in game.players):
        work.announce(say.ALL_CHECKED_IN)


def start(work: Work, _: str) -> None:
    game = work.game
    signed_up = len(game.players)
    if game.stage is Stage.CHECKIN:
        rollcall.close(work, on_time=False)
    version, chance = work.act.version, work.facts.chance
    if len(game.players) < (least := rollcall.sizes(game)[0]):
        too_few = say.TOO_FEW_PRESENT if signed_up >= least else say.TOO_FEW
        raise Refusal(too_few.format(count=len(game.players), least=least))
    strangers = work.facts.ask(Strangers(tuple(sorted(game.accounts))))
    if strangers is None:
        raise Refusal(say.NO_FRIEND_LIST)
    _require_friends(work, game, [player for player in game.players if player.account in strangers])

    deck = options.own_deck(version, game.options) or version.deck(len(game.players))
    chance.shuffle(deck)
    if game.masked:
        chance.shuffle(game.players)
    game.reserves = []
    if strangers & set(game.judges):
        work.announce(say.JUDGE_IS_STRANGER)
    deal.deal(work, deck, chance.getrandbits(63))
    work.confirm(desk.DONE)


def _require_friends(work: Work, game: Game, strangers: list[Player]) -> None:
    if strangers:
        # Under masks even their own names stay out of the group: who plays at all is a secret.
        own_names = "、".join(player.known_as or player.name for player in strangers)
        told = own_names if work.sees_secrets else rollcall.named(game, strangers)
        raise Refusal(say.STRANGERS.format(names=told))
