"""The buttons know no role, so they have to fit every offer that a version makes."""

from copy import deepcopy
from itertools import islice
from random import Random

import msgspec
import pytest
from playwright.async_api import expect

from faguan_engine.model.inputs import Said
from nonebot_plugin_faguan.browser import screen
from nonebot_plugin_faguan.browser.play import News
from nonebot_plugin_faguan.browser.tables import Table
from tests.support import random_play
from tests.support.chat import Chat
from tests.support.pages import box, button, choose, link_of, seat
from tests.support.tables import first_order

TABLE = Table("web:test", "法官", "invitation", 0)
PHASES = 12
STANDARD = "身份 狼人 狼1 狼2\n身份 预言家 预\n身份 女巫 巫\n身份 猎人 猎\n身份 平民 民1..3"
CLASSIC = "身份 杀手 杀1 杀2\n身份 平民 民1..5"


def screen_of(game, account, table=TABLE):
    reader = screen.Reader(account=account, table=table, place="", now=game.clock.last_step, stop=None)
    return msgspec.to_builtins(screen.draw(screen.Public(game), reader))


def at_hand(chat, name):
    """What to do now, and the chips under it."""
    shown = screen_of(chat.game, name)
    return shown["todo"], [action["label"] for action in shown["actions"] if action["place"] != "menu"]


@pytest.mark.parametrize("name", [*random_play.VERSIONS, *random_play.BOARDS])
def test_what_the_big_button_sends_is_taken(name):
    dice = Random(name)
    sandbox = random_play.random_table(name, dice, but=["提前结束"])
    pressed = 0
    for _ in range(PHASES):
        for player in sandbox.room.game.players:
            game = sandbox.room.game
            if order := first_order(screen_of(game, player.account), dice):
                outcome = sandbox.feed(Said(game.clock.last_step, player.account, order["text"], order["private"]))[-1]
                assert not outcome.refused, (order, outcome.notices[0].text)
                pressed += 1
        if not sandbox.room.live:
            break
        sandbox.feed(Said(sandbox.room.game.clock.last_step, "法官", "/下一阶段", False))
    assert pressed


def test_the_chips_are_few_and_in_the_players_words():
    chat = Chat(f"版本 标准狼人杀 警长=开\n{STANDARD}")
    assert at_hand(chat, "狼1") == ("轮到你了：刀", ["刀", "空刀"])
    assert at_hand(chat("狼1 私: /刀 民1"), "狼1") == ("你已选好，截止前还可以改。", ["刀", "空刀"])
    assert at_hand(chat(">"), "巫") == ("轮到你了：救、毒", ["救", "毒", "不用药"])
    assert at_hand(chat(">"), "预") == ("轮到你了：上警", ["上警", "不上"])
    assert first_order(screen_of(chat.game, "预"), Random(1))["private"]
    assert at_hand(chat("预: /上警\n>"), "民1") == ("轮到你了：过", ["过"])
    assert at_hand(chat, "预") == ("现在不用你行动。", [])


@pytest.mark.parametrize("table", [TABLE, None], ids=["at a table", "on a seat page"])
def test_a_candidates_big_button_ends_their_speech_and_not_their_candidacy(table):
    chat = Chat(f"版本 标准狼人杀 警长=开\n{STANDARD}\n>>\n预 巫: /上警\n>")
    assert first_order(screen_of(chat.game, "预", table), Random(1))["text"] == "/过"


def test_a_sheriff_for_whom_computers_wait_is_told_that_it_is_their_turn():
    chat = Chat("版本 标准狼人杀 警长=开\n身份 预言家 预\n身份 平民 民1..5\n身份 狼人 狼1 狼2")
    chat("狼1 私: /刀 民5\n>\n预: /上警\n>\n法官: /替补 民1 电脑\n>")
    sheriffs, others = screen_of(chat.game, "预"), screen_of(chat.game, "民2")
    assert (sheriffs["turn"], sheriffs["todo"]) == (True, "轮到你了：发言顺序")
    assert others["todo"] == "等 1号 预 定发言顺序" and not any(each["speaking"] for each in others["seats"])
    assert others["clock"]["deadline"] < chat.game.deadline


