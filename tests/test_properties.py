"""What holds for every version, board and option."""

import copy
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faguan_engine.contract import Onlooker, Options
from faguan_engine.game.turn import StepTurn
from faguan_engine.model import registry
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.model.snapshot import Room
from faguan_engine.offline import simulation
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.offline.script.export import export
from faguan_engine.reading import options
from faguan_engine.views.report import state_of
from faguan_engine.views.scene import Scene
from tests.support import random_play
from tests.support.advice import play_phase
from tests.support.chat import final_state

seeds = st.integers(0, 2**32)
every_version = pytest.mark.parametrize("name", random_play.VERSIONS)


@every_version
def test_every_scaled_deck_can_be_played(name):
    version = registry.version(name)
    for size in version.players:
        assert len(version.deck(size)) == size
        version.check_deck(version.deck(size), Options(options.resolve(version, {})))


@every_version
@settings(max_examples=5)
@given(seed=seeds)
def test_random_legal_play_ends(name, seed):
    dice = Random(seed)
    sandbox = random_play.random_table(name, dice)
    for event in random_play.events(sandbox, dice):
        sandbox.feed(event)
    assert state_of(sandbox.room.game)["winner"]


@every_version
@settings(max_examples=5)
@given(seed=seeds)
def test_a_game_with_a_meddling_judge_replays_from_its_export(name, seed):
    dice = Random(seed)
    sandbox = random_play.random_table(name, dice)
    for _, event in zip(range(150), random_play.events(sandbox, dice, meddle=0.4), strict=False):
        sandbox.feed(event)
    assert final_state(export(sandbox.room.game, sandbox.journal)) == state_of(sandbox.room.game)


def assert_saving_loses_nothing(name, seed):
    """Holds what each step left in memory, which has been through no JSON, against what the next one loads."""
    in_memory = []
    save = StepTurn.save

    def remember(turn):
        if "state" in vars(turn):
            in_memory.append(turn.state)
        save(turn)

    dice = Random(seed)
    sandbox = random_play.random_table(name, dice)
    with patch.object(StepTurn, "save", remember):
        for _, event in zip(range(120), random_play.events(sandbox, dice, meddle=0.1), strict=False):
            list(sandbox.advance(event.at))
            before = sandbox.room
            saved = msgspec.json.encode(before)
            in_memory.clear()
            outcome = sandbox.apply(event)
            assert msgspec.json.encode(before) == saved
            loaded = msgspec.json.decode(msgspec.json.encode(sandbox.room), type=Room)
            assert loaded == sandbox.room
            if in_memory and not outcome.refused:
                assert Scene(loaded.game, 0).state == in_memory[-1]


@every_version
@settings(max_examples=2)
@given(seed=seeds)
def test_saving_and_loading_between_steps_changes_nothing(name, seed):
    assert_saving_loses_nothing(name, seed)


def test_a_state_that_loses_a_field_on_the_way_is_noticed(monkeypatch):
    save = StepTurn.save

    def save_forgetfully(turn):
        save(turn)
        stored = msgspec.json.decode(turn.play.state)
        turn.play.state = msgspec.Raw(msgspec.json.encode(stored | {"resting": [], "tally": {}}))

    monkeypatch.setattr(StepTurn, "save", save_forgetfully)
    with pytest.raises(AssertionError):
        assert_saving_loses_nothing("2.0", 1)


@every_version
@settings(max_examples=3)
@given(seed=seeds)
def test_the_secret_orders_of_different_players_commute(name, seed):
    dice = Random(seed)
    sandbox, nights = random_play.random_table(name, dice, but=["提前结束"]), 0
    while sandbox.room.live and nights < 3:
        game, twin = sandbox.room.game, copy.deepcopy(sandbox)
        taken = [o.event for o in play_phase(sandbox, dice) if isinstance(o.event, Said) and not o.refused]
        if game.play.dark:
            nights += 1
            *orders, close = taken
            turn = {player.account: dice.random() for player in game.players}
            if game.version == "标准狼人杀":  # a split pack falls to its oldest order, so the wolves keep theirs
                wolves = [row.seat for row in Scene(game, 0).view(Onlooker.JUDGE).rows if row.side == "杀手方"]
                turn |= dict.fromkeys((game.players[seat - 1].account for seat in wolves), dice.random())
            for event in [*sorted(orders, key=lambda order: turn[order.sender]), close]:
                assert not twin.feed(event)[-1].refused
            assert state_of(twin.room.game) == state_of(sandbox.room.game)


