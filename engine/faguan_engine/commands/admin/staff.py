"""Who judges: a game's judges, a group's appointed ones, the bot's account, and the key to the judge's page."""

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.admin import texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.contract import Person, Refusal
from faguan_engine.game import page_codes, people, rollcall, seat_pages
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.model.inputs import MENTION, Said, mention
from faguan_engine.views import wording


def _require_chief(step: Step) -> None:
    if step.sender not in step.game.desk.judges[:1]:
        raise Refusal(texts.CHIEF_ONLY)


def _install(step: Step, judges: list[str], who: Person, text: str) -> None:
    game = step.game
    # A guest can come in under any number of names, so they could make one of them a judge.
    if step.facts.platform.in_browser and not step.sender_is_admin():
        raise Refusal(texts.ONLY_THE_HOST_SEATS_JUDGES)
    if len(judges) > limits.JUDGES:
        raise Refusal(texts.TOO_MANY_JUDGES.format(most=limits.JUDGES))
    game.desk.replace_judges(judges)
    game.desk.names[who.account] = who.name
    told = text.format(name=who.name)
    if game.playing:
        game.note_who_sees_secrets()
        step.chronicle(commands_texts.BY_JUDGE, told, lasting=True)
    step.recast()
    asking = texts.COME_WITHIN_REACH.format(ask=step.facts.platform.contact.ask)
    step.publish(told + (asking if who.account in judges else ""))


@command(
    "副法官",
    args="某人 [取消]",
    help="请人一起主持本局",
    example="/副法官 @小马",
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
)
def deputise(step: Step, text: str) -> None:
    _require_chief(step)
    judges = step.game.desk.judges
    who, rest = people.take_member(step, text.removeprefix(texts.CANCEL))
    if texts.CANCEL in (rest, text[: len(texts.CANCEL)]):
        if who.account not in judges[1:]:
            raise Refusal(texts.NOT_A_DEPUTY.format(name=who.name))
        _install(step, [judge for judge in judges if judge != who.account], who, texts.DEPUTY_GONE)
    elif who.account in judges:
        raise Refusal(texts.JUDGE_ALREADY.format(name=who.name))
    else:
        _install(step, [*judges, who.account], who, texts.DEPUTY)


@command(
    "移交",
    args="某人",
    help="把本局交给别人主持",
    example="/移交 @小马",
    who=Who.JUDGE,
    when=When.LIVE,
    replayed=True,
)
def hand_over(step: Step, text: str) -> None:
    _require_chief(step)
    who, _ = people.take_member(step, text)
    _put_in_charge(step, who)


@command("接管", help="法官失联时，由自己接着主持", who=Who.ADMIN, when=When.LIVE, replayed=True)
def take_over(step: Step, _: str) -> None:
    _put_in_charge(step, people.take_member(step, mention(step.sender))[0])


def _put_in_charge(step: Step, who: Person) -> None:
    """Make someone the chief judge. The former one is a judge no more, and the deputies stay."""
    if who.account in step.game.desk.judges[:1]:
        raise Refusal(texts.JUDGE_ALREADY.format(name=who.name))
    deputies = [judge for judge in step.game.desk.judges[1:] if judge != who.account]
    _install(step, [who.account, *deputies], who, texts.HANDED_OVER)


@command(
    "任命",
    args="[某人|所有人]",
    help="让别人也能在本群开局",
    example="/任命 @小马",
    who=Who.ADMIN,
    when=When.ALWAYS,
)
def appoint(step: Step, text: str) -> None:
    if text == texts.EVERYONE:
        step.group.open_to_all = True
    elif text:
        who, _ = people.take_member(step, text)
        step.group.judges[who.account] = who.name
    _list_openers(step)


@command("免职", args="某人|所有人", help="收回开局的权限", example="/免职 @小马", who=Who.ADMIN, when=When.ALWAYS)
def dismiss(step: Step, text: str) -> None:
    group = step.group
    if text == texts.EVERYONE:
        group.open_to_all = False
    else:
        # They may have left the group, so the list itself is searched first.
        typed = found[1] if (found := MENTION.match(text)) else text
        account = next((account for account, name in group.judges.items() if typed in (account, name)), None)
        if not account:
            who, _ = people.take_member(step, text)
            if (account := who.account) not in group.judges:
                raise Refusal(texts.NOT_APPOINTED.format(name=who.name))
        del group.judges[account]
    _list_openers(step)


def _list_openers(step: Step) -> None:
    names = [texts.EVERYONE] if step.group.open_to_all else [texts.ADMINS, *step.group.judges.values()]
    step.reply(texts.APPOINTED.format(names="、".join(names)))


@command(
    "换号",
    args="[账号]",
    help="改由备用的机器人账号主持",
    example="/换号 123456",
    who=Who.JUDGE,
    when=When.LIVE,
    names_account=True,
)
def change_account(step: Step, _: str) -> None:
    """Hand the game to the account that heard this. The runtime has made sure that it is the one that was named."""
    game = step.game
    bot = step.event.bot if isinstance(step.event, Said) else ""
    if bot == step.group.bot:
        raise Refusal(texts.SAME_ACCOUNT)
    step.group.bot = bot
    strangers = seat_pages.strangers(step, game.accounts) or frozenset()
    missing = [player for player in game.players if player.account in strangers]
    contact = step.facts.platform.contact
    asking = texts.OUT_OF_REACH.format(names=rollcall.named(game, missing), lacking=contact.lacking, ask=contact.ask)
    step.announce(wording.lines(texts.ACCOUNT_CHANGED, asking if missing else "", step.turn.deadline_text()))


@command("网页", help="取得法官网页的口令", who=Who.DESK, when=When.DEALT)
def issue_page_code(step: Step, _: str) -> None:
    had_one = any(old.account == step.sender and old.until > step.now for old in step.game.desk.passes)
    code = page_codes.issue(step.group.id, step.game, step.sender, step.now, step.facts.chance)
    step.reply(texts.PASS.format(code=code, hours=page_codes.HOURS) + (texts.OLD_PASS_ENDED if had_one else ""))
