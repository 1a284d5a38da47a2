"""Replies, pushes and the platform's answers, on a simulated clock."""

import pytest

from faguan_engine.contract import Sheet
from faguan_engine.model.effects import Button, Notice
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Chat, Message, Sent
from faguan_engine.reading.times import DAY, HOUR
from nonebot_plugin_faguan.official.api import Answer
from nonebot_plugin_faguan.official.link import OfficialLink
from nonebot_plugin_faguan.official.people import Pairing
from nonebot_plugin_faguan.official.settings import OfficialSettings

GROUP, PERSON = Chat("qq:G", private=False), Chat("qq:P", private=True)
TAKEN = Answer(200, {"id": "1", "file_info": "uploaded"})


class Painter:
    async def paint(self, _):
        return "base64://AAAA"


class World:
    """The link, with the platform's answers scripted."""

    def __init__(self, **given):
        self.now = 1_800_000_000.0
        self.settings = OfficialSettings.parse({"FAGUAN_QQ_APP_ID": "1", "FAGUAN_QQ_SECRET": "s"} | given)
        self.memos, self.answers, self.calls = {}, [], []
        self.restart()

    def restart(self):
        self.link = OfficialLink(
            self,
            self.settings,
            Painter(),
            self.memos.__setitem__,
            connected=None,
            group_muted=None,
            now=lambda: self.now,
        )
        self.link.load({key: value for key, value in self.memos.items() if value})

    async def call(self, method, *path, body=None):
        self.calls.append((path[-1], body))
        return self.answers.pop(0) if self.answers else TAKEN

    def hear(self, chat, message):
        self.link.allowance.heard(chat, message, self.now)

    async def send(self, chat, *answers, text="你好", **more):
        self.answers = list(answers)
        return await self.link.send(Message(id=0, chat=chat, text=text, **more))

    @property
    def replies(self):
        return [(body.get("msg_id"), body.get("msg_seq")) for leaf, body in self.calls if leaf == "messages"]


def error(code, status=400, key="err_code"):
    return Answer(status, {key: code})


async def test_the_newest_message_is_replied_to_then_older_ones_then_a_push_and_a_restart_forgets_none():
    world = World()
    world.hear(PERSON, "old")
    world.hear(PERSON, "new")
    for _ in range(9):
        assert await world.send(PERSON) is Sent.SENT
        world.restart()
        world.hear(PERSON, "new")
    assert world.replies == [*((message, n) for message in ("new", "old") for n in (1, 2, 3, 4)), (None, None)]


@pytest.mark.parametrize(
    ("chat", "given", "seconds", "replies"),
    [
        (GROUP, {}, 280, 5),
        (GROUP, {}, 300, 0),
        (PERSON, {}, 3400, 4),
        (PERSON, {}, 3600, 0),
        (GROUP, {"FAGUAN_QQ_GROUP_REPLY_SECONDS": "3600", "FAGUAN_QQ_GROUP_REPLIES": "9"}, 3000, 9),
    ],
)
def test_replies_lapse_as_the_settings_say(chat, given, seconds, replies):
    world = World(**given)
    world.hear(chat, "m")
    world.now += seconds
    assert world.link.allowance.replies_left(chat) == replies


@pytest.mark.parametrize("answer", [error(40054013), error(40054004), error(40034105), error(40034102)])
async def test_a_secret_whose_push_fails_is_kept_until_they_write(answer):
    world = World()
    assert await world.send(PERSON, answer) is Sent.LATER
    assert world.link.delay(PERSON) == UNTIL_THEY_WRITE
    world.hear(PERSON, "knock")
    assert world.link.delay(PERSON) == 0


async def test_the_last_reply_says_how_to_get_more_until_a_push_has_worked():
    world = World()
    for message in ("first", "second"):
        world.hear(PERSON, message)
        for _ in range(5):
            await world.send(PERSON)
    assert [number for number, (_, body) in enumerate(world.calls, 1) if "「取」" in body["content"]] == [4]


