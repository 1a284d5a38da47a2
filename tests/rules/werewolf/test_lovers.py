import pytest


def test_cupids_last_order_in_the_election_stands(village):
    chat = village("丘 私: /连 民1 民2\n丘 私: /连 丘 民3")
    chat(">")
    assert "民3" in chat.told("丘")
    assert not chat.told("民1")
    chat.refused("丘 私: /连 民1 民2")


def test_a_link_to_a_removed_player_lapses(village):
    chat = village("丘 私: /连 民1 民2\n法官: /移出 民1\n>")
    assert chat.out == {"民1"}
    chat.refused("民2 私: /情话 在吗")


def test_each_lover_has_one_message_in_the_first_part_of_the_first_night(village):
    chat = village("丘 私: /连 民1 民2\n>")
    chat.refused("民1 私: /情话")
    chat("民1 私: 情话 明天\n  [我选：狼1 玩家]")
    assert "[我选：狼1 玩家]" in chat.told("民2")
    chat(">")
    chat.refused("民2 私: /情话 好")


def test_a_ballot_for_ones_lover_stands_but_is_not_counted(village):
    chat = village("丘 私: /连 长 民2\n>>>\n长: /投票 民2")
    assert chat.player("长")["vote"] == ["民2"]
    chat(">")
    assert (chat.state["tally"], chat.out) == ({}, set())


def test_a_lover_follows_past_guard_and_second_life(village):
    chat = village("丘 私: /连 民1 树\n>\n狼1 私: /杀 民1\n守 私: /守 树\n>>")
    assert chat.out == {"民1", "树"}


def test_a_hunter_who_follows_at_night_takes_his_mark(village):
    chat = village("丘 私: /连 民1 猎\n>\n狼1 私: /杀 民1\n猎 私: /带走 狼1\n>>")
    assert chat.out == {"民1", "猎", "狼1"}


def test_a_removed_players_lover_leaves_in_the_usual_way(village):
    chat = village("丘 私: /连 民1 猎\n>\n猎 私: /带走 狼1\n法官: /移出 民1")
    assert chat.out == {"民1", "猎"}
    chat(">>")
    assert chat.out == {"民1", "猎", "狼1"}
    assert [chat.player(name)["last_words"] for name in ("民1", "猎")] == [False, True]


@pytest.mark.parametrize("order", ["/杀 狼2", "/杀 民2 爆匪 狼2", "/杀 民2 爆匪 狼1 狼2", "/私奔"])
def test_a_wolf_in_love_cannot_turn_on_the_pack(village, order):
    chat = village("丘 私: /连 民1 狼1\n>", "爆匪=开")
    chat.refused(f"狼1 私: {order}")
    chat("狼1 私: /杀 民2 爆匪 狼1\n>>")
    assert chat.out == {"民1", "民2", "狼1"}


def test_two_wolves_in_love_are_only_wolves(village):
    chat = village("丘 私: /连 狼1 狼2\n>\n狼1 私: /杀 狼3\n>>")
    assert chat.out == {"狼3"}
    chat.refused("狼1 私: /私奔")


def test_lovers_and_the_mayors_double_vote_outlast_the_tree(village):
    chat = village("丘 私: /连 民1 民2\n>\n法官: /移出 树\n>>\n长: /投票 民1\n民2: /投票 民1\n>")
    assert chat.tally == {"民1": 2} and chat.out == {"树", "民1", "民2"}
