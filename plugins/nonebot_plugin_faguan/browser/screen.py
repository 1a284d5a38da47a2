"""A game as one page shows it. All of it comes from the public view and the reader's own, and none from the time."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from faguan_engine.commands.desk.overview import todo_list
from faguan_engine.contract import Onlooker, Row, Seat, Sheet, Tone, View, Viewer
from faguan_engine.game import clock, rollcall
from faguan_engine.game.clock import Stop
from faguan_engine.model.snapshot import Account, Game, Stage
from faguan_engine.reading import options
from faguan_engine.reading.vocabulary import DONE, FORGO
from faguan_engine.views import chart, votes, wording
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.browser import texts
from nonebot_plugin_faguan.browser.actions import Action, Channel, Choices, Place, chooser
from nonebot_plugin_faguan.browser.tables import Table
from nonebot_plugin_faguan.web import boards
from nonebot_plugin_faguan.web import texts as web_texts


class Chair(Struct, kw_only=True):
    seat: Seat
    name: str
    alive: bool = True
    speaking: bool = False
    badge: bool = False  # the sheriff's, or the mayor's
    ballot: str = ""
    awaited: bool = False  # everyone knows that their ballot is still to come
    marks: Sequence[str] = ()
    tone: Tone = Tone.PLAIN
    secret: Sequence[str] = ()  # marks that not everyone knows
    secret_tone: Tone = Tone.PLAIN


class Card(Struct):
    role: str
    tone: Tone
    notes: list[str]


class Countdown(Struct):
    deadline: int = 0  # while the clock runs
    left: int = 0  # while it stands
    stopped: str = ""


class Guest(Struct, kw_only=True):
    name: str
    host: bool
    judge: bool
    may_judge: bool


class Screen(Struct, kw_only=True):
    place: str
    version: str
    serial: int
    stage: str
    phase: int
    moment: str
    title: str
    subtitle: str = ""
    dark: bool = False
    clock: Countdown
    seat: Seat = 0
    eyes: Seat = 0
    seats: list[Chair] = []
    vacancies: int = 0
    card: Card | None = None
    votes: Sheet | None = None
    ballots: Sequence[str] = ()
    desk: Sequence[str] = ()
    todo: str = ""
    turn: bool = False
    actions: list[Action] = []
    channels: list[Channel] = []
    host: bool
    practice: bool
    judging: bool
    may_hurry: bool
    has_replay: bool
    guests: list[Guest] = []


class Reader(Struct, kw_only=True):
    account: Account
    table: Table | None  # None on a seat page
    place: str
    now: int  # when they were last told something, so that time alone changes nothing on their screen
    stop: Stop | None
    eyes: Seat = 0  # through which a judge looks


def phase_of(game: Game) -> int:
    """Tells a message that was meant for an earlier phase, or an earlier game."""
    return game.serial * 1_000_000 + (game.clock.openings + 1 if game.playing else 0)


def moment_of(game: Game) -> str:
    """Changes with the phase, and when a person gets the floor or gives it up."""
    floor = game.play.floor if game.play and game.playing else None
    person = floor.speaker if floor and not game.players[floor.speaker - 1].computer else 0
    return f"{phase_of(game)}.{person}"


def judges(game: Game, account: Account, table: Table | None) -> bool:
    """Whether this page has the judge's view. A seat page never does."""
    return table is not None and game.playing and game.sees_secrets(account)


