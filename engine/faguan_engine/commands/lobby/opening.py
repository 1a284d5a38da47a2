"""Opening a game: who may, `/开局` and `/再来一局`."""

from collections.abc import Mapping
from typing import Any

from faguan_engine.commands import plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.lobby import board_names, latecomers, member_limits, signup, texts
from faguan_engine.contract import Person, Refusal, Version
from faguan_engine.game import books, clock, deal, deserted_table, house_rules, rollcall, seat_pages, starting
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.facts import Member, Platform
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Game, Player
from faguan_engine.reading import names, options
from faguan_engine.views import wording


def version_list() -> str:
    return wording.lines(
        texts.VERSION.format(name=version.name, sizes=options.size_text(version.players), summary=version.summary)
        for version in registry.versions()
    )


def require_opener(step: Step, refusal: str = "") -> None:
    if step.group.open_to_all or step.sender in step.group.judges:
        return
    member = step.facts.ask(Member(step.sender))
    if not member:
        raise Refusal(texts.CANNOT_TELL)
    if not member.admin:
        hint = texts.OPEN_YOUR_OWN if step.group.members_may_open else ""
        raise Refusal(refusal or texts.MAY_NOT_OPEN + hint)


def require_member_may_open(step: Step) -> None:
    if not step.group.members_may_open:
        require_opener(step, texts.SWITCHED_OFF)


def clear_table(step: Step) -> None:
    """Make way for a new game: end a casual one that everyone has left, and refuse if any other is on."""
    game = step.room.game
    if not game or not game.live:
        return
    if game.clock.deserted and game.policy.ends_when_deserted:
        deserted_table.abandon(step)
        step.announce(texts.ABANDONED.format(number=game.number))
        return
    if not game.policy.players_decide:
        told = texts.FORMAL_RUNNING
    elif game.playing:
        told = texts.CASUAL_RUNNING
    else:
        told = texts.SIGNING_UP
    raise Refusal(told.format(number=game.number, version=game.version))


@command(
    "开局",
    args="[版本] [选项=值…]",
    help="在群里开始报名，自己当法官",
    example="/开局 4.0 节奏=快速",
    who=Who.OPENER,
    when=When.ALWAYS,
    prose=True,
)
def open_game(step: Step, text: str) -> None:
    if step.private:
        raise Refusal(commands_texts.IN_GROUP.format(verb="开局"))
    clear_table(step)
    require_opener(step)
    if not text:
        raise Refusal(texts.VERSIONS.format(versions=version_list()))
    version, rest = board_names.take_version(text)
    open_signup(step, version, options.read(rest, options.known(version)))
    step.announce(pointer(text, version))


def pointer(text: str, taken: Version[Any]) -> str:
    """A hint for someone who may have meant another version by this word, as with 狼人杀. Empty if not."""
    other = registry.also_meant(text, taken)
    return texts.OTHER_VERSION.format(name=taken.name, other=other.name, summary=other.summary) if other else ""


def open_signup(step: Step, version: Version[Any], given: Mapping[str, str], *, hosted: bool = True) -> None:
    member_limits.require_allowed(step, version, given, hosted=hosted)
    waiting = latecomers.waiting_after(step.room.game, step.now)
    game = _new_game(step, version, given, hosted=hosted)
    _announce_opening(step, game, _how_to_join(game, step.facts.platform))
    if not hosted:
        signup.enrol(step)
    latecomers.seat(step, waiting)
    starting.deal_if_full(step)


def _new_game(step: Step, version: Version[Any], given: Mapping[str, str], *, hosted: bool) -> Game:
    inherited = house_rules.inherited(step.group, version, given)
    game = deal.new_game(step, version, inherited | dict(given), [step.sender])
    game.lobby.inherited = inherited
    game.desk.hosted = hosted
    game.desk.names[step.sender] = names.adapted(step.sender_name, (), texts.NAMELESS_JUDGE)
    clock.renew_signup(game, step.now)
    if isinstance(step.event, Said):
        step.group.bot = step.event.bot
    return game


