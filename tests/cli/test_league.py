"""A league's books through the real process: an import, two seasons, and `faguan ledger`."""

import csv
import io

import openpyxl


async def play(club, version="1.0"):
    """A game that the good side wins. Returns the killer."""
    await club.deal(version, 6)
    (killer,) = await club.holders("杀手")
    await club.say(club.judge, f"/移出 {await club.seat(killer)}")
    return killer


async def table(club, *options):
    done = await club.bot.cli("ledger", "--group", "500", *options)
    assert done.returncode == 0, done.stderr
    return list(csv.DictReader(io.StringIO(done.stdout.removeprefix("\ufeff").replace("\t", ""))))


async def test_two_seasons_need_no_spreadsheet(venue, database_url, tmp_path):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    banned = club.recruit(7)[-1]
    owner = 99999
    club.qq.join(club.group, owner, "群主", role="owner")
    (tmp_path / "旧账.csv").write_text(f"QQ,论坛ID,金币(万),记过,禁赛\n{banned},=老赖,1.25,2,两期\n", "gbk")
    assert (await club.bot.cli("import", "--group", "500", "旧账.csv")).returncode == 0

    await club.say(owner, "/期数 57\n/新赛季 春")
    await club.say(club.judge, "/开局 1.0")
    assert "还要停 2 期" in await club.ask(banned, "/报名", private=False)
    await club.say(club.judge, "/结束游戏")
    loser = await play(club)
    cheat = next(user for user in club.people if user != loser)
    await club.whisper(loser, "/投诉 法官偏心")
    await club.qq.expect(owner, "法官偏心")
    assert "法官偏心" not in club.qq.heard(club.judge) + club.qq.heard(club.group)
    await club.say(owner, f"/更正 57 {cheat} 一人多号\n/新赛季 夏")
    await play(club)
    await club.say(owner, "/废除 58 确认")
    await club.sign_up("1.0 模式=休闲 人数=6", 6)
    await club.running()
    await club.say(club.judge, f"/移出 {await club.seat((await club.holders('杀手'))[0])}")
    assert "没有人被禁赛" in await club.ask(owner, "/禁赛名单", private=False)

    results = await table(club, "--results")
    games = {row["期数"]: (row["胜方"], row["模式"], row["赛季"], row["计入战绩"]) for row in results}
    assert games == {
        "57": ("好人方", "正式", "春", "是"),
        "58": ("废除", "正式", "夏", "否"),
        "59": ("好人方", "休闲", "夏", "是"),
    }
    paid = {(row["期数"], row["QQ"]) for row in results if row["奖金"] != "0"}
    honest = {("57", str(user)) for user in club.people[:6] if user not in (loser, cheat)}
    assert paid == honest == {(row["期数"], row["QQ"]) for row in results if row["获胜"] == "是" and row["期数"] < "59"}

    spring = {row["QQ"]: row for row in await table(club, "--season", "春")}
    assert [row["积分"] for row in spring.values() if row["名次"]] == ["3"] * 4 + ["1"] * 2
    assert spring[str(cheat)]["等级分"] == "" and int(spring[str(loser)]["等级分"]) < 1500
    assert (await club.bot.cli("ledger", "--group", "500", "--season", "秋")).returncode == 2

    await club.say(club.judge, f"/处罚 {banned} 永久禁赛")
    assert (await club.bot.cli("ledger", "--group", "500", "-o", "联赛.xlsx")).returncode == 0
    book = openpyxl.load_workbook(tmp_path / "联赛.xlsx")
    assert book.sheetnames == ["账目", "赛果", "排行"]
    header, *rows = book["排行"].values
    (own,) = (dict(zip(header, row, strict=True)) for row in rows if row[1] == str(banned))
    assert (own["金币"], own["记过"], own["禁赛"]) == (12500, 3, "永久")
    assert {cell.data_type for row in book["账目"] for cell in row if cell.value == "=老赖"} == {"s"}
