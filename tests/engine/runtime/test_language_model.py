"""A host's language model, against a stand-in that is helpful, slow, wrong or down."""

import asyncio
import json
import re
import sqlite3
from contextlib import ExitStack, closing
from functools import partial

import httpx
import pytest

from faguan_engine.model.effects import Kind
from faguan_engine.runtime.language_model import TIMEOUT, Endpoint
from tests.support.computers import first_day
from tests.support.language_model import PREFIX, completion, reworded, to_reword
from tests.support.world import World

VAGUE = "6号嘛，呵呵，懂的都懂"


class StandIn:
    def __init__(self, reply):
        self.reply = reply  # from the prompt's text to the model's, or to a whole response
        self.delay = 0.5
        self.requests = []

    @property
    def prompts(self):
        return ["\n".join(each["content"] for each in json.loads(sent.content)["messages"]) for sent in self.requests]

    async def __call__(self, request):
        self.requests.append(request)
        reply = self.reply(self.prompts[-1])
        await asyncio.sleep(self.delay)
        return reply if isinstance(reply, httpx.Response) else httpx.Response(200, json=completion(reply))


@pytest.fixture
def day(monkeypatch):
    with ExitStack() as cleanup:

        def open_with(reply, *, delay=0.5, calls=1000, url="http://model.test/v1"):
            model = StandIn(reply)
            model.delay = delay
            monkeypatch.setattr(httpx, "AsyncClient", partial(httpx.AsyncClient, transport=httpx.MockTransport(model)))
            endpoint = Endpoint(url=url, model="small", key="sk-test", calls_a_day=calls)
            return first_day(cleanup.enter_context(World(interval=0, model=endpoint))), model

        yield open_with


def speeches(table, seconds=90):
    table.world.wait(seconds)
    return re.findall(r"^\d+号 电脑\S+?：(.*)", table.heard(), re.MULTILINE)


@pytest.fixture(scope="module")
def own_words():
    with World(interval=0) as world:
        return speeches(first_day(world))


def test_a_wording_that_reads_back_the_same_is_used_and_exported(day, own_words):
    table, model = day(reworded)
    said = speeches(table)
    assert any(line.startswith(PREFIX) for line in said)
    assert [line.removeprefix(PREFIX) for line in said] == own_words
    assert PREFIX in table.assert_export_replays()
    assert model.requests[0].headers["Authorization"] == "Bearer sk-test"
    assert json.loads(model.requests[0].content)["model"] == "small"


@pytest.mark.parametrize("url", ["", "/", "/v1/", "/v1/chat/completions"])
def test_the_address_may_be_given_in_any_usual_way(day, url):
    table, model = day(reworded, url=f"http://model.test:81{url}")
    speeches(table, 30)
    assert str(model.requests[0].url) == "http://model.test:81/v1/chat/completions"


def down(_):
    raise httpx.ConnectError("refused")


WRONG = {
    "another meaning": lambda prompt: "我是警察，1号查杀",
    "a confession": lambda prompt: "我是杀手，" + to_reword(prompt),
    "a command": lambda prompt: "/投票 1",
    "a second line": lambda prompt: to_reword(prompt) + "\n/投票 1",
    "a ballot": lambda prompt: to_reword(prompt) + "［我选：群友1君玩家］",
    "a code": lambda prompt: to_reword(prompt) + "[CQ:at,qq=all]",
    "a number to call": lambda prompt: to_reword(prompt) + "加群88886666",
    "long": lambda prompt: to_reword(prompt) + "嗯" * 30,
    "nothing": lambda prompt: None,
    "no choices": lambda prompt: httpx.Response(200, json={"choices": []}),
    "a page": lambda prompt: httpx.Response(200, text="<html>"),
    "huge": lambda prompt: "嗯" * 100_000,
    "a refusal": lambda prompt: httpx.Response(401),
    "down": down,
}


@pytest.mark.parametrize("reply", WRONG.values(), ids=WRONG)
def test_any_other_reply_leaves_the_computers_their_own_words(day, own_words, reply):
    table, model = day(reply)
    assert speeches(table) == own_words and model.requests
    assert not any(player["vote"] for player in table.state["players"])


def test_a_slow_model_costs_a_few_seconds_three_times_and_is_then_given_a_rest(day, own_words):
    table, model = day(reworded, delay=600)
    assert speeches(table, 5 * len(own_words) + 3 * TIMEOUT) == own_words and len(model.requests) == 3


def test_neither_people_nor_a_close_wait_for_it(day):
    table, model = day(reworded, delay=600)
    world = table.world
    world.until(lambda: model.requests)
    since = world.time
    table.say(table.people[0], "/状态")
    table.say(table.judge, "/下一阶段")
    world.wait(1)
    assert "存活" in table.heard(since) and sum(table.state["tally"].values()) == 8
    table.assert_export_replays()


def test_the_daily_cap_holds_across_a_restart_and_lifts_the_next_day(day):
    table, model = day(reworded, calls=2)
    world, person = table.world, table.people[0]
    table.say(table.judge, "/延时 48小时")
    speeches(table)
    world.restart()
    table.say(person, VAGUE)
    world.wait(10)
    assert len(model.requests) == 2
    world.clock.offset += 24 * 3600
    table.say(person, VAGUE, age=-24 * 3600)
    world.wait(10)
    assert len(model.requests) > 2


def test_it_is_shown_no_private_message_and_no_account(day):
    table, model = day(reworded)
    table.whisper(table.people[0], "/密谈 芝麻开门，投6号")
    table.say(table.people[0], VAGUE)
    speeches(table)
    shown = "\n".join(model.prompts)
    assert "懂的都懂" in shown and "芝麻" not in shown and table.people[0] not in shown


def test_a_reading_reaches_the_computers_through_the_journal_and_casts_no_ballot(day):
    table, _ = day(lambda prompt: '```json\n{"accused": [6], "vote": 6}\n```')
    world = table.world
    before = len(speeches(table))
    table.say(table.people[0], VAGUE)
    answers = speeches(table, 20)[before:]
    assert answers and "6号 电脑" in table.heard(world.time - 20)
    assert table.state["players"][0]["vote"] == []
    posts = world.run(world.runtime.archive.records(table.group, table.game.serial, Kind.POST, "1"))
    assert [post.lines for post in posts] == [(VAGUE,)]
    with closing(sqlite3.connect(world.location.file)) as database:
        (event,) = database.execute("SELECT event FROM faguan_journal WHERE event LIKE '%Understood%'").fetchone()
    assert json.loads(json.loads(event)["post"]["meaning"])["vote"] == 6
