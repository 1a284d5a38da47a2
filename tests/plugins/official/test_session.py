"""The token, the session and the mutes against the stand-in, in this process and with no pause really waited out."""

import asyncio
from contextlib import asynccontextmanager
from datetime import datetime

import httpx
import pytest

from faguan_engine.outbox.link import Sent
from faguan_engine.reading.times import DAY
from nonebot_plugin_faguan.official import checkup
from nonebot_plugin_faguan.official.client import Client
from nonebot_plugin_faguan.official.mutes import MemberMutes, MuteCalls, mutes_everyone
from nonebot_plugin_faguan.official.session import Session
from nonebot_plugin_faguan.official.settings import OfficialSettings
from tests.support import official
from tests.support.official import Platform
from tests.support.onebot import until
from tests.support.tables import tls_context

BOTH_INTENTS = official.MESSAGES_INTENT | official.MEMBERS_INTENT


class Bench:
    """The session's listener. Its clock moves only by the pauses that the session asks for."""

    def __init__(self, qq, http):
        self.qq, self.now = qq, 1_800_000_000.0
        self.problems, self.heard, self.pauses = [], [], []
        self.up = False
        self.client = Client(OfficialSettings.parse(qq.settings), http, lambda: self.now)
        self.session = Session(self.client, self, lambda: self.now, self._pause)

    async def _pause(self, seconds):
        self.pauses.append(seconds)
        self.now += seconds

    def cannot_connect(self, problem):
        self.problems.append(problem)

    def connected(self, user, *, resumed):
        self.up = True

    def disconnected(self, *, silent):
        self.up = False

    def sign_of_life(self):
        pass

    def take(self, event):
        if event["t"] == "C2C_MESSAGE_CREATE":
            self.heard.append(event["d"]["content"])

    @asynccontextmanager
    async def running(self):
        task = asyncio.create_task(self.session.run())
        try:
            yield task
        finally:
            task.cancel()
            await asyncio.wait([task])


@pytest.fixture
async def bench():
    async with Platform() as qq, httpx.AsyncClient(trust_env=False, verify=tls_context()) as http:
        yield Bench(qq, http)


async def test_a_token_that_dies_early_is_renewed_once_for_all_calls(bench):
    assert (await bench.client.call("GET", "gateway", "bot")).ok
    bench.qq.kill_token()
    answers = await asyncio.gather(*(bench.client.call("GET", "gateway", "bot") for _ in range(5)))
    assert all(answer.ok for answer in answers) and bench.qq.token_requests == 2


async def test_tokens_that_never_work_are_not_asked_for_in_a_loop(bench):
    bench.qq.refuses_everything = official.Fault(11244, 500)
    answers = [await bench.client.call("GET", "gateway", "bot") for _ in range(20)]
    assert bench.qq.token_requests <= 2 and all("11244" in answer.cause for answer in answers)


@pytest.mark.parametrize(("code", "blamed", "spared"), [(100001, "太频繁", "SECRET"), (100016, "SECRET", "太频繁")])
async def test_too_many_requests_is_not_blamed_on_the_secret(bench, code, blamed, spared):
    bench.qq.token_errors = [code]
    async with bench.running():
        await until(lambda: bench.up)
    (problem,) = bench.problems
    assert blamed in problem and str(code) in problem and spared not in problem


@pytest.mark.parametrize("code", [4914, 4915])
@pytest.mark.parametrize("at_once", [True, False])
async def test_a_bot_that_is_taken_down_or_banned_stops_and_shows_the_code(bench, code, at_once):
    bench.qq.turn_away = [code] if at_once else []
    async with bench.running() as task:
        if not at_once:
            await until(lambda: bench.up)
            await bench.qq.drop(code=code)
        await asyncio.wait_for(task, 30)
    assert len(bench.qq.greetings) == 1 and str(code) in bench.problems[-1]


@pytest.mark.parametrize("codes", [[4008], [4009, 4009], [None], [4902, 4008, None]])
async def test_a_failed_resume_keeps_the_session_and_the_token_and_what_was_typed_meanwhile(bench, codes):
    qq = bench.qq
    async with bench.running():
        await until(lambda: bench.up)
        qq.turn_away = list(codes)
        await qq.drop(code=4009)
        await qq.whisper("qq:P", "/杀 3")
        await until(lambda: bench.heard)
    assert (bench.heard, qq.identified, qq.token_requests) == (["/杀 3"], 1, 1)


@pytest.mark.parametrize("codes", [[4006], [4007], [None] * 4])
async def test_a_session_that_is_gone_gives_way_to_a_new_one(bench, codes):
    async with bench.running():
        await until(lambda: bench.up)
        bench.qq.turn_away = list(codes)
        await bench.qq.drop()
        await until(lambda: bench.qq.identified == 2)
    assert not bench.qq.resumed


async def test_only_a_close_code_that_blames_the_token_renews_it(bench):
    async with bench.running():
        await until(lambda: bench.up)
        bench.qq.kill_token()
        await bench.qq.drop()
        await until(lambda: bench.qq.resumed)
    assert (bench.qq.identified, bench.qq.token_requests) == (1, 2)