async def test_a_reply_of_unknown_fate_is_tried_again_under_its_number():
    world = World()
    world.hear(PERSON, "m")
    assert await world.send(PERSON, Answer()) is Sent.UNKNOWN
    world.hear(PERSON, "newer")
    assert await world.send(PERSON, error(40054005)) is Sent.SENT
    # Only a retry can have been sent already: a number that was used before a crash says nothing of this text.
    assert await world.send(PERSON, error(40054005), text="另一条") is Sent.LATER
    assert await world.send(PERSON, text="另一条") is Sent.SENT
    assert world.replies == [("m", 1), ("m", 1), ("newer", 1), ("newer", 2)]


@pytest.mark.parametrize("chat", [PERSON, GROUP])
@pytest.mark.parametrize("message_stored", [True, False])
async def test_a_retry_under_a_number_that_a_crash_forgot_is_not_taken_as_sent(chat, message_stored):
    world = World()
    written = world.now
    world.hear(chat, "m")
    stored = dict(world.memos) if message_stored else {}
    await world.send(chat, text="崩溃前的一条")
    world.memos, world.now = stored, written + 10
    world.restart()
    world.link.allowance.heard(chat, "m", written)
    assert await world.send(chat, error(50055001, 500)) is Sent.UNKNOWN
    assert await world.send(chat, error(40054005)) is Sent.LATER
    assert await world.send(chat) is Sent.SENT
    assert world.replies == [("m", 1), ("m", 1), ("m", 1), ("m", 2)]


@pytest.mark.parametrize(
    ("answer", "fate"),
    [
        (Answer(200, {}), Sent.UNKNOWN),
        (error(50055001, 500), Sent.UNKNOWN),
        (error(40034006, 200), Sent.SCREENED),
        (error(40034006, key="code"), Sent.SCREENED),
        (Answer(400, {"code": 11255, "err_code": 40054003}), Sent.REFUSED),
        (error(40054002), Sent.MUTED),
        (error(40034101), Sent.REFUSED),
        *((error(code), Sent.TOO_LONG) for code in (40054007, 40054018)),
        *((error(code, 500), Sent.OFFLINE) for code in (11244, 11298, 40023002, 40054016)),
        (Answer(unreached="连不上"), Sent.OFFLINE),
    ],
)
async def test_only_an_id_means_sent_and_a_code_is_read_under_either_key(answer, fate):
    assert await World().send(GROUP, answer) is fate


@pytest.mark.parametrize("code", [40034005, 40034128, 304103])
async def test_an_expired_reply_becomes_a_push(code):
    world = World()
    world.hear(GROUP, "older")
    world.hear(GROUP, "m")
    assert [await world.send(GROUP, error(code)), await world.send(GROUP)] == [Sent.SENT, Sent.SENT]
    assert world.replies == [("m", 1), (None, None), (None, None)]


@pytest.mark.parametrize("answer", [Answer(429), error(40034100)])
async def test_a_rate_limit_is_waited_out_for_longer_each_time(answer):
    world, waits = World(), []
    for _ in range(3):
        assert await world.send(GROUP, answer) is Sent.LATER
        waits.append(world.link.delay(GROUP))
        world.now += waits[-1]
    assert waits == [2, 4, 8]


async def test_pushes_are_paced_by_chat_and_across_chats():
    world, other = World(), Chat("qq:H", private=False)
    assert [await world.send(GROUP) for _ in range(21)].count(Sent.SENT) == 20
    world.restart()
    assert [await world.send(other) for _ in range(21)].count(Sent.SENT) == 10
    assert world.link.delay(GROUP) == 61 and world.link.delay(PERSON) == 0


