"""Gathers what the reader may know about a message's sender. For the group that is nothing secret."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from faguan_engine.commands import lexicons, plain_conditions
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import Command, Route, When, Who, command_of, commands, when
from faguan_engine.contract import By, Offer, Options, Verb
from faguan_engine.contract.roster import normalised
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.inputs import Said
from faguan_engine.reading import options
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.reader import slashed
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.vocabulary import BALLOTS, VOTE


def situation_of(step: Step, event: Said, *, was_asked: bool) -> Situation:
    game = step.room.game
    live = game if game and game.live else None
    offered = _offered(step) if step.playing and step.seat else []
    orders = _orders(step, offered)
    is_plain = not slashed(event.text)
    situation = Situation(
        speaker=_speaker(step, orders, is_plain=is_plain) if live else Speaker(public=not step.private),
        lexicon=lexicons.in_room(step.room, step.now, generous=step.private and not is_plain),
        general=lexicons.of_version(None).verbs,
        playing=step.playing,
        gathering=when(game) is When.GATHERING,
        masked=step.playing and step.in_masked_group,
        addressed=event.addressed,
        was_asked=was_asked,
        orders=orders,
    )
    if not is_plain:
        return situation
    plain = [choice for choice in _plain_commands(step) if choice.name in situation.lexicon.verbs]
    if situation.gathering and step.in_masked_group and step.sender not in step.game.desk.judges:
        # Which of the others need no slash would tell who has signed up.
        plain = [choice for choice in plain if commands()[choice.name].route is Route.SIGNUP]
    elif step.playing or (situation.gathering and plain_conditions.signed_up(step)):  # then +1 only agrees
        plain = [replace(choice, by_name_only=commands()[choice.name].route is Route.SIGNUP) for choice in plain]
    situation = replace(situation, commands=plain)
    if step.from_a_player and not step.private:
        situation = replace(situation, barred=_barred(step, offered))
    if not (step.private or event.addressed):
        return situation
    # In private a player has others to talk to: 继续吧 may be meant for their team.
    guarded = step.private and step.from_a_player
    named = [choice for choice in nameable() if not guarded or choice.only_shows or choice in plain]
    return replace(situation, nameable=named, terms=_terms(live.version if live else None))


def _speaker(step: Step, orders: list[Choice], *, is_plain: bool) -> Speaker:
    turn = step.turn
    policy = step.game.policy
    speaker = Speaker(roster=turn.roster, seat=step.seat, public=not step.private, casual=policy.hears_plain_orders)
    if not step.playing:
        # Who has signed up under masks, and as what, is a secret.
        return Speaker(public=True, casual=speaker.casual) if step.in_masked_group else speaker
    if step.in_masked_group:
        return replace(speaker, casual=False)
    in_the_group = bool(step.seat) and not step.private
    is_out = in_the_group and any(choice.name not in BALLOTS for choice in orders) and not turn.is_in(step.seat)
    needs_view = step.seat and step.private and (is_plain or policy.relays_team_talk)
    view = turn.view(step.seat) if needs_view else None
    row = view.rows[step.seat - 1] if view else None
    return replace(
        speaker,
        role_words=_role_words(step.game.version, row.role) if row and row.role else (),
        is_speaking=in_the_group and not is_out and turn.speaker in (0, step.seat),
        is_out=is_out,
        has_team=bool(policy.relays_team_talk and view and view.team and row and row.alive),
        amid_talk=turn.play.phase not in turn.version.ballot_phases,
    )


@cache
def _role_words(version: str, role: str) -> tuple[str, ...]:
    """A long name is often cut short: 狼美 for 狼美人."""
    aliases = [word for word, meant in registry.version(version).role_aliases.items() if meant == role]
    return tuple(map(normalised, (role, *aliases, role[:2])))


def _offered(step: Step) -> list[Choice]:
    verbs = {verb.name: verb for verb in step.turn.version.verbs if verb.by is By.PLAYER and not verb.prose}
    return [Choice(verbs[offer.verb], offer) for offer in step.turn.offers(step.seat) if offer.verb in verbs]


def _orders(step: Step, choices: list[Choice]) -> list[Choice]:
    if step.private:
        return [replace(choice, by_name_only=bool(choice.offer.closed)) for choice in choices]
    public = (choice for choice in choices if not (choice.verb.secret or choice.offer.closed or choice.offer.grave))
    return [choice for choice in public if step.in_masked_group or not choice.offer.private]


def _barred(step: Step, offered: list[Choice]) -> list[Choice]:
    """The secret verbs that are used by day, and in a phase that is for voting a ballot that the group cannot take."""
    turn = step.turn
    ballots = [each for each in offered if each.name == VOTE and each.offer.closed and not each.offer.private]
    is_vote = turn.play.phase in turn.version.ballot_phases
    return [*(ballots if is_vote else ()), *(() if turn.play.dark else _day_skills(step.game.version))]


@cache
def _day_skills(version: str) -> list[Choice]:
    """The version's secret day skills as closed offers, so that they read alike from anyone and with any target."""
    verbs = (verb for verb in registry.version(version).verbs if verb.by is By.PLAYER and verb.secret and verb.by_day)
    return [Choice(verb, Offer(verb.name, closed=commands_texts.IN_PRIVATE)) for verb in verbs]


@cache
def nameable() -> list[Choice]:
    """The engine's commands that need no argument."""
    return [_as_choice(command) for command in commands().values() if not command.verb.needs_text]


def _as_choice(command: Command) -> Choice:
    return Choice(
        command.verb,
        Offer(command.verb.name, private=False, anywhere=True),
        collective=command.who in (Who.JUDGE, Who.OPENER),
        counts=command.counts,
        only_shows=not changes_something(command.verb),
    )


def _plain_commands(step: Step) -> list[Choice]:
    """The commands that need no slash from this sender now."""
    game = step.room.game
    return [choice for choice, holds in _with_conditions(when(game)) if holds(step)] if game else []


@cache
def _with_conditions(now: When) -> list[tuple[Choice, Callable[[Step], bool]]]:
    declared = ((choice, commands()[choice.name]) for choice in nameable())
    return [(choice, command.plain) for choice, command in declared if command.plain and now in command.when]


def changes_something(verb: Verb) -> bool:
    """Whether a verb does more than show something or pass words on. A question never sets such a verb off."""
    if command := command_of(verb):
        return (
            command.replayed
            or When.GATHERING is command.when
            or command.who in (Who.OPENER, Who.JUDGE, Who.ADMIN)
            or command.route is Route.SIGNUP
        )
    return verb.by is not By.ANYONE and not verb.prose


@cache
def _terms(name: str | None) -> frozenset[str]:
    """The words that the rules of one version explain, or with None those of any."""
    terms: set[str] = set()
    for version in [registry.version(name)] if name else registry.versions():
        terms.update(version.roles, version.topics(Options(options.resolve(version, {}))))
        terms.update(word for verb in version.verbs if verb.by is By.PLAYER for word in (verb.name, *verb.aliases))
    return frozenset(map(normalised, terms))
