"""What a page offers its reader: buttons, and channels to write in. Each only types a command, as in a chat."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from faguan_engine.commands.catalog import Who, commands, hosts, may_steer, when
from faguan_engine.contract import Offer, Seat, View
from faguan_engine.game import clock, rollcall
from faguan_engine.model.snapshot import Account, Stage
from faguan_engine.reading import options
from faguan_engine.reading.vocabulary import DONE, FORGO
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.browser import texts


class Place(StrEnum):
    MAIN = "main"  # the first of these is ready to confirm
    SIDE = "side"
    MENU = "menu"  # what is seldom wanted, or would show a role to a glance over the shoulder


class Action(Struct, kw_only=True):
    label: str
    command: str
    place: Place
    hint: str = ""
    private: bool = True
    targets: Sequence[Seat] = ()
    least: int = 0
    most: int = 0
    words: Sequence[str] = ()
    about: Seat = 0
    grave: bool = False
    ends_turn: bool = False  # so a speech that is typed has to go first
    channel: str = ""  # in which its text is written
    elsewhere: bool = False  # it has to be sent in the QQ group


class Channel(Struct, kw_only=True):
    name: str
    hint: str
    command: str = ""  # what goes before the text
    private: bool = True
    essay: bool = False


def chooser(scene: Scene) -> Seat:
    """The player for whose choice the first speaker is waiting, or 0."""
    return scene.play.floor_state.chooser if scene.game.playing and clock.CHOICE in scene.play.timers else 0


def _is_alike(one: Offer, other: Offer) -> bool:
    return (one.targets, one.most, one.private) == (other.targets, other.most, other.private)


class Choices:
    """One person's. `view` is None before the deal."""

    def __init__(self, scene: Scene, account: Account, view: View | None, *, at_table: bool, is_host: bool) -> None:
        self._scene = scene
        self._game = scene.game
        self._account = account
        self._view = view
        self._at_table = at_table
        self._is_host = is_host
        self._seat = scene.game.seat_of(account)
        offers = scene.offers(self._seat) if self._seat else []
        self._offers = [offer for offer in offers if not offer.closed]
        self._alive = bool(view and self._seat and view.rows[self._seat - 1].alive)
        self._voting = bool(view and view.waiting)
        self.awaited = bool(self._offers) and self._seat in (scene.speaker, chooser(scene), *scene.pending())
        proposal = scene.game.desk.proposal
        self.to_confirm = (
            at_table and proposal is not None and proposal.account == account and scene.now <= proposal.until
        )

    def actions(self) -> list[Action]:
        asked = [*self._command("确认", Place.MAIN), *self._command("取消", Place.SIDE)] if self.to_confirm else []
        # The first is on the big button, where a ballot belongs rather than a secret order that is open all day.
        offers = sorted(self._offers, key=lambda offer: offer.private and self._voting)
        if self._seat == self._scene.speaker:
            offers.sort(key=lambda offer: offer.verb != DONE)
        orders = [self._order(offer) for offer in offers]
        if self._game.playing:
            general = self._in_play()
        else:
            general = self._before_the_deal() if self._game.live else self._afterwards()
        own_page = () if self._at_table else self._command("离座", Place.MENU)
        verbs = {offer.verb for offer in offers}
        return [*asked, *orders, *(action for action in general if action.label not in verbs), *own_page]

    def _order(self, offer: Offer) -> Action:
        verb = wording.verb_of(self._scene, offer)
        # What may be secret is while nobody has the floor, so that a table votes, or runs for sheriff, all at once.
        at_once = self._alive and not self._scene.speaker and offer.verb != DONE
        private = offer.taken(private=True) and (offer.private or at_once or not self._at_table)
        elsewhere = not (private or self._at_table)
        hint = offer.hint or texts.BUTTON_HINTS.get(verb.name, verb.help)
        ends_turn = verb.name == DONE and not private
        if ends_turn and self._seat == self._scene.speaker:
            hint = texts.HOW_TO_SPEAK
        elif verb.name == DONE and offer.private:
            hint = hint or texts.DONE_IN_SECRET
        if elsewhere:
            hint = texts.SEND_IN_GROUP.format(pattern=wording.pattern(self._scene, offer))
        return Action(
            label=self._label(offer),
            command=f"/{verb.name}",
            place=self._place(offer, secret=verb.secret),
            hint=hint,
            private=private,
            targets=[seat for seat in offer.targets if seat not in offer.shunned] or offer.targets,
            least=offer.least,
            most=offer.most,
            words=wording.shown_words(offer),
            about=offer.about,
            grave=offer.grave,
            ends_turn=ends_turn,
            channel=verb.name if verb.prose and not elsewhere else "",
            elsewhere=elsewhere,
        )

    def _declined(self) -> list[Offer]:
        """The orders that `FORGO` would turn down."""
        return [
            offer
            for offer in self._offers
            if offer.verb not in (FORGO, DONE)
            and not offer.grave
            and (offer.private or wording.verb_of(self._scene, offer).declines)
        ]

    def _label(self, offer: Offer) -> str:
        """`FORGO` goes by the players' own word, such as 空刀, where one fits all that it would turn down."""
        if offer.verb != FORGO:
            return offer.verb
        words = {(*wording.verb_of(self._scene, each).declines, FORGO)[0] for each in self._declined()}
        return words.pop() if len(words) == 1 else FORGO

    def _is_spare(self, offer: Offer) -> bool:
        """Whether an offer that is not suggested would only crowd those that are."""
        if offer.verb == FORGO:
            return not self._declined()
        if offer.most:  # of 投票 and 改票, a tap on a seat is for the one that would be taken
            return any(each.listed and _is_alike(each, offer) for each in self._offers)
        forgoes = any(each.verb == FORGO and not each.private for each in self._offers)
        return offer.verb == DONE or bool(offer.words) or forgoes

    def _place(self, offer: Offer, *, secret: bool) -> Place:
        if offer.grave:
            return Place.MENU
        if offer.listed:
            return Place.MAIN if self.awaited else Place.SIDE
        return Place.MENU if self._is_spare(offer) or (secret and offer.verb != FORGO) else Place.SIDE

    def _command(
        self, name: str, place: Place, *, targets: Sequence[Seat] = (), words: Sequence[str] = ()
    ) -> Iterator[Action]:
        """The button for one of the engine's commands, if this person may send it now."""
        game = self._game
        command = commands()[name]
        steers = may_steer(command, game, self._account) and (self._at_table or game.policy.players_decide)
        allowed = {Who.JUDGE: steers, Who.DESK: self._at_table and game.sees_secrets(self._account)}
        if when(game) in command.when and allowed.get(command.who, True):
            yield Action(
                label=texts.LABELS.get(name, name),
                command=f"/{name}",
                place=place,
                hint="" if place is Place.MAIN else texts.BUTTON_HINTS.get(name, command.verb.help),
                private=command.verb.secret or not (self._at_table and game.policy.hears_group),
                targets=targets,
                least=len(targets[:1]),
                most=len(targets[:1]),
                words=words,
            )

    def _before_the_deal(self) -> Iterator[Action]:
        game = self._game
        entry = next((player for player in game.signed_up if player.account == self._account), None)
        in_charge = hosts(game, self._account)
        enough = len(game.players) >= rollcall.sizes(game)[0]
        if not entry:
            yield from self._command("报名", Place.MENU if in_charge and self._at_table else Place.MAIN)
        elif game.stage is Stage.CHECKIN and not entry.checked_in:
            yield from self._command("签到", Place.MAIN)
        if enough:
            yield from self._command("开始", Place.MAIN if in_charge else Place.SIDE)
        else:
            yield from self._command("补位", Place.SIDE if in_charge else Place.MENU)
        if entry:
            yield from self._command("退出", Place.MENU)
        yield from self._command("状态", Place.MENU)

    def _in_play(self) -> Iterator[Action]:
        assert self._view
        game = self._game
        judging = self._at_table and game.sees_secrets(self._account)
        at_hand = Place.SIDE if judging else Place.MENU
        living = [row.seat for row in self._view.rows if row.alive]
        if game.clock.paused:
            yield from self._command("继续", Place.MAIN)
        yield from self._command("下一阶段", at_hand)
        if self._scene.speaker:
            yield from self._command("跳过", at_hand)
        if not game.clock.paused:
            yield from self._command("暂停", at_hand)
        yield from self._command("延时", at_hand, words=texts.EXTENSIONS)
        if people := [seat for seat in living if seat in self._scene.people and seat != self._seat]:
            yield from self._command("替补", Place.MENU, targets=people, words=[texts.COMPUTER])
        yield from self._command("移出", Place.MENU, targets=living)
        if judging and game.desk.checkpoints:
            yield from self._command("回退", Place.MENU)
        if not (self._seat or judging):
            yield from self._command("报名", Place.MENU)
        if self._at_table and self._scene.options.on(options.WATCH.name) and not judging and self._seat not in living:
            yield from self._command("观战", Place.SIDE)
        for name in ("结束游戏", "局面", "网页", "帮助"):
            yield from self._command(name, Place.MENU)

    def _afterwards(self) -> Iterator[Action]:
        game = self._game
        if not game.deal:
            if self._is_host:
                again = (
                    f"/{'开局' if game.desk.hosted else '来一局'} {game.version} {options.written(game.lobby.chosen)}"
                )
                yield Action(label=texts.OPEN_AGAIN, command=again, place=Place.MAIN, private=False)
            return
        if self._is_host or (self._at_table and self._seat and game.policy.players_decide):
            yield from self._command("再来一局", Place.MAIN)
        if self._at_table and game.sees_secrets(self._account) and game.desk.checkpoints:
            yield from self._command("回退", Place.MENU)

    def channels(self) -> list[Channel]:
        """The one that is likeliest to be wanted comes first."""
        game = self._game
        row = self._view.rows[self._seat - 1] if self._view and self._seat and game.playing else None
        public = [Channel(name=texts.PUBLIC, hint=texts.PUBLIC_HINT, private=False)] if self._at_table else []
        team = []
        if row and self._view and (self._view.team or not row.alive):
            team.append(Channel(name="密谈", hint=texts.TEAM_HINT if row.alive else texts.OUT_HINT, command="/密谈"))
        written = [
            Channel(name=action.label, hint=action.hint, command=action.command, private=action.private, essay=True)
            for action in map(self._order, self._offers)
            if action.channel
        ]
        direct = [Channel(name=texts.DIRECT, hint=texts.DIRECT_HINT)]
        if row and not game.policy.hears_group:  # whatever they say in public would be under their own name
            written.sort(key=lambda channel: channel.name != texts.POST)
            return [*written, *team, *direct, *public]
        if row and row.silent:
            return [*team, *direct, *written, *public]
        return [*public, *direct, *team, *written]
