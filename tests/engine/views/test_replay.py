"""What a finished game's chart and replay say."""

import re
from random import Random

import pytest

from faguan_engine.contract import Onlooker, Tone
from faguan_engine.model.effects import GROUP, Kind
from faguan_engine.views import chart, replay
from faguan_engine.views.scene import Scene
from tests.rules.classic.town import night, town
from tests.rules.zimo.academy import academy
from tests.support.chat import Chat
from tests.support.random_play import VERSIONS, events, random_table

END = "法官: /结束游戏\n法官: /确认\n"
UNDO = "法官: /回退\n法官: /确认\n"


def page_of(chat):
    records = [record for record in chat.sandbox.records[chat.game.serial] if record.kind is Kind.CHRONICLE]
    return replay.page(chat.game, records)


def chart_of(chat):
    """The cells that say something, by the player's name and the column."""
    sheet = chart.sheet(Scene(chat.game, chat.game.ended))
    return {
        row[0].split()[1]: {title: cell for title, cell in zip(sheet.columns[2:-1], row[2:-1], strict=True) if cell}
        for row in sheet.rows
    }


def test_the_chart_shows_who_voted_for_whom_and_who_left_how():
    chat = town("1.0", night("杀1杀民1") + "民2..4: /投票 杀1\n杀1: /投票 民2\n民5: /弃权\n>\n" + END)
    cells = chart_of(chat)
    assert list(cells["民1"].items()) == [("第1夜", "中刀")]
    assert list(cells["杀1"].values()) == ["被投出（→4）"]
    assert list(cells["民2"].values()) == ["→1"]
    assert list(cells["民5"].values()) == ["弃/废"]
    assert not cells["民6"]


def test_an_undone_phase_is_struck_out_and_leaves_the_chart():
    chat = town("1.0", ">\n民2..4: /投票 民1\n>\n" + UNDO + "杀1 杀2 民5 民6: /投票 民2\n>\n" + END)
    page = page_of(chat)
    (struck,) = re.findall("<del>(.*?)</del>", page)
    assert "民1" in struck and "杀1" not in struck
    assert "杀1" in page.partition("</del>")[2]
    assert not chart_of(chat)["民1"] and list(chart_of(chat)["民2"].values()) == ["被投出（→3）"]


def test_a_game_ended_at_night_keeps_that_nights_orders():
    page = page_of(town("2.0", "杀1 私: /杀 民1\n警1 私: /查 杀2\n" + END))
    assert "杀 6号 民1" in page and "查验 2号 杀2" in page


def test_the_replay_of_werewolf_gives_the_seers_answer():
    chat = Chat("版本 狼人\n身份 狼人 狼1 狼2\n身份 先知 先\n身份 村民 民1..6\n民2 私: /选村长 民1\n>")
    chat("先 私: /查 狼1")
    while chat.phase != "day":
        chat(">")
    assert "验出 1号 狼1 是「狼」" in page_of(chat(END))


def test_the_replay_of_zimo_says_who_voted_for_whom():
    chat = academy("甲1: 票：侠1\n甲1: 改票：侠2\n法官 私: /代投 甲2 侠3").day()
    page = page_of(chat(END))
    assert "1号 甲1 → 17号 侠2（改票 1 次）" in page
    assert "2号 甲2 → 18号 侠3（代投）" in page


def test_the_replay_of_zimo_says_why_a_ballot_did_not_count():
    chat = academy().days("侠8").strike(甲1="侠1").day()
    assert "16号 侠1 → 24号 侠9（被帖杀，不计）" in page_of(chat(END))


def test_no_two_groups_save_under_one_name():
    game = town("1.0", END).game
    assert replay.file_name("500", game) == "500-第1期-1.0-复盘.html"
    assert replay.file_name("qq:A/b", game) == "qq_A_b-第1期-1.0-复盘.html"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", VERSIONS)
def test_the_result_carries_a_chart_that_accounts_for_everyone_who_left(name, seed):
    dice = Random(seed)
    sandbox = random_table(name, dice)
    sent = []
    for event in events(sandbox, dice, meddle=0.03):
        sent += [notice for outcome in sandbox.feed(event) for notice in outcome.notices if notice.sheets]
    scene = Scene(sandbox.room.game, sandbox.room.game.ended)
    assert [notice.sheets[0] for notice in sent if notice.to == GROUP][-1].title == chart.sheet(scene).title
    for row, tones in zip(scene.view(Onlooker.JUDGE).rows, chart.sheet(scene, most_columns=None).tones, strict=True):
        assert row.alive or Tone.STRONG in tones, f"seat {row.seat} left without a mark"
