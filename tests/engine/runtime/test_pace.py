"""The outbox at QQ's pace."""

from itertools import pairwise
from random import Random
from statistics import median

import pytest

from bench import pace
from faguan_engine.model import registry
from faguan_engine.offline import simulation
from faguan_engine.outbox.letter import Rank
from faguan_engine.outbox.link import UNTIL_THEY_WRITE, Abilities, Chat, Sent
from faguan_engine.runtime.capacity import QUICK_GAMES
from faguan_engine.views.scene import Scene
from tests.support.advice import play_phase
from tests.support.crowd import Stopwatch
from tests.support.world import World


def test_masked_posts_are_not_held_up():
    posts = pace.masked_posts(seed=0, minutes=3)
    assert len(posts.got) == 108 and max(posts.got) <= 30


def test_one_quick_game_has_its_receipts_at_once():
    assert median(pace.quick_games(1, seed=0, minutes=15).receipts.got) <= 5


def test_the_judges_account_of_a_closed_phase_does_not_outrank_the_players_receipts(world):
    table = world.table().deal("2.0 节奏=快速", 12)
    table.whisper(table.holders("杀手")[0], f"/杀 {table.seat(table.holders('平民')[0])}")
    with Stopwatch(world) as watch:
        table.next_phase()
        world.quiet()
    (account,) = watch.letters(lambda letter: letter.notice.to == table.judge)
    assert account.letter.rank is Rank.RECEIPT and account.arrived


def test_no_window_is_shortened_however_many_games_there_are():
    shortened = pace.quick_games(5, seed=0, minutes=15).shortened
    assert len(shortened) > 10 and not any(shortened)


@pytest.mark.parametrize("private", [False, True])
def test_a_flood_of_lookups_delays_no_dawn_and_soon_ends(private):
    dawn, quiet = pace.flood(seed=0, messages=100, private=private)
    assert dawn <= 10 and quiet <= 60


def test_the_last_receipt_names_the_order_that_stands():
    assert "扎 1号" in pace.last_word(seed=0)


@pytest.fixture
def talkative(world):
    table = world.table().deal("2.0", 8).next_phase()
    for _ in range(3):
        table.say(table.people[0], "话" * 900)
    return table


def test_many_onlookers_together_cannot_fill_the_outbox(world, talkative):
    for onlooker in talkative.recruit(60):
        talkative.whisper(onlooker, "/记录 1")
    began = world.time
    world.wait(600)
    assert 15 < sum(1 for attempt in world.link.sent if attempt.at > began) <= 24


def test_lookups_beside_a_ballot_do_not_hold_up_the_count(world, talkative):
    talkative.say(talkative.people[1], "/投票 1" + "\n/记录 1" * 19)
    began = world.time
    talkative.say(talkative.judge, "/下一阶段")
    world.wait(10)
    assert "投票截止" in talkative.heard(began)


def test_the_limit_counts_commands_and_not_messages(world, talkative):
    (onlooker,) = talkative.recruit(1)
    for _ in range(7):
        talkative.whisper(onlooker, "/状态 " * 20)
    world.quiet()
    assert "太快" in world.heard(onlooker)


def test_a_lookup_is_answered_while_results_keep_coming(world, talkative):
    big = world.table().sign_up("紫陌", 48)
    world.quiet()
    big.say(big.judge, "/开始")
    began = world.time
    talkative.whisper(talkative.people[0], "/身份")
    talkative.say(talkative.people[1], "/投票 1")
    world.wait(30)
    assert big.game.clock.gate and "你是" in world.heard(talkative.people[0], began) and talkative.heard(began)


def test_relayed_talk_has_no_receipt(world):
    table = world.table().deal("2.0", 12)
    speaker, *team = table.holders("杀手")
    world.quiet()
    began = world.time
    table.whisper(speaker, "/密谈 刀谁")
    world.quiet()
    assert sorted(attempt.to for attempt in world.link.sent if attempt.at > began) == sorted(team)


@pytest.mark.parametrize("restart", [False, True])
def test_a_prompt_is_dropped_once_its_phase_has_passed_but_not_the_news_beside_it(world, restart):
    table = world.table().deal("2.0", 12).next_phase()
    police = table.holders("警察")[0]
    world.quiet()
    world.link.delays[Chat(police, private=True)] = UNTIL_THEY_WRITE
    began = world.time
    table.say(table.judge, "/下一阶段")
    table.whisper(table.holders("警察")[1], f"/查 {table.seat(table.holders('杀手')[0])}")
    table.next_phase()
    if restart:
        world.restart()
    world.link.delays.clear()
    table.whisper(police, "/状态")
    world.quiet()
    told = world.heard(police, began)
    assert "杀手" in told and "/查" not in told


