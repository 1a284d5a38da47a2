"""`/规则` and `/帮助`."""

from collections.abc import Iterable, Mapping
from typing import Any

from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import When, Who, command, command_of, commands, hosts, open_to_players, when
from faguan_engine.commands.lobby import game_options, opening
from faguan_engine.commands.play import texts
from faguan_engine.contract import By, Length, Options, Refusal, Verb, Version
from faguan_engine.game import house_rules
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.snapshot import Game
from faguan_engine.reading import options
from faguan_engine.reading.reader import SLASHES
from faguan_engine.views import wording


@command(
    "规则",
    args="[版本、板子或角色]",
    help="看本局或某个版本、板子、角色的规则",
    example="/规则 狼人",
    who=Who.ANYONE,
    when=When.ALWAYS,
)
def rules(step: Step, text: str) -> None:
    game = step.room.game
    if not text and not (game and game.live):
        step.reply(texts.RULES_OF.format(versions=opening.version_list()))
        return
    live = game if game and game.live else None
    if live and (topic := step.turn.version.topics(step.turn.options).get(text)):
        step.reply(topic)
        return
    try:
        version, rest = registry.take_version(text) if text else (step.turn.version, "")
    except Refusal:
        # A role of the game in hand is never explained by another version's rules.
        if live and text in step.turn.version.roles:
            version = step.turn.version
            rest = ""
        elif topic := _topic_of_any_version(step, text):
            step.reply(topic)
            return
        elif text in lexicons.of_all().verbs:
            step.reply(_explain(step, text))
            return
        else:
            raise
    current = live if live and live.version == version.name else None
    values = game_options.values_of(current, version) if current else house_rules.in_force(step.group, version)
    topic = version.topics(Options(values)).get(rest.removeprefix(f"{registry.BOARD}="))
    step.reply(topic or wording.lines(_overview(version, values, current), opening.pointer(text, version)))


def _topic_of_any_version(step: Step, word: str) -> str | None:
    found = (each.topics(Options(house_rules.in_force(step.group, each))).get(word) for each in registry.versions())
    return next(filter(None, found), None)


def _overview(version: Version[Any], values: Mapping[str, str], current: Game | None) -> str:
    if current and current.deal:
        roles = sorted(current.deal.roles, key=version.roles.index)
        deck = game_texts.DECK.format(deck=options.deck_text(roles))
    else:
        roles = options.own_deck(version, values) or version.deck(version.usual_players or version.players[0])
        deck = texts.REFERENCE_DECK.format(count=options.seats_for(version, roles), deck=options.deck_text(roles))
    shown = {name: value for name, value in values.items() if value != options.AUTO}
    return wording.lines(
        version.describe(Options(values)),
        deck,
        version.preview(roles, Options(values)),
        texts.OPTIONS.format(options=options.written(shown)),
    )


@command(
    "帮助",
    args="[命令]",
    help="看现在能做什么，或一条命令怎么用",
    example="/帮助 投票",
    who=Who.ANYONE,
    when=When.ALWAYS,
    same_everywhere=True,
    aliases=("help", "菜单"),
    synonyms=("怎么玩",),
)
def help(step: Step, text: str) -> None:
    if text:
        word = text.lstrip(SLASHES).split()[0] if text.strip(SLASHES + " ") else text
        step.reply(_explain(step, word))
    else:
        step.reply(_for_sender(step) if step.private else _for_everyone(step))


def _explain(step: Step, word: str) -> str:
    game = step.room.game
    verb = lexicons.of_version(game.version if game else None).verbs.get(word) or lexicons.of_all().verbs.get(word)
    if verb:
        return wording.lines(
            f"{wording.usage(verb)}：{verb.help}",
            texts.HELP_EXAMPLE.format(example=verb.example or f"/{verb.name}"),
            texts.HELP_ALIASES.format(aliases=" ".join(f"/{alias}" for alias in verb.aliases)) if verb.aliases else "",
            texts.HELP_PRIVATE_ONLY if verb.secret else "",
        )
    for version in ([step.turn.version] if game else []) + registry.versions():
        if option := options.known(version).get(word):
            ways = [option.standard, option.quick] if isinstance(option, Length) else option.choices or [option.default]
            return game_options.describe_option(option, "|".join(ways))
    raise Refusal(texts.NO_SUCH_COMMAND.format(word=word[:20]))


