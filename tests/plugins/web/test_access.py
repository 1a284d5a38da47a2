"""The pages' keys."""

import re

import httpx
import pytest

from faguan_engine.store.schema import ledger
from faguan_rules.league.kinds import CASUAL_PLAYED, PLAYED
from nonebot_plugin_faguan.web.access import GUESSES_A_MINUTE
from tests.support.pages import turns


@pytest.fixture
async def client(link):
    async with httpx.AsyncClient(base_url=link.partition("?")[0], trust_env=False, timeout=30) as client:
        client.host = {"X-Faguan-Key": link.partition("key=")[2]}
        yield client


async def test_the_page_and_its_files_are_served_from_here_alone(client):
    page = await client.get("")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    for name in re.findall(r'"(static/.*?)"', page.text):
        file = await client.get(name)
        assert file.status_code == 200 and "://" not in file.text


async def test_each_key_opens_only_its_own_pages(club, client):
    await club.deal("1.0", 6)
    judge = {"X-Faguan-Key": (await club.ask(club.judge, "/网页")).partition("：")[2].split()[0]}
    assert "杀手" in (await client.get("api/judge", headers=judge)).text
    for path, headers in [
        ("api/judge", client.host),
        ("api/host", judge),
        ("api/host", {}),
        ("api/replay/500/1", judge),
    ]:
        assert (await client.get(path, headers=headers)).status_code == 403
    assert (await client.get("api/replay/500/1", headers=client.host)).status_code == 404
    assert (await client.get("api/practice/500", headers=client.host)).status_code == 404
    assert (await client.get("api/host", params={"key": client.host["X-Faguan-Key"]})).status_code == 403
    assert "access-control-allow-origin" not in (await client.options("api/host", headers={"Origin": "null"})).headers


async def test_guessing_is_limited_and_locks_nobody_out_who_is_in(client):
    assert (await client.get("api/host", headers=client.host)).status_code == 200
    codes = [(await client.get("api/judge", headers={"X-Faguan-Key": f"500-{n}"})).status_code for n in range(12)]
    assert codes == [403] * GUESSES_A_MINUTE + [429] * 2
    assert (await client.get("api/host", headers=client.host)).status_code == 200


async def test_a_practice_player_sees_only_their_own_and_touches_no_real_group(club, client):
    async def post(path, **body):
        return await client.post(f"api/{path}", json=body, headers=client.host)

    for wish in ({"version": "4.0", "players": 3}, {"version": "9.9", "players": 9}, {"players": "many"}):
        assert (await post("practice", **wish)).status_code == 400
    table = (await post("practice", version="4.0", players=18, role="平民")).json()
    assert [seat["role"] for seat in table["seats"] if seat["role"]] == ["平民"] and not table["todo"]
    assert (await client.get(f"api/practice/{table['id']}?eyes=1", headers=client.host)).status_code == 403
    assert (await post(f"practice/{table['id']}", text="/局面", private=True)).json()["private"][-1]["refused"]

    for version in (await client.get("api/versions", headers=client.host)).json():
        table = (await post("practice", version=version["name"], players=version["least"])).json()
        for _ in turns():
            if not table["live"]:
                break
            table = (await post(f"practice/{table['id']}/skip")).json()
        assert "不计入战绩" in str(table["group"])
    assert not club.qq.sent and not (await client.get("api/host", headers=client.host)).json()["ended"]
    async with club.archive.engine.connect() as database:
        assert not (await database.execute(ledger.select().where(ledger.c.kind.in_([PLAYED, CASUAL_PLAYED])))).all()


async def test_the_pages_can_be_switched_off(venue):
    club = await venue(FAGUAN_WEB="关")
    async with httpx.AsyncClient(trust_env=False) as client:
        assert (await client.get(f"http://127.0.0.1:{club.bot.port}/faguan/")).status_code == 404
    assert "/faguan/" not in club.bot.log
