import pytest

from faguan_engine.contract import Options, Refusal
from faguan_rules.werewolf import WEREWOLF
from tests.support.rules_chat import RulesChat

SMALL = """\
版本 狼人
身份 狼人 狼
身份 丘比特 丘
身份 村民 民1..3
丘 私: /选村长 民3
丘 私: /连 狼 民1
>
"""


def prizes(chat):
    return {player["name"]: player["prize"] for player in chat.state["players"] if player["prize"]}


def test_lovers_who_do_not_elope_go_with_their_sides():
    chat = RulesChat(SMALL + "狼 私: /杀 丘\n>>")
    assert chat.state["winner"] == "杀手方"
    assert prizes(chat) == {"狼": 400}


def test_lovers_left_alone_win_without_eloping():
    chat = RulesChat(SMALL + "狼 私: /杀 民2\n>>\n狼: /投票 民3\n>\n狼 私: /杀 丘\n>>")
    assert chat.state["winner"] == "情侣"
    assert prizes(chat) == {"狼": 400, "民1": 400}
    assert chat.player("狼")["side"] == "杀手方"


def test_a_wolf_who_eloped_can_still_lose_to_the_villagers():
    chat = RulesChat(SMALL + "狼 私: /私奔\n狼 私: /杀 丘\n>>\n民2: /投票 民1\n>")
    assert chat.state["winner"] == "好人方"
    assert prizes(chat) == {"狼": 40, "丘": 200, "民1": 200, "民2": 200, "民3": 200}


def test_losing_wolves_are_paid_for_special_roles_and_votes(village):
    chat = village(">\n狼1 私: /杀 先\n>\n巫 私: /毒 狼3\n>\n狼1: /投票 民1\n>\n狼1 私: /杀 民2\n>>\n狼1 私: /投降")
    chat.refused("法官 私: /批准投降")
    chat.refused("守 私: /投降")
    chat("狼2 私: /投降\n法官 私: /批准投降")
    paid = prizes(chat)
    assert [paid[name] for name in ("狼1", "狼2", "狼3", "先", "民1")] == [80, 40, 40, 371, 371]


def test_losing_villagers_are_paid_for_saves_kills_and_votes(village):
    chat = village(
        """
        >
        狼1 私: /杀 民1
        守 私: /守 民1
        >>
        长 民1: /投票 狼1
        >
        狼2 私: /杀 民2
        猎 私: /带走 狼2
        >
        巫 私: /救
        巫 私: /毒 猎
        >
        """
    )
    chat("\n".join(f"法官: /移出 {name}" for name in ("民1", "民2", "民3", "民4", "长")))
    wolves = dict.fromkeys(["狼1", "狼2", "狼3"], 266)
    assert prizes(chat) == wolves | dict.fromkeys(["守", "长", "民1", "巫", "猎"], 40)


@pytest.mark.parametrize("size", WEREWOLF.players)
def test_a_scaled_deck_keeps_its_proportions_and_outlasts_the_first_night(size):
    deck = WEREWOLF.deck(size)
    wolves, villagers = deck.count("狼人"), deck.count("村民")
    assert len(deck) == size
    assert abs(wolves - size * 4 / 16) <= 0.5
    assert abs(villagers - size * 5 / 16) <= 0.5
    # A mark falls only with its 猎人, so it adds to the deaths of the special roles alone.
    deaths = 1 + deck.count("女巫") + deck.count("丘比特")
    assert min(wolves, villagers) > deaths
    assert size - wolves - villagers > deaths + deck.count("猎人")


def test_the_reference_deck():
    specials = ["女巫", "先知", "守护", "猎人", "大树", "丘比特", "替罪羊"]
    assert WEREWOLF.deck(16) == ["狼人"] * 4 + specials + ["村民"] * 5


@pytest.mark.parametrize("deck", [["狼人", "村民"], ["狼人", "先知"], ["先知", "村民"]])
def test_a_deck_needs_all_three_kinds(deck):
    with pytest.raises(Refusal):
        WEREWOLF.check_deck(deck, Options({}))


def test_the_results_say_who_won_and_on_which_side():
    results = RulesChat(SMALL + "狼 私: /杀 丘\n>>").game.play.results
    assert [(result.side, result.won) for result in results] == [("杀手方", True)] + [("好人方", False)] * 4
    results = RulesChat(SMALL + "狼 私: /杀 民2\n>>\n狼: /投票 民3\n>\n狼 私: /杀 丘\n>>").game.play.results
    assert [result.won for result in results] == [True, False, True, False, False]


def test_a_finished_game_owes_nobody_last_words():
    chat = RulesChat(SMALL + "狼 私: /杀 民2\n>>\n法官: /移出 丘")
    assert chat.winner == "杀手方" and not chat.having("last_words")
