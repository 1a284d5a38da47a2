from itertools import product

import pytest


@pytest.mark.parametrize(("victim", "guard", "heal", "poison"), list(product(["民1", "树"], *[[False, True]] * 3)))
def test_bite_guard_and_potions_on_one_player(village, victim, guard, heal, poison):
    lines = [">", f"狼1 私: /杀 {victim}", guard * f"守 私: /守 {victim}", ">"]
    chat = village("\n".join([*lines, heal * "巫 私: /救", poison * f"巫 私: /毒 {victim}", ">"]))
    survives = not poison and (guard != heal or (victim == "树" and not guard))
    assert chat.out == (set() if survives else {victim})


def test_a_night_has_both_parts_without_a_witch(village):
    chat = village("法官: /移出 巫\n>")
    assert chat.hours == 9
    chat("等待 9小时")
    assert (chat.phase, chat.hours) == ("late_night", 12)


@pytest.mark.parametrize("line", ["狼1 私: /杀 民1", "先 私: /查 民1", "守 私: /守 民1", "猎 私: /带走 民1"])
def test_the_second_part_is_the_witchs_alone(village, line):
    assert "上半夜" in village(">>").refused(line)


def test_the_packs_first_order_stands_and_is_echoed(village):
    chat = village(">")
    chat("狼1 私: /放弃")
    assert "不杀人" in chat.told("狼3")
    chat.refused("狼2 私: /杀 民1")
    chat(">")
    chat.refused("巫 私: /救")


def test_a_withdrawn_potion_is_kept_and_a_witch_may_heal_herself(village):
    chat = village(">\n狼1 私: /杀 民1\n>\n巫 私: /救\n巫 私: /毒 民2\n巫 私: /放弃\n>")
    assert chat.out == {"民1"}
    chat(">\n狼1 私: /杀 巫\n>\n巫 私: /救\n巫 私: /毒 民2\n巫 私: /毒 狼1\n>")
    assert chat.out == {"民1", "狼1"}
    chat(">\n狼2 私: /杀 民3\n守 私: /守 民3")
    chat(">")
    assert "民3" in chat.told("巫")
    chat.refused("巫 私: /毒 狼2")


def test_a_dying_seer_is_answered_at_dawn(village):
    chat = village(">\n先 私: /查 民1\n先 私: /查 狼2\n狼1 私: /杀 先\n>")
    assert chat.player("先")["learned"] == {}
    chat(">")
    assert chat.player("先")["learned"] == {"狼2": "狼"}
    assert "狼2" in chat.told("先")


def test_a_night_off_lets_the_guard_return(village):
    chat = village(">\n守 私: /守 守\n>>>")
    chat.refused("守 私: /守 守")
    chat(">>>\n守 私: /守 守\n狼1 私: /杀 守\n>>")
    assert chat.out == set()


def test_a_poisoned_hunters_mark_passes_guard_and_second_life(village):
    chat = village(">\n猎 私: /带走 树\n守 私: /守 树\n>\n巫 私: /毒 猎\n>")
    assert chat.out == {"猎", "树"}
    assert chat.player("树")["last_words"]


def test_a_mark_lasts_one_night(village):
    chat = village(">\n猎 私: /带走 狼1\n>>>\n狼1 私: /杀 猎\n>>>")
    assert chat.out == {"猎"}
    chat.refused("猎 私: /带走 狼1")


def test_a_guarded_tree_keeps_both_lives(village):
    assert village(">\n狼1 私: /杀 树\n守 私: /守 树\n>>>\n狼1 私: /杀 树\n>>").out == set()


def test_skills_work_in_the_night_that_the_tree_falls(village):
    chat = village(">\n狼1 私: /杀 猎\n猎 私: /带走 狼1\n先 私: /查 狼2\n>\n巫 私: /毒 树\n>")
    assert chat.out == {"猎", "狼1", "树"}
    assert chat.player("先")["learned"] == {"狼2": "狼"}


def test_no_good_skill_works_after_the_tree(village):
    chat = village(">>>\n民1: /投票 树\n>\n狼1 私: /杀 猎\n守 私: /守 猎\n猎 私: /带走 狼1\n先 私: /查 狼1")
    chat(">")
    assert "猎" not in chat.told("巫")
    chat.refused("巫 私: /毒 狼1")
    chat(">")
    assert chat.out == {"树", "猎"}
    assert chat.player("先")["learned"] == {}
    assert "失效" in chat.told("先")


def test_a_tree_removed_in_the_first_part_costs_only_the_witch_her_night(village):
    chat = village(">\n法官: /移出 树\n先 私: /查 狼1\n>")
    chat.refused("巫 私: /毒 狼1")
    chat(">")
    assert chat.player("先")["learned"] == {"狼1": "狼"}


def test_last_words_are_one_post_and_end_with_the_day(village):
    chat = village(">\n狼1 私: /杀 民1\n>\n巫 私: /毒 羊\n>\n民1: 我是好人")
    assert (chat.player("民1")["last_words"], chat.player("羊")["last_words"]) == (False, True)
    chat("民2: /投票 狼1\n民3: /投票 狼2\n>")
    assert (chat.phase, chat.player("羊")["last_words"]) == ("pk_debate", False)


def test_a_blast_skips_the_day_and_its_last_words(village):
    chat = village("丘 私: /连 狼2 猎\n>\n狼1 私: /杀 民1 爆匪 狼3 狼2\n>\n巫 私: /毒 狼3\n>", "爆匪=开")
    assert chat.out == {"民1", "狼3", "狼2", "猎"}
    assert [chat.player(name)["shown"] for name in ("狼2", "狼3")] == ["狼人", None]
    assert not chat.player("民1")["last_words"]
    chat("猎 私: /带走 民2\n等待 21小时")
    assert (chat.phase, chat.hours) == ("late_night", 24)
    chat(">")
    assert "民2" in chat.out


@pytest.mark.parametrize(("word", "out"), [("", set()), ("必爆", {"狼2"})])
def test_a_peaceful_night_needs_the_word_for_a_blast(village, word, out):
    assert village(f">\n狼1 私: /杀 树 爆匪 狼2 {word}\n>>", "爆匪=开").out == out


def test_orders_at_a_removed_player_lapse_and_may_be_given_again(village):
    chat = village(">\n狼1 私: /杀 民1\n先 私: /查 民1")
    chat("法官: /移出 民1")
    assert "作废" in chat.told("狼2")
    chat("狼2 私: /杀 民2\n法官: /移出 狼2\n>>")
    assert chat.out == {"民1", "狼2", "民2"}
    assert chat.player("先")["learned"] == {}


def test_a_removed_hunter_takes_nobody(village):
    chat = village(">\n猎 私: /带走 狼1\n法官: /移出 猎")
    chat.refused("猎 私: /带走 狼1")
    chat(">>")
    assert chat.out == {"猎"}
    assert not chat.player("猎")["last_words"]


def test_an_early_close_waits_for_both_potions(village):
    chat = village(">\n狼1 私: /杀 民1\n先 守 猎 私: /放弃\n巫 私: /救", "提前结束=开")
    assert chat.phase == "late_night"
    chat("巫 私: /过")
    assert (chat.phase, chat.out) == ("day", set())
