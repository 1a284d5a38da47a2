"""Writes a game down as a script that replays to the same state. No account number appears in it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import TypeGuard

from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import Who, command_of
from faguan_engine.model.inputs import (
    MENTION,
    Appeared,
    ClockSet,
    ComputersDone,
    Delivered,
    Deserted,
    FloorPassed,
    Gap,
    Halted,
    Hurried,
    Input,
    Left,
    Recalled,
    Resumed,
    Said,
    Stalled,
)
from faguan_engine.model.snapshot import Account, Deal, Game, Stage, is_computer, name_in_script
from faguan_engine.offline import texts
from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.syntax import written
from faguan_engine.reading import exact, names, options, times
from faguan_engine.reading.reader import Call, slashed
from faguan_engine.views import texts as views_texts
from faguan_engine.views.scene import Scene

_ONLOOKER = "旁人"


class _Cast:
    """What each account is called in the script."""

    def __init__(self, game: Game, seated: Sequence[Account], judges: Sequence[Account]) -> None:
        self.known = game.desk.names | {player.account: player.known_as for player in game.players}
        self.labels = {account: player.name for account, player in zip(seated, game.players, strict=True)}
        self.labels.setdefault(judges[0], names.JUDGE)
        self.introduced = set(self.labels)

    def __getitem__(self, account: Account) -> str:
        if account not in self.labels and is_computer(account):
            # It has taken over a seat, whose name is still its former holder's.
            return name_in_script(account) + views_texts.MARK
        if account not in self.labels:
            self.labels[account] = names.adapted(self.known.get(account) or _ONLOOKER, self.labels.values())
        return self.labels[account]

    def introduce(self, account: Account) -> Iterator[str]:
        if account not in self.introduced and not is_computer(account):
            self.introduced.add(account)
            yield f"{syntax.ONLOOKERS} {written(self[account])}"


def export(game: Game, events: Iterable[Input]) -> str:
    """The script of a game. `events` are its inputs after the deal that were marked for replay."""
    events = list(events)
    comments = [f"第{game.number}期 {game.version}"]
    if game.moves_unkept:
        comments.append(texts.UNFAITHFUL)
        events = [event for event in events if not _is_a_computers(event)]
    elif any(_is_as_typed(event) and not slashed(event.text) for event in events):
        comments.append(texts.AS_TYPED)
    lines = _dealt(game, game.deal, events) if game.deal else _gathering(game)
    return "\n".join([*(f"# {comment}" for comment in comments), *lines, ""])


def _is_as_typed(event: Input) -> TypeGuard[Said]:
    """Older releases journalled a message's words, and not what it meant."""
    return isinstance(event, Said) and not event.exact


def _is_a_computers(event: Input) -> bool:
    return isinstance(event, FloorPassed | ComputersDone) or (isinstance(event, Said) and is_computer(event.sender))


def _moment(scene: Scene, at: int) -> str:
    return f"{syntax.START} {datetime.fromtimestamp(at, scene.zone).isoformat()}"


def _gathering(game: Game) -> Iterator[str]:
    scene = Scene(game, game.clock.last_step)
    where = f" {syntax.PRIVATE}" if game.policy.secret_signup else ""
    listed = game.signed_up
    yield _moment(scene, game.clock.last_step)
    given = options.unusual(scene.version, game.options)
    if game.policy.deals_itself and len(listed) >= options.sizes(scene.version, game.options)[-1]:
        given = options.for_any_size(scene.version, given)  # or it would deal itself
    yield f"{names.JUDGE}: /开局 {game.version} {options.written(given)}".strip()
    for player in listed:
        yield f"{names.JUDGE}: /补位 1" if player.computer else f"{written(player.name)}{where}: /报名 {player.name}"
    if game.stage is Stage.CHECKIN:
        yield f"{names.JUDGE}: /点名 {times.exact(max(1, game.clock.checkin_until - game.clock.last_step))}"
        people = [player for player in listed if not player.computer]
        yield from (f"{written(player.name)}{where}: /签到" for player in people if player.checked_in)
    elif not game.live:
        yield f"{names.JUDGE}: /结束游戏"