@pytest.mark.parametrize(
    ("codes", "intents"),
    [([None], BOTH_INTENTS), ([4008, 4900], BOTH_INTENTS), ([4014], official.MESSAGES_INTENT)],
)
async def test_an_intent_is_dropped_only_if_it_is_blamed(bench, codes, intents):
    bench.qq.turn_away = list(codes)
    async with bench.running():
        await until(lambda: bench.up)
    assert bench.qq.greetings[-1]["intents"] == intents and bench.qq.token_requests == 1


@pytest.mark.parametrize("taken_first", [False, True], ids=["refused", "taken and then lost"])
async def test_no_run_of_failures_can_spend_the_days_sessions(bench, taken_first):
    qq = bench.qq
    qq.turn_away = [] if taken_first else [4900] * 200
    async with bench.running():
        while taken_first and len(qq.greetings) < 72:
            await qq.connected()
            await qq.drop(code=4006)
        await until(lambda: len(bench.pauses) >= 70)
    assert bench.pauses[0] <= 2 and sum(bench.pauses[:8]) > 40 and DAY / (sum(bench.pauses[20:70]) / 50) < 900


async def test_the_checkup_names_the_whitelist_and_a_spent_day(bench, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    settings = OfficialSettings.parse(bench.qq.settings)
    assert not await checkup.problem(settings)
    bench.qq.sessions_left = 0
    assert "次数已用完" in await checkup.problem(settings)
    bench.qq.refuses_everything = official.NOT_WHITELISTED
    assert "白名单" in await checkup.problem(settings)


@pytest.mark.parametrize(("scheme", "used"), [("socks5", True), ("socks5h", True), ("socks", False), ("socks4", False)])
async def test_a_socks_proxy_is_used_and_named_or_else_passed_by(bench, monkeypatch, scheme, used):
    for name in ("no_proxy", "http_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0) as broken:
        monkeypatch.setenv("all_proxy", f"{scheme}://me:hunter2@127.0.0.1:{broken.sockets[0].getsockname()[1]}")
        problem = await checkup.problem(OfficialSettings.parse(bench.qq.settings))
    assert ("all_proxy" in problem) == bool(problem) == used and "hunter2" not in problem


async def test_mutes_go_twenty_to_a_call_update_an_expiry_and_are_not_stopped_by_an_admin(bench):
    qq, people = bench.qq, [f"qq:M{number}" for number in range(48)]
    for person in people:
        qq.join("qq:G", person, "群友")

    async def mute(mutes, seconds):
        return await asyncio.gather(*(mutes.set("qq:G", person, seconds) for person in people))

    def restarted():
        return MemberMutes(MuteCalls(bench.client, lambda: bench.now), lambda: bench.now)

    mutes = restarted()
    assert {*await mute(mutes, 60), *await mute(mutes, 120)} == {Sent.SENT} and len(qq.calls) == 6
    assert set(qq.groups["qq:G"].muted.values()) == {"2027-01-15T08:02:00+00:00"}
    assert await restarted().set("qq:G", people[0], 180) is Sent.SENT
    await mute(mutes, 0)
    qq.join("qq:G", people[7], "管理", role="admin")
    assert (await mute(mutes, 60)).count(Sent.SENT) == len(qq.groups["qq:G"].muted) == 47 and not qq.breaches


async def test_mutes_past_the_minutes_calls_wait(bench):
    mutes = MemberMutes(MuteCalls(bench.client, lambda: bench.now), lambda: bench.now)
    groups = [f"qq:G{number}" for number in range(70)]
    for group in groups:
        bench.qq.join(group, "qq:M", "群友")
    fates = await asyncio.gather(*(mutes.set(group, "qq:M", 60) for group in groups))
    assert (fates.count(Sent.SENT), fates.count(Sent.LATER)) == (60, 10) and not bench.qq.breaches


NIGHTLY = {"recurring_rules": [{"weekdays": [5], "start_time": "23:00", "end_time": "07:00", "enabled": True}]}
ONCE = {"schedule_rules": [{"start_at": "2027-01-15T20:00:00+08:00", "end_at": "2027-01-15T21:00:00+08:00"}]}


@pytest.mark.parametrize(
    ("rule", "at", "muted"),
    [
        ({"mode": "always"}, "15T12:00", True),
        ({"mode": "none"} | ONCE, "15T20:30", False),
        ({"mode": "schedule"} | ONCE, "15T20:30", True),
        ({"mode": "schedule"} | ONCE, "15T21:00", False),
        ({"mode": "schedule"} | NIGHTLY, "15T06:00", False),
        ({"mode": "schedule"} | NIGHTLY, "15T23:00", True),
        ({"mode": "schedule"} | NIGHTLY, "16T06:59", True),
        ({"mode": "schedule"} | NIGHTLY, "16T23:30", False),
        (None, "15T12:00", False),
    ],
)
def test_a_group_wide_mute_may_follow_a_schedule(rule, at, muted):
    assert mutes_everyone(rule, datetime.fromisoformat(f"2027-01-{at}+08:00").timestamp()) is muted
