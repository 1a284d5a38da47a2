"""The judge steps in: removals, substitutes, orders by proxy and overruled results."""

from faguan_engine import briefs, names
from faguan_engine.commands import lexicons
from faguan_engine.contract import By, Intervention, Onlooker, Person, Post, Refusal, Ruling, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.effects import Kind
from faguan_engine.facts import Strangers
from faguan_engine.inputs import MENTION
from faguan_engine.model import Player
from faguan_engine.step import books, orders, people, rollcall
from faguan_engine.step.reader import slashed
from faguan_engine.step.work import Uniform, Work
from faguan_engine.texts import desk as say
from faguan_engine.texts import signup

_VERDICTS = {
    "有效": Ruling.VALID,
    "无效": Ruling.VOID,
    "废票": Ruling.VOID,
    "出局": Ruling.OUT,
    "复活": Ruling.BACK,
    "存活": Ruling.BACK,
}
_TALK_CAUGHT_UP = 40


def take_seat(work: Work, text: str) -> tuple[Seat, str]:
    return work.act.roster.take(people.plain(text, work.game))


def intervene(work: Work, intervention: Intervention) -> None:
    act = work.act
    if isinstance(intervention.verb, Ruling):
        ruling, who = say.RULINGS[intervention.verb.name], act.roster.label(intervention.seat)
        if intervention.verb in (Ruling.REMOVE, Ruling.OUT, Ruling.BACK):
            alive = act.view(Onlooker.JUDGE).rows[intervention.seat - 1].alive
            if alive == (intervention.verb is Ruling.BACK):
                raise Refusal((say.STILL_IN if alive else say.OUT_ALREADY).format(who=who))
        line = say.RULING_RECORD.format(title=act.play.title, ruling=ruling, who=who, text=intervention.text)
        work.chronicle(say.BY_JUDGE, line.strip())
    act.version.intervene(act.state, intervention, act)
    work.confirm(say.DONE)


def remove(work: Work, text: str) -> None:
    if work.game.playing:
        seat, reason = take_seat(work, text)
        intervene(work, Intervention(Ruling.REMOVE, seat, reason))
    else:
        rollcall.strike(work, _signed_up(work, text))
        work.confirm(signup.STRUCK)


def _signed_up(work: Work, text: str) -> Player:
    game = work.game
    listed = [*game.players, *game.reserves]
    if not game.masked and (found := work.act.roster.match(people.plain(text, game))):
        return game.players[found[0] - 1]
    account = people.take_member(work, text)[0].account
    for player in listed:
        if player.account == account:
            return player
    raise Refusal(signup.NOT_ON_THE_LIST)


def overrule(work: Work, text: str) -> None:
    seat, rest = take_seat(work, text)
    word = rest.removeprefix("的").removeprefix("票")
    if word[:2] not in _VERDICTS:
        raise Refusal(say.BAD_RULING)
    intervene(work, Intervention(_VERDICTS[word[:2]], seat, word[2:].strip(SEPARATORS)))


def proxy(work: Work, text: str) -> None:
    _enter(work, *take_seat(work, text.replace("/", " /", 1)))


def proxy_vote(work: Work, text: str) -> None:
    seat, targets = take_seat(work, text)
    _enter(work, seat, f"/投票 {targets}")


def _enter(work: Work, seat: Seat, text: str) -> None:
    act = work.act
    shown = " ".join(text.split())[:200]
    work.chronicle(say.BY_JUDGE, say.PROXY_RECORD.format(who=act.roster.label(seat), order=shown))
    act.tell(seat, say.PROXY_NOTICE.format(order=shown))
    if not slashed(text) and act.version.hear(act.state, Post(seat, text, True, proxy=True), act):
        return
    calls = lexicons.of_version(work.game.version).read(text, True, act.roster).calls
    if not calls or any(lexicons.is_general(call.verb) or call.verb.by is not By.PLAYER for call in calls):
        raise Refusal(say.BAD_PROXY)
    for call in calls:
        orders.give(work, seat, call.verb, call.text, proxy=True)


def substitute(work: Work, text: str) -> None:
    game, act = work.game, work.act
    if work.unheard:
        raise Uniform(say.SUBSTITUTE_IN_PRIVATE)
    if game.masked and not work.sees_secrets:
        raise Refusal(say.SUBSTITUTE_NEEDS_JUDGE)
    if found := MENTION.match(text):
        seat, rest = take_seat(work, found[0])[0], text[found.end() :]
    else:
        seat, rest = act.roster.take(text.replace("\ue000", " \ue000", 1))
    newcomer, _ = people.take_member(work, rest)
    _require_fit(work, seat, newcomer)

    player = game.players[seat - 1]
    work.send(player.account, say.YOU_ARE_REPLACED.format(number=game.number))
    game.former.append(player.account)
    player.account, player.known_as = newcomer.account, names.adapted(newcomer.name, ())
    work.reseated[seat] = newcomer.account
    line = say.SUBSTITUTED.format(who=act.roster.label(seat), name=player.known_as)
    work.chronicle(say.BY_JUDGE, line)
    # Under masks even the moment of a change could be matched to someone's coming or going.
    (work.reply if game.masked else work.publish)(line)
    talk = [line for record in work.recorded(Kind.TEAM, str(seat))[-_TALK_CAUGHT_UP:] for line in record.lines]
    act.tell(seat, briefs.lines(say.YOU_TAKE_OVER, briefs.identity(act, seat), say.EARLIER_TALK * bool(talk), talk))


def _require_fit(work: Work, seat: Seat, newcomer: Person) -> None:
    game, account = work.game, newcomer.account
    if game.seat_of(account):
        raise Refusal(say.SEATED_ALREADY)
    returning = game.deal and game.deal.accounts[seat - 1] == account
    if account in game.seen or (account in game.former and not returning):
        raise Refusal(say.KNOWS_SECRETS)
    if why := books.bar(work, newcomer):
        raise Refusal(why)
    strangers = work.facts.ask(Strangers((account,)))
    if strangers is None or strangers:
        raise Refusal(say.NOT_A_FRIEND if strangers else say.NO_FRIEND_LIST)
