"""What the console commands get out of a running bot."""

import csv


async def test_the_ledger_results_and_replay(club):
    bot = club.bot
    assert (await bot.cli("export", "--group", "500")).returncode == 1
    for card in ("=1+1", "0012", "<b>甲"):
        club.recruit(1, card=card)
    club.recruit(3)
    await club.deal("1.0", 6)
    await club.play_out()
    await club.deal("1.0", 6)
    await club.say(club.people[0], "夜里说话")

    for more in ([], ["--results"]):
        await bot.cli("ledger", "--group", "500", "-o", "out.csv", *more)
        data = (bot.folder / "out.csv").read_bytes()
        rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
        assert data.startswith(b"\xef\xbb\xbf") and {row["期数"] for row in rows} == {"1"}
        assert {"'=1+1", "0012\t"} <= {row["名字"] for row in rows}
    assert len(rows) == 6

    assert (await bot.cli("replay", "--group", "500", "--game", "2")).returncode == 1
    await bot.cli("replay", "--group", "500")
    assert "&lt;b&gt;甲" in (bot.folder / "第1期复盘.html").read_text("utf-8")
