"""A complaint about a judge goes to the group's admins.

It may quote a game's secrets, so no admin who plays in the game in progress gets it before the end. Nor does one who
judges that game, unless the group has no other. A complaint that could be sent to nobody waits for an admin to ask.
"""

from msgspec.structs import replace

from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.admin import texts
from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.contract import Refusal
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.model.facts import Admins, Strangers
from faguan_engine.model.snapshot import Account, Complaint, Room
from faguan_engine.reading import names
from faguan_engine.reading.times import DAY, MINUTE
from faguan_engine.views import wording

_LONGEST = 500
_MOST_KEPT = 15
_MOST_EACH = 2
_RECENT = 30 * MINUTE
_LONGEST_WAIT = 30 * DAY  # so that those which nobody collects do not block new ones for ever


@command(
    "投诉",
    args="[内容]",
    help="向群管理员投诉法官；管理员不写内容，可以取还没送到的投诉",
    example="/投诉 第12期法官漏算了我的票",
    aliases=("申诉",),
    who=Who.ANYONE,
    when=When.ALWAYS,
    prose=True,
)
def complain(step: Step, text: str) -> None:
    if not step.group.id:
        raise Refusal(commands_texts.IN_GROUP.format(verb="投诉"))
    if text:
        _lodge(step, text)
    elif step.sender_is_admin():
        _collect(step)
    else:
        raise Refusal(texts.COMPLAIN_HOW)


def _lodge(step: Step, text: str) -> None:
    group = step.group
    if len(text) > _LONGEST:
        raise Refusal(texts.COMPLAINT_TOO_LONG.format(most=_LONGEST))
    # Those that have been sent are kept for a while without their text, to limit how often admins are written to.
    kept = [each for each in group.complaints if each.at > step.now - (_LONGEST_WAIT if each.text else _RECENT)]
    if sum(each.account == step.sender for each in kept) >= _MOST_EACH or len(kept) >= _MOST_KEPT:
        raise Refusal(texts.TOO_MANY_COMPLAINTS)
    game = step.room.game if step.room.game and step.room.game.deal else None
    judges = list(game.desk.judges) if game else []
    told = texts.COMPLAINT.format(
        who=_complainant(step),
        game=texts.DURING_GAME.format(number=game.number, judge=people.own_name(game, judges[0]))
        if game and judges
        else "",
        text=wording.quoted(people.spell_mentions(text, step.room.game)),
    )
    admins = step.facts.ask(Admins()) - {step.sender}
    readers = sorted(admin for admin in admins.difference(judges) or admins if not _is_playing(step, admin))
    strangers = step.facts.ask(Strangers(tuple(readers))) if readers else None
    reachable = [] if strangers is None else [admin for admin in readers if admin not in strangers]
    for admin in reachable:
        step.send(admin, told)
    about = tuple(judges) if admins.difference(judges) else ()
    group.complaints = [*kept, Complaint(step.now, step.sender, "" if reachable else told, about)]
    if not reachable:
        step.announce(texts.COMPLAINT_WAITS)
    if reachable or step.private:
        step.reply(texts.COMPLAINT_SENT if reachable else texts.COMPLAINT_KEPT)


def _complainant(step: Step) -> str:
    """What the admins see the sender called. A masked player goes by their mask, since the text may well name it."""
    if step.playing and step.game.policy.hides_accounts and step.private and step.seat:
        return step.turn.roster.label(step.seat)
    return f"{names.adapted(step.sender_name, ())}（{step.sender}）"


def _is_playing(step: Step, account: Account) -> bool:
    return step.playing and bool(step.game.seat_of(account))


def _collect(step: Step) -> None:
    if not step.private:
        raise Refusal(commands_texts.IN_PRIVATE)
    if _is_playing(step, step.sender):
        raise Refusal(texts.COMPLAINTS_AFTER_THE_GAME)
    theirs = [each for each in step.group.complaints if each.text and step.sender not in each.judges]
    step.group.complaints = [each for each in step.group.complaints if each not in theirs]
    step.reply(wording.lines(each.text for each in theirs) or texts.NO_COMPLAINTS)


def without_expired(room: Room, until: int) -> Room:
    kept = [each for each in room.group.complaints if each.at > until]
    return room if kept == room.group.complaints else replace(room, group=replace(room.group, complaints=kept))
