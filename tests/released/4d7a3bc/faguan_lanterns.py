"""灯会: everyone pays a visit each night, and whoever is left alone with a snuffer goes out."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.contract import (
    Intervention,
    Length,
    Offer,
    Onlooker,
    Options,
    Order,
    Refusal,
    Result,
    Row,
    Ruling,
    Seat,
    Table,
    Turn,
    Verb,
    Version,
    View,
    Viewer,
)

SNUFFER, BEARER = "吹灯人", "提灯人"
SIDES = {SNUFFER: "杀手方", BEARER: "好人方"}
NIGHT, DAY = Length("夜晚", "每夜的时长", "12小时", "60秒"), Length("白天", "每天的时长", "24小时", "3分钟")
VISIT = Verb("访", "目标", "夜里去一个人家里作客", "/访 3")
VOTE = Verb("投票", "目标", "白天投票，截止前可以改", "/投票 3", secret=False)
RULES = (
    "每夜人人拜访一人。客人全是吹灯人的提灯人出局；其余的人得知来了几位客人。"
    "白天票最多的人出局。吹灯人全部出局则好人方胜，不少于提灯人则杀手方胜。"
)


class State(Struct):
    roles: dict[Seat, str]
    living: list[Seat]
    round: int = 0
    night: bool = False
    choices: dict[Seat, Seat] = {}  # this phase's visits or votes
    tally: dict[Seat, float] = {}


def winner(roles: Sequence[str]) -> str | None:
    if SNUFFER not in roles:
        return SIDES[BEARER]
    return SIDES[SNUFFER] if roles.count(SNUFFER) >= roles.count(BEARER) else None


class Lanterns(Version[State]):
    name = "灯会"
    summary = "夜里互相拜访，落单的灯会被吹灭"
    state_type = State
    players = range(5, 16)
    roles = (SNUFFER, BEARER)
    verbs = (VISIT, VOTE)
    options = (NIGHT, DAY)

    def deck(self, players: int) -> list[str]:
        return [SNUFFER] * (players // 5) + [BEARER] * (players - players // 5)

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        if winner(deck):
            raise Refusal("要有吹灯人，而且要少于提灯人。")

    def describe(self, options: Options) -> str:
        return RULES

    def start(self, deck: Sequence[str], turn: Turn) -> State:
        state = State(dict(enumerate(deck, 1)), list(turn.roster.seats))
        self._open(state, turn)
        return state

    def _open(self, state: State, turn: Turn) -> None:
        state.night, state.choices = not state.night, {}
        state.round += state.night
        name, title, length = ("night", "夜", NIGHT) if state.night else ("day", "天", DAY)
        turn.open_phase(name, f"第{state.round}{title}", turn.seconds(length), dark=state.night)
        turn.announce(f"【第{state.round}{title}】" + ("请私聊我 /访 座位号。" if state.night else "请 /投票 座位号。"))
        turn.prompt(state.living)

    def offered(self, state: State, seat: Seat, table: Table) -> list[Offer]:
        others = tuple(other for other in state.living if other != seat)
        out = "" if seat in state.living else "你已出局。"
        return [
            Offer(VISIT.name, others, 1, 1, closed=out or ("" if state.night else "天黑了才能拜访。")),
            Offer(VOTE.name, others, 1, 1, private=False, closed=out or ("天亮了才能投票。" if state.night else "")),
        ]

    def submit(self, state: State, order: Order, turn: Turn) -> None:
        state.choices[order.seat] = order.targets[0]
        said = f"{turn.roster.label(order.seat)} {order.verb} {turn.roster.label(order.targets[0])}"
        turn.reply(said, merge="ballots")
        if not order.private:
            turn.note(order.seat, said)

    def pending(self, state: State, table: Table) -> dict[Seat, str]:
        return {seat: "你还没有选人。" for seat in state.living if seat not in state.choices}

    def expire(self, state: State, timer: str, turn: Turn) -> None:
        title, label = f"第{state.round}{'夜' if state.night else '天'}", turn.roster.label
        story = [f"{label(seat)} → {label(target)}" for seat, target in state.choices.items()]
        if state.night:
            out = [seat for seat in state.living if self._receive(state, seat, turn)]
        else:
            state.tally = dict(Counter(state.choices.values()))
            top = [seat for seat, votes in state.tally.items() if votes == max(state.tally.values())]
            out = top if len(top) == 1 else []
            turn.archive(state.round, title, story)
        turn.record(title, [*story, f"出局：{turn.roster.labels(out) or '无'}"])
        if not self._put_out(state, out, turn):
            self._open(state, turn)

    def _receive(self, state: State, host: Seat, turn: Turn) -> bool:
        """Tell a host of their guests. True if their lantern is out."""
        guests = [state.roles[seat] for seat, target in state.choices.items() if target == host]
        turn.tell(host, f"昨夜你家来了 {len(guests)} 位客人。")
        return state.roles[host] == BEARER and set(guests) == {SNUFFER}

    def _put_out(self, state: State, seats: Sequence[Seat], turn: Turn) -> bool:
        """True if that ends the game."""
        state.living = [seat for seat in state.living if seat not in seats]
        state.choices = {by: of for by, of in state.choices.items() if by not in seats and of not in seats}
        turn.announce(f"{turn.roster.labels(seats)} 出局。" if seats else "无人出局。")
        if side := winner([state.roles[seat] for seat in state.living]):
            turn.finish(side, [Result(SIDES[role], SIDES[role] == side) for role in state.roles.values()])
        return side is not None

    def intervene(self, state: State, intervention: Intervention, turn: Turn) -> None:
        if intervention.verb not in (Ruling.REMOVE, Ruling.OUT):
            raise Refusal("灯会里只能移出在场的玩家；别的请用 /回退。")
        self._put_out(state, [intervention.seat], turn)

    def view(self, state: State, viewer: Viewer, table: Table) -> View:
        seen = View([Row(seat, seat in state.living) for seat in state.roles], tally=state.tally)
        for row in seen.rows:
            if viewer in (Onlooker.JUDGE, row.seat):
                row.role, row.side = state.roles[row.seat], SIDES[state.roles[row.seat]]
        choices = [f"{table.roster.label(seat)} → {table.roster.label(of)}" for seat, of in state.choices.items()]
        if not state.night:
            seen.ballots, seen.waiting = choices, list(self.pending(state, table))
        elif viewer is Onlooker.JUDGE:
            seen.notes = choices
        if not isinstance(viewer, Onlooker):
            seen.notes = [f"你是{state.roles[viewer]}。", RULES]
        return seen


LANTERNS = Lanterns()