def _line(template: str, verbs: Iterable[Verb]) -> str:
    names = [f"/{verb.name}" for verb in verbs]
    return template.format(commands=" ".join(names)) if names else ""


def _verbs(step: Step, who: Who) -> list[Verb]:
    """The commands of the engine, the league and the version that such a person can send now."""
    now = when(step.room.game)
    verbs = [declared.verb for declared in commands().values() if declared.who is who and now in declared.when]
    others = [*lexicons.league_verbs().values(), *(step.turn.version.verbs if now is When.PLAYING else ())]
    by = {Who.ANYONE: By.ANYONE, Who.ADMIN: By.ADMIN, Who.DESK: By.JUDGE if now in When.DEALT else None}.get(who)
    if who is Who.ANYONE and step.room.game:
        verbs = [verb for verb in verbs if _useful(step, verb)]
    return verbs + [verb for verb in others if verb.by is by]


def _useful(step: Step, verb: Verb) -> bool:
    declared = command_of(verb)
    return not declared or not declared.useful or declared.useful(step)


def _for_players(step: Step) -> str:
    """The judge's commands that a casual game gives to its players."""
    game = step.game
    theirs = [each for each in commands().values() if open_to_players(each, game) and when(game) in each.when]
    if game.playing:
        return _line(texts.HELP_REQUESTS, (each.verb for each in theirs if each.request))
    return _line(texts.HELP_SIGNED_UP, (each.verb for each in theirs))


def _for_everyone(step: Step) -> str:
    game = step.room.game
    if not game or not game.live:
        sections = (texts.HELP_OPENER, Who.OPENER), (texts.HELP_ANYONE, Who.ANYONE), (texts.HELP_ADMIN, Who.ADMIN)
        return wording.lines(
            texts.WELCOME, (_line(title, _verbs(step, who)) for title, who in sections), texts.HELP_MORE
        )
    own = [verb for verb in step.turn.version.verbs if verb.by is By.PLAYER and game.playing]
    public = [verb for verb in own if not verb.secret and game.policy.hears_group]
    private = [*_verbs(step, Who.PLAYER), *(verb for verb in own if verb not in public)]
    return wording.lines(
        texts.HELP_JOIN if game.policy.players_decide and not game.playing and game.policy.hears_group else "",
        _line(texts.HELP_ANYONE, _verbs(step, Who.ANYONE)),
        _line(texts.HELP_IN_GROUP, public),
        _line(texts.HELP_IN_PRIVATE, private if game.playing else ()),
        _for_players(step),
        _line(
            texts.HELP_JUDGE, _verbs(step, Who.JUDGE) if any(hosts(game, judge) for judge in game.desk.judges) else ()
        ),
        _line(texts.HELP_ADMIN, () if game.policy.players_decide else _verbs(step, Who.ADMIN)),
        texts.HELP_MORE_IN_GROUP,
    )


def _for_sender(step: Step) -> str:
    game = step.room.game
    if not game or not game.live:
        return _for_everyone(step)
    lines = []
    if step.seat and game.playing:
        own = [verb for verb in _verbs(step, Who.PLAYER) if _useful(step, verb)]
        lines += [*wording.possibilities(step.turn, step.seat, team=False), _line(texts.HELP_IN_PRIVATE, own)]
    if hosts(game, step.sender):
        lines.append(_line(texts.HELP_JUDGE, _verbs(step, Who.JUDGE)))
    elif step.seat:
        lines.append(_for_players(step))
    if step.sees_secrets:
        lines.append(_line(texts.HELP_DESK, _verbs(step, Who.DESK)))
    return wording.lines(lines, _line(texts.HELP_ANYONE, _verbs(step, Who.ANYONE)), texts.HELP_MORE)
