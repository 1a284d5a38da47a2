"""`/规则` and `/帮助`."""

from collections.abc import Iterable

from faguan_engine import briefs, options, registry
from faguan_engine.commands import lexicons, opening
from faguan_engine.commands.catalog import COMMANDS, When, Who, when
from faguan_engine.contract import By, Length, Options, Refusal, Verb
from faguan_engine.step.reader import SLASHES
from faguan_engine.step.work import Work
from faguan_engine.texts import signup
from faguan_engine.texts import talk as say


def rules(work: Work, text: str) -> None:
    game = work.room.game
    if not text and not (game and game.live):
        work.reply(say.RULES_OF.format(versions=opening.version_list()))
        return
    version = registry.take_version(text)[0] if text else work.act.version
    current = game if game and game.live and game.version == version.name else None
    values = current.options if current else options.resolve(version, {})
    if current and current.deal:
        deck = signup.DECK.format(deck=options.deck_text(sorted(current.deal.roles, key=version.roles.index)))
    else:
        sample = options.own_deck(version, values) or version.deck(version.usual_players or version.players[0])
        deck = say.REFERENCE_DECK.format(count=len(sample), deck=options.deck_text(sample))
    shown = {name: value for name, value in values.items() if value != options.AUTO}
    work.reply(
        briefs.lines(version.describe(Options(values)), deck, say.OPTIONS.format(options=options.written(shown)))
    )


def help(work: Work, text: str) -> None:
    if text:
        work.reply(_explain(work, text.lstrip(SLASHES).split()[0] if text.strip(SLASHES + " ") else text))
    else:
        work.reply(_for_sender(work) if work.private else _for_everyone(work))


def _explain(work: Work, word: str) -> str:
    game = work.room.game
    verb = lexicons.of_version(game.version if game else None).verbs.get(word) or lexicons.of_all().verbs.get(word)
    if verb:
        return briefs.lines(
            f"{briefs.usage(verb)}：{verb.help}",
            say.HELP_EXAMPLE.format(example=verb.example or f"/{verb.name}"),
            say.HELP_ALIASES.format(aliases=" ".join(f"/{alias}" for alias in verb.aliases)) if verb.aliases else "",
            say.HELP_PRIVATE_ONLY * verb.secret,
        )
    for version in ([work.act.version] if game else []) + registry.versions():
        if option := options.known(version).get(word):
            ways = [option.standard, option.quick] if isinstance(option, Length) else option.choices or [option.default]
            return opening.describe_option(option, "|".join(ways))
    raise Refusal(say.NO_SUCH_COMMAND.format(word=word[:20]))


def _line(template: str, verbs: Iterable[Verb]) -> str:
    names = [f"/{verb.name}" for verb in verbs]
    return template.format(commands=" ".join(names)) if names else ""


def _verbs(work: Work, who: Who) -> list[Verb]:
    """The commands of the engine, the league and the version that such a person can send now."""
    now = when(work.room.game)
    verbs = [command.verb for command in COMMANDS.values() if command.who is who and now in command.when]
    if now is When.PLAYING:
        verbs = [verb for verb in verbs if verb.name not in ("报名", "退出", "签到")]
    others = [*lexicons.league_verbs().values(), *(work.act.version.verbs if now is When.PLAYING else ())]
    by = {Who.ANYONE: By.ANYONE, Who.ADMIN: By.ADMIN, Who.DESK: By.JUDGE if now in When.DEALT else None}.get(who)
    return verbs + [verb for verb in others if verb.by is by]


def _for_everyone(work: Work) -> str:
    game = work.room.game
    if not game or not game.live:
        sections = (say.HELP_OPENER, Who.OPENER), (say.HELP_ANYONE, Who.ANYONE), (say.HELP_ADMIN, Who.ADMIN)
        return briefs.lines(say.WELCOME, (_line(title, _verbs(work, who)) for title, who in sections), say.HELP_MORE)
    own = [verb for verb in work.act.version.verbs if verb.by is By.PLAYER and game.playing]
    public = [verb for verb in own if not verb.secret and not game.masked]
    return briefs.lines(
        _line(say.HELP_ANYONE, _verbs(work, Who.ANYONE)),
        _line(say.HELP_IN_GROUP, public),
        _line(say.HELP_IN_PRIVATE, [*_verbs(work, Who.PLAYER), *(v for v in own if v not in public)] * game.playing),
        _line(say.HELP_JUDGE, _verbs(work, Who.JUDGE)),
        _line(say.HELP_ADMIN, _verbs(work, Who.ADMIN)),
        say.HELP_MORE_IN_GROUP,
    )


def _for_sender(work: Work) -> str:
    game = work.room.game
    if not game or not game.live:
        return _for_everyone(work)
    lines = []
    if work.seat and game.playing:
        view = work.act.view(work.seat)
        talks = view.team or not view.rows[work.seat - 1].alive
        own = [v for v in _verbs(work, Who.PLAYER) if {"密谈": talks, "问法官": work.act.judged}.get(v.name, True)]
        lines += [*briefs.possibilities(work.act, work.seat, team=False), _line(say.HELP_IN_PRIVATE, own)]
    if work.sender in game.judges:
        lines.append(_line(say.HELP_JUDGE, _verbs(work, Who.JUDGE)))
    if work.sees_secrets:
        lines.append(_line(say.HELP_DESK, _verbs(work, Who.DESK)))
    return briefs.lines(lines, _line(say.HELP_ANYONE, _verbs(work, Who.ANYONE)), say.HELP_MORE)
