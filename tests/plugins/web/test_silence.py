"""Whoever watches the host's page or the log learns nothing of the night."""

import httpx

from tests.support.pages import link_of


async def test_neither_the_hosts_page_nor_the_log_moves_when_secret_orders_come(venue):
    club = await venue(LOG_LEVEL="DEBUG")
    link = await link_of(club.bot)
    await club.deal("标准狼人杀", 9)
    (witch,), (seer,) = await club.holders("女巫"), await club.holders("预言家")
    seat = await club.seat(seer)

    async def watched():
        await club.quiet()
        async with httpx.AsyncClient(trust_env=False, timeout=30) as client:
            address = f"http://127.0.0.1:{club.bot.port}/faguan/api/host"
            page = await client.get(address, headers={"X-Faguan-Key": link.partition("key=")[2]})
        return page.raise_for_status().json(), club.bot.log

    before = await watched()
    assert "查验结果" in await club.ask(seer, f"/验 {await club.seat(witch)}")
    assert await watched() == before

    await club.say(club.judge, "/下一阶段")
    await club.running()
    before = await watched()
    assert f"{seat}号" in await club.ask(witch, f"/毒 {seat}")
    assert await watched() == before