def _announce_opening(step: Step, game: Game, what_next: str) -> None:
    version = step.turn.version
    unusual = options.unusual(version, game.options)
    if game.policy.deals_itself:  # its heading and its last line say these
        unusual = {name: value for name, value in unusual.items() if name not in (options.MODE.name, options.CAP.name)}
    heading = texts.CASUAL_OPENED if game.policy.deals_itself else texts.FORMAL_OPENED
    sizes = options.size_text(rollcall.sizes(game))
    step.publish(
        wording.lines(
            heading.format(number=game.number, version=version.name, sizes=sizes, summary=version.summary),
            texts.OPTIONS.format(options=options.written(unusual)) if unusual else "",
            house_rules.left_out(step.group, version, game.options),
            game_texts.MAY_WATCH if step.turn.options.on(options.WATCH.name) else "",
            what_next,
        )
    )


def _how_to_join(game: Game, platform: Platform) -> str:
    """A table in the browser has buttons for all of it."""
    if platform.in_browser:
        return _when_it_deals(game) if game.policy.deals_itself else ""
    ask = platform.contact.ask
    if not game.policy.deals_itself:
        how = texts.FORMAL_HOW_TO_JOIN_MASKED if game.policy.secret_signup else texts.FORMAL_HOW_TO_JOIN
        return how.format(ask=ask)
    how = texts.CASUAL_HOW_TO_JOIN_MASKED if game.policy.secret_signup else texts.CASUAL_HOW_TO_JOIN
    return how.format(ask=ask) + _when_it_deals(game) + texts.OR_FILL


def _when_it_deals(game: Game) -> str:
    sizes = rollcall.sizes(game)
    if rollcall.is_open_ended(game):
        return texts.STARTS_ON_REQUEST.format(least=sizes[0])
    return texts.DEALS_WHEN_FULL.format(size=sizes[-1])


@command(
    "再来一局",
    help="用上一局的版本、选项和玩家再开一局；休闲局的玩家都可以发",
    who=Who.OPENER,
    when=When.ALWAYS,
    synonyms=("再来一把", "再来一盘", "再开一局", "再开一把"),
    plain=plain_conditions.soon_after_the_game,
)
def again(step: Step, _: str) -> None:
    clear_table(step)
    last = step.room.game
    if not last or not last.deal:
        raise Refusal(texts.NO_LAST_GAME)
    by_player = last.policy.players_decide and bool(step.seat)
    if by_player:
        require_member_may_open(step)
    else:
        require_opener(step)
    version = registry.version(last.version)
    # What the last game took from the group's rules is taken afresh, since they may have changed.
    given = {name: value for name, value in last.lobby.chosen.items() if last.lobby.inherited.get(name) != value}
    if last.policy.deals_itself:  # whoever is there now makes the table
        given |= {options.MODE.name: options.CASUAL, options.CAP.name: options.AUTO}
    given = member_limits.allowed_part(step, version, given, hosted=not by_player)
    game = _new_game(step, version, given, hosted=not by_player)
    game.lobby.pages = seat_pages.confirmed(last)
    game.lobby.rematch = game.policy.deals_itself
    # Everyone knows the old masks now, so a masked game starts from nothing.
    staying = [] if game.policy.secret_signup else last.players
    for old in (player for player in staying if not player.computer):
        name = names.adapted(old.own_name, (player.name for player in game.players))
        if not books.bar(step, Person(old.account, name)):
            game.players.append(Player(old.account, name, drafted=old.account != step.sender))
    waiting = latecomers.waiting_after(last, step.now)
    rollcall.seat_computers(step, max(0, sum(1 for player in staying if player.computer) - len(waiting)))
    carried = rollcall.named(game, game.players)
    if not game.players:
        _announce_opening(step, game, _how_to_join(game, step.facts.platform))
    elif game.policy.deals_itself:
        _announce_opening(step, game, texts.CASUAL_CARRIED_OVER.format(count=len(game.players), names=carried))
    else:
        _announce_opening(step, game, _how_to_join(game, step.facts.platform))
        step.announce(texts.FORMAL_CARRIED_OVER.format(names=carried))
    if by_player and not step.seat:
        signup.enrol(step)
    latecomers.seat(step, waiting)