class Public:
    """What all pages of one game have in common."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._scenes: dict[int, Scene] = {}

    def scene(self, now: int) -> Scene:
        if now not in self._scenes:
            self._scenes[now] = Scene(self.game, now)
        return self._scenes[now]

    @cached_property
    def view(self) -> View:
        return self.scene(self.game.clock.opened_at).view(Onlooker.PUBLIC if self.game.live else Onlooker.JUDGE)

    @cached_property
    def marks(self) -> list[list[str]]:
        """The words under each seat."""
        scene = self.scene(self.game.clock.opened_at)
        return [_marks(scene, row, Onlooker.PUBLIC) for row in self.view.rows]

    @cached_property
    def voters(self) -> set[Seat]:
        """Who has a ballot in the open vote, where it is known who has yet to cast one."""
        scene = self.scene(self.game.clock.opened_at)
        if not self.view.waiting:
            return set()
        return {
            seat
            for seat in scene.roster.seats
            for offer in scene.offers(seat)
            if offer.most and not (offer.private or offer.closed)
        }


def draw(public: Public, reader: Reader) -> Screen:
    game = public.game
    table = reader.table
    scene = public.scene(max(reader.now, game.clock.opened_at))
    judging = judges(game, reader.account, table)
    is_host = table is not None and table.host == reader.account
    practice = table is not None and table.practice
    screen = Screen(
        place=texts.PLACE.format(place=reader.place, number=game.number, version=game.version),
        version=game.version,
        serial=game.serial,
        stage="playing" if game.playing else "signup" if game.live else "over",
        phase=phase_of(game),
        moment=moment_of(game),
        title="",
        clock=_countdown(scene, reader.stop, practice=practice),
        host=is_host,
        practice=practice,
        judging=judging,
        may_hurry=practice and game.playing and not game.clock.paused and not reader.eyes,
        has_replay=bool(game.deal) and not game.live,
        guests=_guests(game, table) if table and is_host else [],
    )
    view = None
    if game.play:
        screen.eyes = reader.eyes
        screen.seat = reader.eyes or game.seat_of(reader.account)
        view = _lay_table(screen, public, scene, screen.seat or (Onlooker.JUDGE if judging else Onlooker.PUBLIC))
    else:
        _lay_signup(screen, scene, reader.account)
    if judging:
        screen.desk = [*todo_list(scene), *scene.view(Onlooker.JUDGE).notes]
    if reader.eyes:
        screen.todo = texts.LOOKING.format(who=scene.roster.label(reader.eyes))
        return screen
    choices = Choices(scene, reader.account, view, at_table=table is not None, is_host=is_host)
    screen.actions = choices.actions()
    screen.channels = choices.channels()
    screen.turn = choices.awaited
    screen.todo = texts.CONFIRM if choices.to_confirm else _todo(screen, scene, reader.account)
    return screen


def _countdown(scene: Scene, stop: Stop | None, *, practice: bool) -> Countdown:
    game = scene.game
    if not game.live or not game.deadline:
        return Countdown(stopped=web_texts.STOPS[stop] if stop else "")
    if not stop:
        return Countdown(deadline=scene.play.timers[clock.CHOICE] if chooser(scene) else game.deadline)
    if stop is Stop.UNDELIVERED and practice:
        return Countdown(stopped=texts.WAITS_FOR_YOU if scene.awaited() else "")
    if stop is Stop.PAUSED:
        return Countdown(left=scene.time_left, stopped=texts.PAUSED)
    return Countdown(stopped=web_texts.STOPS[stop])


def _guests(game: Game, table: Table) -> list[Guest]:
    # Under masks even the host is not to learn who plays.
    playing = set() if game.policy.secret_signup else {player.account for player in game.signed_up}
    return [
        Guest(
            name=name,
            host=name == table.host,
            judge=name in game.desk.judges and (game.desk.hosted or name != game.desk.judges[0]),
            may_judge=game.live and name not in (*playing, *game.desk.judges),
        )
        for name in table.people
    ]


def _lay_signup(screen: Screen, scene: Scene, account: Account) -> None:
    game = scene.game
    sizes = rollcall.sizes(game)
    size = sizes[0] if game.options[options.CAP.name] == options.AUTO else sizes[-1]
    hidden = game.policy.secret_signup
    for seat, player in enumerate(game.players, 1):
        absent = game.stage is Stage.CHECKIN and not player.checked_in and not hidden
        name = texts.MASKED if hidden else player.name
        screen.seats.append(Chair(seat=seat, name=name, ballot=texts.ABSENT if absent else ""))
    screen.seat = game.known_seat(account)
    screen.vacancies = max(0, size - len(game.players))
    title = texts.SIGNING_UP if screen.vacancies else texts.SIGNED_UP
    screen.title = title.format(count=len(game.players), size=size) if game.live else texts.CALLED_OFF
    screen.subtitle = game.version


def _lay_table(screen: Screen, public: Public, scene: Scene, viewer: Viewer) -> View:
    game = scene.game
    view = public.view if viewer is Onlooker.PUBLIC else scene.view(viewer)
    ballots = votes.standing(scene, view) if game.live else {}
    screen.title = scene.play.title if game.live else wording.verdict(scene)
    screen.dark = scene.play.dark and game.live
    screen.subtitle = public.view.notes[0] if game.live and public.view.notes else ""
    screen.votes = votes.sheet(scene, view)
    screen.ballots = view.ballots
    for known, marks, row in zip(public.view.rows, public.marks, view.rows, strict=True):
        screen.seats.append(
            Chair(
                seat=row.seat,
                name=scene.roster.name(row.seat),
                alive=known.alive,
                speaking=row.seat == scene.speaker and not chooser(scene),
                badge=bool(known.facts.get("mayor")),
                ballot=_ballot(row.seat, ballots, public) if game.live else "",
                awaited=row.seat in public.view.waiting,
                marks=marks,
                tone=chart.side_tone(known.side),
                secret=[mark for mark in _marks(scene, row, viewer) if mark not in marks] if game.live else [],
                secret_tone=chart.side_tone(row.side),
            )
        )
    if screen.seat:
        own = view.rows[screen.seat - 1]
        screen.card = Card(own.role or own.shown or "", chart.side_tone(own.side), view.notes)
    return view


def _marks(scene: Scene, row: Row, viewer: Viewer) -> list[str]:
    """A side is named only without a role, whose colour tells it."""
    what = row.role or row.shown or (row.side and wording.side_name(scene, row.side))
    # Only a judge knows more than everyone does of who holds a seat.
    holder = boards.holder_marks(scene.game, row.seat, viewer) if isinstance(viewer, Onlooker) else []
    return list(dict.fromkeys(filter(None, (what, *row.tags, *holder))))


def _ballot(seat: Seat, ballots: dict[Seat, list[Seat]], public: Public) -> str:
    if seat in ballots:
        return texts.VOTED_FOR.format(seats=",".join(map(str, ballots[seat])))
    if seat in public.view.waiting:
        return texts.TO_VOTE
    return texts.VOTED if seat in public.voters else ""


def _todo(screen: Screen, scene: Scene, account: Account) -> str:
    game = scene.game
    if not game.live:
        return texts.OVER if game.deal else texts.CALLED_OFF
    if not game.playing:
        entry = next((player for player in game.signed_up if player.account == account), None)
        if not entry:
            return texts.JUDGE_WAITS if account in game.desk.judges else texts.NOT_JOINED
        seated = texts.JOINED if screen.vacancies else texts.MAY_START
        return (seated if entry in game.players else texts.RESERVE).format(name=entry.name)
    return screen.desk[0] if screen.judging else _todo_in_play(screen, scene)


def _todo_in_play(screen: Screen, scene: Scene) -> str:
    if screen.seat and screen.seat == scene.speaker:
        return texts.SPEAK if screen.channels[0].name == texts.PUBLIC else texts.SPEAK_IN_GROUP
    if screen.turn:
        passes = [action.label for action in screen.actions if action.command[1:] in (DONE, FORGO)]
        verbs = [action.label for action in screen.actions if action.place is Place.MAIN]
        verbs = [verb for verb in verbs if verb not in passes] or verbs
        return texts.ACT.format(verbs="、".join(verbs[:3])) if verbs else texts.YOUR_TURN
    if chooser(scene):
        return texts.CHOOSING.format(who=scene.roster.label(chooser(scene)))
    if scene.speaker:
        return texts.SPEAKING.format(who=scene.roster.label(scene.speaker))
    if not screen.seat:
        return texts.WATCHING
    if not screen.seats[screen.seat - 1].alive:
        return texts.OUT
    changes = [action for action in screen.actions if action.place is Place.SIDE and not action.channel]
    if screen.dark:
        return texts.MAY_CHANGE_ORDER if changes else texts.NIGHT
    if screen.seats[screen.seat - 1].ballot:
        return texts.MAY_CHANGE if any(action.most for action in changes) else texts.HAS_VOTED
    return texts.MAY_CHANGE_ORDER if any(action.command[1:] == FORGO for action in changes) else texts.WAIT
