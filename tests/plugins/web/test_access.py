"""The pages' keys."""

import re

import httpx
import pytest

from nonebot_plugin_faguan.web.access import GUESSES_A_MINUTE


@pytest.fixture
async def client(link):
    async with httpx.AsyncClient(base_url=link.partition("#")[0], trust_env=False, timeout=30) as client:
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
    assert (await client.get("api/play/500", headers=client.host)).status_code == 403
    assert (await client.get("api/host", params={"key": client.host["X-Faguan-Key"]})).status_code == 403
    assert "access-control-allow-origin" not in (await client.options("api/host", headers={"Origin": "null"})).headers


async def test_guessing_is_limited_and_locks_nobody_out_who_is_in(client):
    assert (await client.get("api/host", headers=client.host)).status_code == 200
    codes = [(await client.get("api/judge", headers={"X-Faguan-Key": f"500-{n}"})).status_code for n in range(12)]
    assert codes == [403] * GUESSES_A_MINUTE + [429] * 2
    assert (await client.get("api/host", headers=client.host)).status_code == 200


async def test_the_pages_can_be_switched_off(venue):
    club = await venue(FAGUAN_WEB="关")
    async with httpx.AsyncClient(trust_env=False) as client:
        assert (await client.get(f"http://127.0.0.1:{club.bot.port}/faguan/")).status_code == 404
    assert "/faguan/" not in club.bot.log
