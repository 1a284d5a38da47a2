"""Opening a game, and its options."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from faguan_engine import briefs, names, options, registry
from faguan_engine.contract import MASKS, Length, Option, Person, Refusal, Version
from faguan_engine.facts import Member
from faguan_engine.inputs import Said
from faguan_engine.model import Game, Player
from faguan_engine.step import books, deal, rollcall
from faguan_engine.step.work import Work
from faguan_engine.texts import reading
from faguan_engine.texts import signup as say


def version_list() -> str:
    return briefs.lines(
        say.VERSION.format(name=version.name, sizes=options.size_text(version.players), summary=version.summary)
        for version in registry.versions()
    )


def _require_opener(work: Work) -> None:
    if work.group.open_to_all or work.sender in work.group.judges:
        return
    member = work.facts.ask(Member(work.sender))
    if not member or not member.admin:
        raise Refusal(say.MAY_NOT_OPEN if member else say.CANNOT_TELL)


def _require_no_game(work: Work) -> None:
    if (game := work.room.game) and game.live:
        raise Refusal(say.RUNNING.format(number=game.number, version=game.version))


def open_game(work: Work, text: str) -> None:
    if work.private:
        raise Refusal(reading.IN_GROUP.format(verb="开局"))
    _require_no_game(work)
    _require_opener(work)
    if not text:
        raise Refusal(say.VERSIONS.format(versions=version_list()))
    version, rest = registry.take_version(text)
    known = options.known(version)
    chosen: dict[str, str] = {}
    for name, value in work.group.defaults.items():
        # A group's default need not suit every version.
        with suppress(Refusal):
            wanted = options.read(f"{name}={value}", known)
            options.sizes(version, options.resolve(version, wanted))
            chosen |= wanted
    given = options.read(rest, known)
    if options.DECK.name in given:
        chosen.pop(options.CAP.name, None)
    _open(work, version, chosen | given)


def _open(work: Work, version: Version[Any], chosen: Mapping[str, str]) -> Game:
    game = deal.new_game(work, version, chosen, [work.sender])
    game.names[work.sender] = names.adapted(work.sender_name, (), say.NAMELESS_JUDGE)
    if isinstance(work.event, Said):
        work.group.bot = work.event.bot
    sizes, unusual = options.size_text(rollcall.sizes(game)), options.unusual(version, game.options)
    work.publish(
        briefs.lines(
            say.OPENED.format(number=game.number, version=version.name, sizes=sizes, summary=version.summary),
            say.OPTIONS.format(options=options.written(unusual)) if unusual else "",
            say.HOW_TO_JOIN_MASKED if game.masked else say.HOW_TO_JOIN,
        )
    )
    return game


def again(work: Work, _: str) -> None:
    _require_no_game(work)
    last = work.room.game
    if not last:
        raise Refusal(say.NO_LAST_GAME)
    _require_opener(work)
    game = _open(work, registry.version(last.version), last.chosen)
    # Everyone knows the old masks now, so a masked game starts from nothing.
    for old in () if game.masked else last.players:
        name = names.adapted(old.known_as or old.name, (player.name for player in game.players))
        if not books.bar(work, Person(old.account, name)):
            game.players.append(Player(old.account, name))
    if game.players:
        work.announce(say.CARRIED_OVER.format(names=rollcall.named(game, game.players)))


def defaults(work: Work, text: str) -> None:
    group = work.group
    if text:
        _require_opener(work)
        known = {name: option for version in registry.versions() for name, option in options.known(version).items()}
        del known[options.DECK.name]
        group.defaults = {} if text == say.CLEAR else group.defaults | options.read(text, known)
    work.reply(say.DEFAULTS.format(options=options.written(group.defaults) or say.NO_DEFAULTS))


def describe_option(option: Option | Length, value: str) -> str:
    return f"{option.name}={value}：{option.help}"


def settings(work: Work, text: str) -> None:
    game, version = work.game, work.act.version
    known = options.known(version)
    if not text:
        work.reply(briefs.lines(say.SETTINGS, (describe_option(known[n], game.options.get(n, "")) for n in known)))
        return
    given = options.read(text, known)
    if game.playing:
        if not all(isinstance(known[name], Length) or known[name] in (options.EARLY, options.MUTE) for name in given):
            raise Refusal(say.FIXED_AT_DEAL)
        game.chosen.update(given)
        game.options.update(given)
        work.act.play.idle = False
    else:
        if game.players and given.get(MASKS.name) not in (None, game.options.get(MASKS.name)):
            raise Refusal(say.MASKS_FIXED)
        game.chosen |= given
        game.options = options.resolve(version, game.chosen)
    work.publish(say.SET.format(options=options.written(given)))
    if not game.playing:
        rollcall.fill(work)
