"""The judge steps in: orders by proxy and overruled results."""

from faguan_engine.commands import lexicons, orders
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.desk import texts
from faguan_engine.commands.play import watching
from faguan_engine.contract import By, Intervention, Onlooker, Post, Refusal, Ruling, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.model import limits
from faguan_engine.reading.reader import slashed

_VERDICTS = {
    "有效": Ruling.VALID,
    "无效": Ruling.VOID,
    "废票": Ruling.VOID,
    "出局": Ruling.OUT,
    "复活": Ruling.BACK,
    "存活": Ruling.BACK,
}


def intervene(step: Step, intervention: Intervention) -> None:
    turn = step.turn
    if isinstance(intervention.verb, Ruling):
        ruling = texts.RULINGS[intervention.verb.name]
        who = turn.roster.label(intervention.seat)
        if intervention.verb in (Ruling.REMOVE, Ruling.OUT, Ruling.BACK):
            alive = turn.view(Onlooker.JUDGE).rows[intervention.seat - 1].alive
            if alive == (intervention.verb is Ruling.BACK):
                raise Refusal((texts.STILL_IN if alive else commands_texts.OUT_ALREADY).format(who=who))
        line = texts.RULING_RECORD.format(title=turn.play.title, ruling=ruling, who=who, text=intervention.text)
        step.chronicle(commands_texts.BY_JUDGE, line.strip())
        if word := texts.CHART_RULINGS.get(intervention.verb.name):
            turn.chart_exits(turn.play.title, {intervention.seat: word})
    turn.version.intervene(turn.state, intervention, turn)
    watching.require_watchers_out(turn)
    step.confirm(commands_texts.DONE)


@command(
    "改判",
    args="目标 有效|无效|出局|复活",
    seats=1,
    help="改判一张票，或谁在场上",
    example="/改判 3 有效 5",
    who=Who.DESK,
    when=When.PLAYING,
    replayed=True,
)
def overrule(step: Step, text: str) -> None:
    seat, rest = people.take_seat(step, text)
    word = rest.removeprefix("的").removeprefix("票")
    for verb in step.turn.version.verbs:
        # `/改判 3 生命 5` is the version's own `/生命 3 5`.
        if verb.by is By.JUDGE and verb.seats and word.startswith(verb.name):
            intervene(step, Intervention(verb.name, text=f"{step.turn.roster.label(seat)} {word[len(verb.name) :]}"))
            return
    if word[:2] not in _VERDICTS:
        raise Refusal(texts.BAD_RULING)
    intervene(step, Intervention(_VERDICTS[word[:2]], seat, word[2:].strip(SEPARATORS)))


@command(
    "代",
    args="玩家 命令",
    seats=1,
    help="替玩家提交任何指令",
    example="/代 3 /杀 5",
    who=Who.DESK,
    when=When.PLAYING,
    prose=True,
    replayed=True,
)
def proxy(step: Step, text: str) -> None:
    _enter(step, *people.take_seat(step, text.replace("/", " /", 1)))


@command(
    "代投",
    args="投票人 目标…",
    seats=limits.PLAYERS,
    help="替玩家投票",
    example="/代投 3 5",
    who=Who.DESK,
    when=When.PLAYING,
    replayed=True,
)
def proxy_vote(step: Step, text: str) -> None:
    seat, targets = people.take_seat(step, text)
    _enter(step, seat, f"/投票 {targets}")


def _enter(step: Step, seat: Seat, text: str) -> None:
    turn = step.turn
    shown = " ".join(text.split())[:200]
    step.chronicle(commands_texts.BY_JUDGE, texts.PROXY_RECORD.format(who=turn.roster.label(seat), order=shown))
    turn.tell(seat, texts.PROXY_NOTICE.format(order=shown))
    if not slashed(text) and turn.version.hear(turn.state, Post(seat, text, private=True, proxy=True), turn):
        turn.note_secret_order(seat)
        return
    calls = lexicons.of_version(step.game.version).read(text, private=True, roster=turn.roster).calls
    if not calls or any(lexicons.is_general(call.verb) or call.verb.by is not By.PLAYER for call in calls):
        raise Refusal(texts.BAD_PROXY)
    for call in calls:
        orders.give(step, seat, call.verb, call.text, proxy=True)
