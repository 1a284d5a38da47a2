"""What goes out next, and how a long text is cut."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from faguan_engine.contract import Priority
from faguan_engine.model.effects import Notice
from faguan_engine.outbox.letter import LONGEST, Letter, split
from faguan_engine.outbox.link import Abilities
from faguan_engine.outbox.scheduler import Scheduler


def order_of(*letters):
    scheduler = Scheduler(Abilities(), timer=lambda: 0, delay=lambda chat: 0, finished=lambda _: None, dice=Random(0))
    for stamp, (group, to, text, priority) in enumerate(letters, 1):
        scheduler.add(Letter(group, stamp, Notice(to, text, priority)))
    order = []
    while batch := scheduler.take_turn()[0]:
        for part in scheduler.answered(batch):
            scheduler.take_out(part)
        order.append(batch.message.text)
    return order


def test_results_go_ahead_of_digests_and_reminders():
    letters = [("1", "a", "remind", Priority.REMINDER), ("1", "", "essay", Priority.DIGEST), ("2", "b", "ok", 0)]
    assert order_of(*letters) == ["ok", "essay", "remind"]


def test_groups_take_turns():
    letters = [(group, f"{group}{n}", f"{group}{n}", Priority.RESULT) for group in "ab" for n in range(3)]
    assert order_of(*letters) == ["a0", "b0", "a1", "b1", "a2", "b2"]


def test_a_flooded_chat_does_not_hold_up_another():
    flood = [("1", "a", str(n) * 900, Priority.RESULT) for n in range(9)]
    assert order_of(*flood, ("1", "b", "receipt", Priority.RESULT)).index("receipt") == 1


def test_what_waits_for_one_chat_goes_as_one_message():
    assert order_of(*[("1", "a", text, Priority.RESULT) for text in ("one", "two", "two")]) == ["one\ntwo"]


@given(st.lists(st.tuples(st.sampled_from(["字", "句。", "\n"]), st.integers(1, 1500)), min_size=1, max_size=6))
def test_a_long_text_arrives_whole_and_in_order(runs):
    text = "".join(piece * times for piece, times in runs).strip() or "字"
    parts = split(text)
    assert all(0 < len(part) <= LONGEST for part in parts)
    assert "".join(parts).replace("\n", "") == text.replace("\n", "")


def test_a_quotation_stays_marked_in_every_part():
    assert all("｜" in part for part in split("3号 青衣｜" + "话" * 2500))
