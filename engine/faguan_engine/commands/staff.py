"""Who judges: a game's judges, a group's appointed ones, the bot's account, and the key to the judge's page."""

from faguan_engine import briefs, limits, passes
from faguan_engine.contract import Person, Refusal
from faguan_engine.facts import Strangers
from faguan_engine.inputs import MENTION, Said, mention
from faguan_engine.step import people, rollcall
from faguan_engine.step.work import Work
from faguan_engine.texts import desk as say


def _require_chief(work: Work) -> None:
    if work.sender != work.game.judges[0]:
        raise Refusal(say.CHIEF_ONLY)


def _install(work: Work, judges: list[str], who: Person, text: str) -> None:
    game = work.game
    if len(judges) > limits.JUDGES:
        raise Refusal(say.TOO_MANY_JUDGES.format(most=limits.JUDGES))
    game.judges, game.names[who.account] = judges, who.name
    if game.playing:
        game.seen = list(dict.fromkeys([*game.seen, *filter(game.sees_secrets, judges)]))
        work.chronicle(say.BY_JUDGE, text.format(name=who.name).partition("；")[0])
    work.recast()
    work.publish(text.format(name=who.name))


def deputise(work: Work, text: str) -> None:
    _require_chief(work)
    judges = work.game.judges
    who, rest = people.take_member(work, text.removeprefix(say.CANCEL))
    if say.CANCEL in (rest, text[: len(say.CANCEL)]):
        if who.account not in judges[1:]:
            raise Refusal(say.NOT_A_DEPUTY.format(name=who.name))
        _install(work, [judge for judge in judges if judge != who.account], who, say.DEPUTY_GONE)
    elif who.account in judges:
        raise Refusal(say.JUDGE_ALREADY.format(name=who.name))
    else:
        _install(work, [*judges, who.account], who, say.DEPUTY)


def hand_over(work: Work, text: str) -> None:
    _require_chief(work)
    who, _ = people.take_member(work, text)
    _put_in_charge(work, who, work.game.judges[1:])


def take_over(work: Work, _: str) -> None:
    _put_in_charge(work, people.take_member(work, mention(work.sender))[0], work.game.judges[: limits.JUDGES - 1])


def _put_in_charge(work: Work, who: Person, others: list[str]) -> None:
    if who.account == work.game.judges[0]:
        raise Refusal(say.JUDGE_ALREADY.format(name=who.name))
    _install(work, [who.account, *(judge for judge in others if judge != who.account)], who, say.HANDED_OVER)


def appoint(work: Work, text: str) -> None:
    if text == say.EVERYONE:
        work.group.open_to_all = True
    elif text:
        who, _ = people.take_member(work, text)
        work.group.judges[who.account] = who.name
    _list_openers(work)


def dismiss(work: Work, text: str) -> None:
    group = work.group
    if text == say.EVERYONE:
        group.open_to_all = False
    else:
        # They may have left the group, so the list itself is searched first.
        typed = found[1] if (found := MENTION.match(text)) else text
        account = next((account for account, name in group.judges.items() if typed in (account, name)), None)
        if not account:
            who, _ = people.take_member(work, text)
            if (account := who.account) not in group.judges:
                raise Refusal(say.NOT_APPOINTED.format(name=who.name))
        del group.judges[account]
    _list_openers(work)


def _list_openers(work: Work) -> None:
    names = [say.EVERYONE] if work.group.open_to_all else [say.ADMINS, *work.group.judges.values()]
    work.reply(say.APPOINTED.format(names="、".join(names)))


def change_account(work: Work, _: str) -> None:
    """The hall lets another of our accounts hear this command only if it is the one that is meant."""
    game, bot = work.game, work.event.bot if isinstance(work.event, Said) else ""
    if bot == work.group.bot:
        raise Refusal(say.SAME_ACCOUNT)
    work.group.bot = bot
    strangers = work.facts.ask(Strangers(tuple(sorted(game.accounts)))) or frozenset()
    missing = [player for player in game.players if player.account in strangers]
    befriend = say.BEFRIEND.format(names=rollcall.named(game, missing)) if missing else ""
    work.announce(briefs.lines(say.ACCOUNT_CHANGED, befriend, work.act.deadline_text()))


def issue_pass(work: Work, _: str) -> None:
    code = passes.issue(work.group.id, work.game, work.sender, work.now, work.facts.chance)
    work.reply(say.PASS.format(code=code, hours=passes.HOURS))