def _dealt(game: Game, deal: Deal, events: Sequence[Input]) -> Iterator[str]:
    scene = Scene(game, game.clock.last_step)
    cast = _Cast(game, deal.accounts, deal.judges)
    yield f"{syntax.VERSION} {game.version} {options.written(options.unusual(scene.version, deal.options))}".strip()
    yield _moment(scene, deal.at)
    yield f"{syntax.SEED} {deal.seed}"
    if (judges := [cast[judge] for judge in deal.judges]) != [names.JUDGE]:
        cast.introduced.update(deal.judges)
        yield " ".join([syntax.JUDGES, *map(written, judges)])
    if game.clock.awaits_delivery:
        yield syntax.GATED
    if game.policy.ends_when_deserted:
        # A script leaves out the messages that changed nothing, though they showed that someone was there.
        yield syntax.PATIENT
    if game.clock.whole_turns and scene.version.quiet_turn:
        yield syntax.WHOLE_TURNS
    recorded = not game.moves_unkept and not any(map(_is_as_typed, events))
    if recorded:
        yield syntax.RECORDED
    if computers := [written(cast[account]) for account in deal.accounts if is_computer(account)]:
        yield " ".join([syntax.COMPUTERS, *computers])
    if spares := deal.roles[len(deal.accounts) :]:
        yield " ".join([syntax.SPARES, *spares])
    for role, seats in groupby(zip(deal.roles, deal.accounts, strict=False), lambda seat: seat[0]):
        yield " ".join([syntax.SEATS, role, *(written(cast[account]) for _, account in seats)])

    now = deal.at
    said: dict[tuple[Account, bool], list[str]] = {}
    for event in events:
        if isinstance(event, Said) and event.exact and not (recorded or game.moves_unkept):
            recorded = True
            yield syntax.RECORDED
        if isinstance(event, ClockSet):
            now -= event.back
            yield f"{syntax.SET_BACK} {times.exact(event.back)}"
            continue
        # A deadline is no line of its own: the wait that reaches it fires it.
        reached = event.since if isinstance(event, Gap) else event.at
        if reached > now:
            yield f"{syntax.WAIT} {times.exact(reached - now)}"
        now = max(now, event.at)
        match event:
            case Said(only_presence=True) | Appeared():
                yield f"{syntax.APPEARED} {written(cast[event.sender])}"
            case Said():
                said.setdefault((event.sender, event.private), []).append(event.message)
                yield from _speech(cast, event)
            case Recalled() if event.message in (sent := said.get((event.sender, event.private), [])):
                back = sent[::-1].index(event.message) + 1
                words = [syntax.RECALL, written(cast[event.sender])]
                if event.private:
                    words.append(syntax.PRIVATE)
                if back > 1:
                    words.append(str(back))
                yield " ".join(words)
            case Gap():
                yield f"{syntax.OUTAGE} {times.exact(event.at - event.since)}"
            case Delivered():
                yield syntax.DELIVERED
            case Stalled():
                yield syntax.STALLED
            case Resumed():
                yield syntax.RESUMED
            case Left():
                yield f"{syntax.LEFT} {written(cast[event.account])}"
            case Halted():
                yield syntax.HALT
            case Deserted():
                yield syntax.DESERTED
            case FloorPassed():
                yield syntax.FLOOR_PASSED
            case ComputersDone():
                yield syntax.COMPUTERS_DONE
            case Hurried():
                yield syntax.HURRIED
    if game.clock.abandoned:
        yield syntax.ABANDONED
    if recorded:
        yield syntax.RECORDED_ENDS


def _needs_admin(event: Said) -> bool:
    lexicon = lexicons.of_version(None)
    acts = exact.read(event.text, lexicon)[1] if event.exact else lexicon.read(event.text, event.private).calls
    commands = filter(None, (command_of(act.verb) for act in acts if isinstance(act, Call)))
    return any((command.who is Who.ADMIN or command.rescues) and command.replayed for command in commands)


def _speech(cast: _Cast, event: Said) -> Iterator[str]:
    yield from cast.introduce(event.sender)
    who = written(cast[event.sender])
    if who != names.JUDGE and _needs_admin(event):
        yield f"{syntax.ADMINS} {who}"
    text = MENTION.sub(lambda found: f"@{{{cast[found[1]]}}}", event.text.replace("@{", "@{}{"))
    where = f" {syntax.PRIVATE}" if event.private else ""
    yield f"{who}{where}: " + text.replace("\n", "\n  ")