def _public(sandbox):
    scene = Scene(sandbox.room.game, 0)
    view = scene.view(Onlooker.PUBLIC)
    rows = [(row.alive, row.shown, row.side, row.tags) for row in view.rows]
    return scene.play.phase, scene.game.live, rows, view.facts


def _uninformed(scene, seat, hidden):
    rows = scene.view(seat).rows
    return seat not in hidden and not any(rows[other - 1].role and not rows[other - 1].shown for other in hidden)


@every_version
@settings(max_examples=8)
@given(seed=seeds)
def test_swapping_two_hidden_roles_tells_the_uninformed_nothing(name, seed):
    """The two vote and are voted for, and try every secret command in the group, but no secret order involves them."""
    dice, version = Random(seed), registry.take_version(name)[0]
    cards = options.shuffled(version, random_play.random_deck(version, dice, name), dice)
    size = options.seats_for(version, cards)
    roles, spares = cards[:size], tuple(cards[size:])
    hidden = dice.choice([(a, b) for a, x in enumerate(roles, 1) for b, y in enumerate(roles, 1) if x != y])
    swapped = [roles[sum(hidden) - seat - 1] if seat in hidden else role for seat, role in enumerate(roles, 1)]
    names, written = (
        [f"玩家{n}" for n in range(1, len(roles) + 1)],
        random_play.random_options(version, dice, ["提前结束"]),
    )
    worlds = one, other = Sandbox(), Sandbox()
    deals = [
        world.feed(
            Arranged(
                simulation.START, version.name, written, tuple(zip(names, deck, strict=True)), ("法官",), 1, spares
            )
        )
        for world, deck in zip(worlds, (roles, swapped), strict=True)
    ]
    # Skills and turns that depend on the rest of the table are their holders' business.
    plain = ("平民", "村民", "游侠", "周瑜", "郭嘉", "诸葛亮")
    watchers = {seat for seat, role in enumerate(roles, 1) if role in plain}
    past = []

    def told(outcomes):
        # Essays are left out: who gets which code name is drawn anew.
        audience = {GROUP, *(names[seat - 1] for seat in watchers)}
        return [n for o in outcomes for n in o.notices if n.to in audience and "杀帖】" not in n.text]

    def assert_alike(outcomes):
        first, second = outcomes
        past.extend(world.room.game for world in worlds)
        # Views are slow to make, so whoever has learnt a hidden role is looked for only once it matters.
        while past and told(first) != told(second):
            scene = Scene(past.pop(), 0)
            watchers.intersection_update([seat for seat in watchers if _uninformed(scene, seat, hidden)])
        assert told(first) == told(second)

    assert_alike(deals)
    for event in random_play.events(one, dice):
        own = event.sender in (names[seat - 1] for seat in hidden)
        ballot = event.text.startswith(("/投票", "票：", "/弃权"))
        if event.private and event.sender != "法官" and not ballot:
            if own:
                event = msgspec.structs.replace(event, private=False)
            elif {*map(str, hidden)} & {*event.text.split()} or event.text.startswith(("/称臣", "/投降")):
                continue
            if "/称臣" in event.text:
                continue
        outcomes = [world.feed(event) for world in worlds]
        if _public(one) != _public(other) or not one.room.live:
            return
        if event.private and outcomes[0][-1].refused != outcomes[1][-1].refused:
            return  # its sender knows more than a watcher does
        assert_alike(outcomes)


@pytest.mark.parametrize("board", random_play.BOARDS)
@pytest.mark.parametrize(
    "holds",
    [
        test_random_legal_play_ends,
        test_a_game_with_a_meddling_judge_replays_from_its_export,
        test_saving_and_loading_between_steps_changes_nothing,
        test_the_secret_orders_of_different_players_commute,
        test_swapping_two_hidden_roles_tells_the_uninformed_nothing,
    ],
)
def test_each_holds_for_every_board(holds, board):
    """With one seed each, since the boards share their version's rules."""
    holds.hypothesis.inner_test(board, seed=random_play.BOARDS.index(board))
