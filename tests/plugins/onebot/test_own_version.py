"""A version in a package of its own gets chat, help, scripts, saving and the practice table."""

import json
import os
import shutil
import tomllib
from pathlib import Path

from tests.support.club import Club
from tests.support.tables import Site

EXAMPLE = Path(__file__).parents[3] / "examples" / "faguan-lanterns"


def install(folder):
    """What pip would leave, without a network. `.ci/installed` uses pip itself."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    entries = "".join(f"{name} = {value}\n" for name, value in project["entry-points"]["faguan.versions"].items())
    (info := folder / "faguan_lanterns-0.1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(f"[faguan.versions]\n{entries}", "utf-8")
    shutil.copy(EXAMPLE / "faguan_lanterns.py", folder)
    return str(folder)


async def test_lanterns(venue, tmp_path):
    club = await venue(PYTHONPATH=None if "INSTALLED_PYTHON" in os.environ else install(tmp_path / "site"))
    bot = club.bot
    played = await bot.cli("play", str(EXAMPLE / "game.txt"), "--json")
    assert json.loads(played.stdout.splitlines()[-1])["state"]["winner"] == "好人方"
    assert (await bot.cli("simulate", "灯会", "--games", "5")).returncode == 0

    await club.deal("灯会", 5)
    (snuffer,), (bearer, *_) = await club.holders("吹灯人"), await club.holders("提灯人")
    assert "/访 座位号" in await club.ask(snuffer, "/帮助")
    await club.whisper(snuffer, f"访 {await club.seat(bearer)}")
    await bot.stop()
    await bot.start()
    await club.qq.connect(bot.port)
    await club.say(club.judge, "/下一阶段")
    await club.qq.expect(club.group, f"{await club.seat(bearer)}君 出局")

    async with Site(bot) as pages:
        player = await pages.open("灯会", 5, practice=True)
        assert (await player.screen())["actions"][0]["label"] == "访"
        while (screen := await player.screen())["stage"] != "over":
            await player.hurry()
    assert "获胜" in screen["title"]


async def test_an_error_in_a_step_undoes_it_and_touches_no_other_game(venue, tmp_path):
    site = install(tmp_path / "site")
    module = Path(site, "faguan_lanterns.py")
    broken = "        if order.targets == (2,):\n            raise KeyError(said)\n        turn.reply(said"
    module.write_text(module.read_text("utf-8").replace("        turn.reply(said", broken), "utf-8")
    club = await venue(PYTHONPATH=site, clean_log=False)
    other = Club(club.bot, club.qq, club.archive, 600)
    before = await club.deal("灯会", 5)
    await other.deal("1.0", 6)
    assert "没有生效" in await club.ask(club.people[0], "/访 2")
    await club.qq.expect(club.judge, "已撤销")
    assert (await club.game()).play == before.play
    assert "KeyError" in club.bot.log and "访 2号" not in club.bot.log
    assert "访 3号" in await club.ask(club.people[0], "/访 3")
    assert (await other.play_out())["winner"]
