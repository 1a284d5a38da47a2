"""Games from before computers' moves were journalled.

`computers-0002.db` was written by release 4d7a3bc. In its group 500 one person sits among eight computers: the first
game is over, and the second is in its first round of speeches.
"""

import json
import shutil
from pathlib import Path

import pytest

from faguan.main import main
from tests.support.chat import final_state
from tests.support.world import World

SAMPLE = Path(__file__).with_name("computers-0002.db")


@pytest.mark.parametrize("number", ["1", "2"])
def test_its_script_says_that_it_cannot_be_faithful_and_its_json_is_whole(tmp_path, monkeypatch, capsys, number):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLE, tmp_path / "data" / "faguan.db")
    monkeypatch.chdir(tmp_path)
    export = ["export", "--group", "500", "--game", number]
    assert main(export) == 0
    script, warning = capsys.readouterr()
    assert "不能忠实" in warning and "不能忠实" in script.splitlines()[1] and final_state(script)["players"]
    assert main([*export, "--json"]) == 0
    assert sum(player["computer"] for player in json.loads(capsys.readouterr().out)["players"]) == 8
    assert main(["replay", "--group", "500", "--game", "1"]) == 0


def test_it_plays_on_and_can_be_undone_into_the_older_releases_phases():
    with World(interval=0) as world:
        world.stop()
        shutil.copy(SAMPLE, world.location.file)
        world.start()
        table = world.table()
        assert table.phase == "speech"
        last = table.game.desk.checkpoints[-1]
        for _ in range(100):
            world.message(table.judge, "")  # or its ids would be those of the sample's messages, and so repeats
        table.say(table.judge, "/回退\n/确认")
        assert last not in table.game.desk.checkpoints
        while table.game.live:
            table.next_phase()
        world.quiet()
        assert table.state["winner"] and "号 电脑" in table.heard()