async def test_a_group_that_never_stops_asking_has_results_left_all_day():
    world, results = World(), 0
    for second in range(0, DAY, 10):
        world.now += 10
        if second % 600 == 0:
            assert await world.send(GROUP) is Sent.SENT
            results += 1
        elif not world.link.delay(GROUP, urgent=False):
            await world.send(GROUP)
        if second % HOUR == 0:
            world.restart()
    assert results == 144 and 800 <= len(world.calls) <= 1000


async def test_a_spent_day_comes_back():
    world = World(FAGUAN_QQ_CHAT_PUSHES_PER_DAY="2")
    assert [await world.send(GROUP) for _ in range(3)] == [Sent.SENT, Sent.SENT, Sent.LATER]
    world.now += world.link.delay(GROUP)
    assert await world.send(GROUP) is Sent.SENT


async def test_text_is_plain_and_holds_no_tag_or_link():
    world = World()
    await world.send(GROUP, text="<qqbot-at-everyone /> <@all> @everyone https://a.example.com", pings=("qq:P",))
    body = world.calls[0][1]
    assert body["msg_type"] == 0 and not any(bad in body["content"] for bad in ("<", "@everyone", "://a.example.com"))


async def test_one_picture_goes_in_a_message_and_a_failed_upload_leaves_the_text():
    world, sheet = World(), Sheet("座位", ("号",), (("1",),))
    assert world.link.abilities.pictures == 1
    assert await world.send(GROUP, sheets=(sheet,)) is Sent.SENT
    assert world.calls[-1][1]["media"] == {"file_info": "uploaded"}
    assert await world.send(GROUP, Answer(404), sheets=(sheet,)) is Sent.REFUSED and len(world.replies) == 1


def prompt(chat):
    buttons = tuple(Button(f"杀{n}号", f"/杀 {n}") for n in range(1, 26))
    return (Notice(chat.id if chat.private else "", (), buttons=buttons),)


async def test_buttons_follow_the_text_and_spare_the_last_reply():
    world = World()
    world.hear(GROUP, "m")
    for _ in range(3):
        await world.send(GROUP, notices=prompt(GROUP))
    assert [body["msg_type"] for _, body in world.calls] == [0, 2] * 3 and world.replies[4:] == [("m", 5), (None, None)]
    assert [len(row["buttons"]) for row in world.calls[1][1]["keyboard"]["content"]["rows"]] == [5] * 5


async def test_buttons_take_no_reply_from_someone_who_may_refuse_pushes():
    world = World()
    world.hear(PERSON, "m")
    await world.send(PERSON, TAKEN, error(40054013), notices=prompt(PERSON))
    await world.send(PERSON, notices=prompt(PERSON))
    assert world.replies == [("m", 1), (None, None), ("m", 2)]


async def test_pictures_and_buttons_are_off_only_where_they_failed():
    world, other, sheets = World(), Chat("qq:H", private=False), (Sheet("座位", ("号",), (("1",),)),)
    await world.send(GROUP, TAKEN, error(304036), notices=prompt(GROUP))
    await world.send(GROUP, Answer(404), sheets=sheets)
    world.calls.clear()
    for chat in (GROUP, other):
        await world.send(chat, notices=prompt(chat))
    assert [body["msg_type"] for _, body in world.calls] == [0, 0, 2]
    assert [await world.send(chat, sheets=sheets) for chat in (GROUP, other)] == [Sent.REFUSED, Sent.SENT]


@pytest.mark.parametrize("code", [40034024, 304026, 304027])
async def test_a_message_that_cannot_be_answered_gives_way_to_an_older_one_and_then_to_a_push(code):
    world = World()
    world.hear(GROUP, "older")
    world.hear(GROUP, "m")
    assert [await world.send(GROUP, error(code)), await world.send(GROUP, error(code))] == [Sent.SENT, Sent.SENT]
    assert world.replies == [("m", 1), ("older", 1), ("older", 2), (None, None)]