def second_night(removed_role):
    """The wait for the clock, and each prompt's window, once two players are out whose roles nobody is told."""
    with World(interval=2) as world:
        table = world.table().deal("2.0 节奏=快速 公布身份=关", 16).next_phase()
        for person in table.holders(removed_role)[:2]:
            table.whisper(table.judge, f"/移出 {table.seat(person)}")
        world.quiet()
        world.wait(100 - world.time % 10)
        began = world.time
        table.next_phase()
        waited = world.time - began
        world.until(lambda: table.phase == "day")
        prompts = [a for a in world.link.sent if a.at > began and any(n.prompt for n in a.message.notices)]
        return round(waited), round(world.time - began), [world.time - prompt.at for prompt in prompts]


def test_the_wait_for_prompts_does_not_count_the_living_roles():
    *all_alive, windows = second_night("平民")
    *two_fewer, fewer_windows = second_night("警察")
    assert all_alive == two_fewer and len(windows) == len(fewer_windows) + 2
    assert min(windows + fewer_windows) >= 90


@pytest.mark.parametrize("name", registry.names())
def test_no_phase_opens_with_more_prompts_than_its_version_says(name):
    version = registry.version(name)
    for seed in range(1 if version.usual_players > 20 else 3):
        sandbox, _ = simulation.sit_down(version, version.deck(version.usual_players or version.players[0]), "", seed)
        dice = Random(seed)
        while sandbox.room.live:
            phase = sandbox.room.phase
            for outcome in play_phase(sandbox, dice):
                if outcome.room.phase not in (phase, 0):
                    phase = outcome.room.phase
                    scene = Scene(outcome.room.game, outcome.event.at)
                    most = version.most_prompts(scene.deck, scene.play.phase, dark=scene.play.dark)
                    assert sum(1 for notice in outcome.notices if notice.prompt) <= most, scene.play.title


def test_a_failed_prompt_is_not_reported_to_a_judge_who_plays(world):
    table = world.table()
    table.people = [table.judge]
    table.recruit(7)
    table.deal("2.0", 8).next_phase()
    world.quiet()
    began = world.time
    world.link.fate = lambda message: Sent.REFUSED if any(n.prompt for n in message.notices) else Sent.SENT
    table.next_phase()
    world.quiet()
    assert "没能确认送达" not in world.heard(table.judge, began)


def test_whoever_opens_one_quick_game_too_many_is_told(world):
    for _ in range(QUICK_GAMES):
        assert "顾得过来" not in world.table().deal("1.0 节奏=快速", 6).heard()
    slow, quick = world.table().sign_up("1.0", 1), world.table().sign_up("1.0 节奏=快速", 1)
    world.quiet()
    assert "顾得过来" not in slow.heard() and f"正在主持 {QUICK_GAMES} 局" in quick.heard()


def test_a_line_that_is_refused_does_not_cost_those_that_were_merged_with_it(world):
    table = world.table().deal("紫陌", 12)
    while table.phase != "day":
        table.next_phase()
    world.link.fate = lambda message: Sent.REFUSED if "违禁" in message.text else Sent.SENT
    for number, person in enumerate(table.people[:8]):
        table.whisper(person, "/发言 违禁" if number == 4 else f"/发言 第{number}句")
    world.quiet()
    assert [line[-3:] for line in table.heard().splitlines() if "句" in line] == [
        f"第{n}句" for n in range(8) if n != 4
    ]


def test_a_link_that_paces_by_chat_deals_in_seconds_and_in_its_own_lengths():
    with World(abilities=Abilities(account_pause=(0, 0), chat_pause=3, longest=200)) as world:
        table = world.table().sign_up("4.0", 18)
        world.quiet()
        began = world.time
        table.say(table.judge, "/开始")
        table.running()
        assert world.time - began < 20 and max(len(attempt.text) for attempt in world.link.sent) <= 200
        for chat in (table.group, *table.people):
            times = [attempt.at for attempt in world.to(chat)]
            assert all(later - earlier >= 3 for earlier, later in pairwise(times))