def test_a_second_ballot_is_at_hand_only_where_it_changes_the_first():
    for changes, expected in (("开", ("你已投票，截止前还可以改。", ["投票", "弃权"])), ("关", ("你已投票。", []))):
        chat = Chat(f"版本 1.0 改票={changes}\n{CLASSIC}\n>\n民1: /投票 杀1")
        assert at_hand(chat, "民1") == expected


def test_in_zimo_a_tap_on_a_seat_votes_and_then_changes_the_vote():
    sandbox = random_play.random_table("紫陌", Random(1))
    for expected in ("/投票", "/改票"):
        game = sandbox.room.game
        voter = game.players[0].account
        action = next(each for each in screen_of(game, voter)["actions"] if each["place"] != "menu" and each["most"])
        assert action["command"] == expected
        assert not sandbox.feed(Said(game.clock.last_step, voter, f"{expected} 2", action["private"]))[-1].refused


def shape_of(action):
    """All that the page's script goes by."""
    seats = min(action["least"], 2), action["most"] > action["least"]
    return *seats, bool(action["words"]), bool(action["channel"]), bool(action["about"]), action["grave"]


def examples(names, kind_of, *, inputs):
    """For each kind of order in random games: the sandbox as it stood, whose order it is, and its button."""
    found = {}
    for name in names:
        dice = Random(name)
        sandbox = random_play.random_table(name, dice, but=["提前结束"])
        seen = None
        for event in islice(random_play.events(sandbox, dice), inputs):
            game = sandbox.room.game
            if game.playing and game.clock.openings != seen:
                seen = game.clock.openings
                scene = screen.Public(game).scene(game.clock.last_step)
                for number, player in enumerate(game.players, 1):
                    commands = {f"/{offer.verb}" for offer in scene.offers(number)}
                    for action in screen_of(game, player.account)["actions"]:
                        if action["command"] in commands and kind_of(action) not in found:
                            found[kind_of(action)] = deepcopy(sandbox), player.account, action
            sandbox.feed(event)
    return found


async def tap_out(page, address, sandbox, account, action):
    """Give an order by tapping, on a page that is shown the sandbox's game. Returns the outcome of what it sends."""
    game = sandbox.room.game
    news = msgspec.to_builtins(News(None, 0, [], game.clock.last_step)) | {"screen": screen_of(game, account)}
    room = f"web:{id(action)}"
    await page.route(f"**/api/play/{room}*", lambda route: route.fulfill(json=news | {"refusal": ""}))
    await page.goto("about:blank")  # or the last order's screen, which may read alike, could take the taps
    await page.goto(f"{address}#table/{room}")
    await expect(page.locator(".todo")).to_have_text(news["screen"]["todo"])
    if await page.locator(".chip").count() or action["place"] != "main":
        await choose(page, action["label"])
    for number in action["targets"][: min(action["most"], max(action["least"], 2))]:
        await seat(page, number).tap()
    for word in action["words"][:1]:
        await page.get_by_role("group", name="选项").get_by_text(word, exact=True).tap()
    async with page.expect_request(lambda request: request.method == "POST") as request:
        if action["channel"]:
            await box(page).fill("那一夜风雪很大")
            await button(page, "发送").tap()
        else:
            await page.locator(".confirm").tap()
    sent = (await request.value).post_data_json
    assert sent["text"].split()[0] == action["command"]
    return sandbox.feed(Said(game.clock.last_step, account, sent["text"], sent["private"]))[-1]


async def test_every_shape_of_order_can_be_tapped_out_on_a_phone(shared_bot, device):
    found = examples(["盗贼丘比特", "奇迹商人", "白狼王骑士", "三国18", "紫陌"], shape_of, inputs=40)
    assert len(found) >= 10
    link = await link_of(shared_bot)
    page = await device(has_touch=True, is_mobile=True)
    await page.route_web_socket("**/news", lambda socket: None)
    await page.goto(link)
    await button(page, "马上玩一局").wait_for()
    for sandbox, account, action in found.values():
        outcome = await tap_out(page, link.partition("#")[0], sandbox, account, action)
        assert not outcome.refused, (action, outcome.notices[0].text)