async def test_a_reply_that_keeps_failing_gives_way_to_a_push_but_is_kept_if_it_is_the_only_way():
    world = World()
    for chat in (GROUP, PERSON):
        world.hear(chat, "m")
        assert [await world.send(chat, Answer(500)) for _ in range(2)] == [Sent.UNKNOWN] * 2
    world.calls.clear()
    assert await world.send(GROUP) is Sent.SENT
    assert [await world.send(PERSON, error(40054013)), await world.send(PERSON)] == [Sent.LATER, Sent.SENT]
    assert world.replies == [(None, None), (None, None), ("m", 1)]


async def test_a_push_of_unknown_fate_may_be_tried_again():
    world = World()
    assert await world.send(PERSON, Answer(500)) is Sent.UNKNOWN and not world.link.delay(PERSON)


@pytest.mark.parametrize("code", [40054010, 304003, 40034028])
async def test_what_was_taken_for_a_link_is_sent_again_with_its_dots_changed(code):
    world = World()
    assert await world.send(GROUP, error(code), text="Mr.Wang 和 a.b.c 玩 4.0.") is Sent.SENT
    assert await world.send(PERSON, error(code), text="Mr.Wang") is Sent.SCREENED
    assert [body["content"] for _, body in world.calls[1:]] == ["Mr．Wang 和 a．b．c 玩 4．0.", "Mr．Wang"]


async def test_the_host_is_told_why_sends_fail_until_one_works_but_never_of_one_persons_chat():
    world = World()
    failures = world.link.failures
    for _ in range(5):
        await world.send(PERSON, error(50055001, 500))
    assert not failures.problems
    await world.send(GROUP, error(50055001, 500))
    assert "发不出消息" in failures.problems[0] and "50055001" in failures.problems[0]
    await world.send(GROUP)
    await world.send(GROUP, error(40034101))
    await world.send(PERSON)
    (problem,) = failures.problems
    assert "qq:G" in problem and "重新添加" in problem
    await world.send(GROUP)
    assert not failures.problems


async def test_a_mute_is_tried_and_may_fail():
    world = World()
    assert await world.link.mute("qq:G", "qq:P", 60) is Sent.SENT
    assert world.calls[0][1]["members"][0]["mute_expire_at"] == "2027-01-15T08:01:00+00:00"
    world.answers = [error(11253)]
    assert await world.link.mute("qq:G", "qq:P", 0) is Sent.REFUSED


async def test_a_role_is_taken_from_the_latest_message_and_not_for_long():
    world = World()
    people = world.link.people
    people.saw("qq:G", "qq:P", "阿青")
    people.saw_role("qq:G", "qq:P", admin=True)
    assert (await world.link.member("qq:G", "qq:P")).admin and await world.link.who_is("qq:G", "阿青") == "qq:P"
    world.now += HOUR
    assert not (await world.link.member("qq:G", "qq:P")).admin and not await world.link.member("qq:H", "qq:P")


def test_a_code_pairs_once_and_never_takes_over_a_private_chat():
    world = World()
    people = world.link.people
    for chat in ("qq:private", "qq:trickster"):
        people.wrote(chat)
    code = people.code_for("qq:private")
    assert [people.pair(member, code.lower()) for member in ("qq:M", "qq:N")] == [Pairing.DONE, Pairing.NO_SUCH_CODE]
    assert people.pair("qq:M", people.code_for("qq:trickster")) is Pairing.HAS_A_CHAT
    late = people.code_for("qq:trickster")
    world.now += HOUR
    assert people.pair("qq:N", late) is Pairing.NO_SUCH_CODE
    world.restart()
    assert world.link.people.chat_of("qq:M") == "qq:private" and "qq:N" not in world.link.people.reachable()


def test_someone_who_typed_anothers_code_is_their_own_again_once_they_write():
    people = World().link.people
    people.wrote("qq:trickster")
    people.pair("qq:M", people.code_for("qq:trickster"))
    people.wrote("qq:M")
    assert people.chat_of("qq:M") == "qq:M" and not people.accounts_of("qq:trickster")
