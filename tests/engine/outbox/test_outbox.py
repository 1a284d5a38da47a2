"""What goes out next, and how a long text is cut."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from faguan_engine.contract import Priority
from faguan_engine.model.effects import Notice, Part
from faguan_engine.outbox.letter import LONGEST, Letter, split
from faguan_engine.outbox.link import Abilities
from faguan_engine.outbox.scheduler import MERGE_SECONDS, Scheduler

UNPACED = Abilities(account_pause=(0, 0))


def scheduler_for(abilities, timer=lambda: 0, delay=lambda chat: 0, finished=lambda pending: None):
    return Scheduler(abilities, timer=timer, delay=delay, finished=finished, dice=Random(0))


def order_of(*letters):
    scheduler = scheduler_for(Abilities())
    for stamp, (group, to, text, priority) in enumerate(letters, 1):
        scheduler.add(Letter(group, stamp, Notice(to, (Part(text),), priority)))
    order = []
    while batch := scheduler.take_turn()[0]:
        for part in scheduler.queues.answered(batch):
            scheduler.queues.take_out(part)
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


def send_all(scheduler):
    texts = []
    for batch in list(scheduler.ready()):
        for part in scheduler.queues.answered(batch):
            scheduler.queues.take_out(part)
        texts.append(batch.message.text)
    return texts


def test_groups_that_gather_ballots_add_no_work_to_a_send_and_go_when_their_time_is_up():
    now, asked = [0], []
    scheduler = scheduler_for(UNPACED, timer=lambda: now[0], delay=lambda chat: asked.append(chat.id) or 0)
    for ballot, sent in (("first", 50), ("second", 0)):
        for group in range(50):
            scheduler.add(Letter(str(group), 1, Notice("", (Part(ballot),), merge="ballots")))
        assert send_all(scheduler) == [ballot] * sent
    asked.clear()
    scheduler.add(Letter("0", 2, Notice("voter", (Part("receipt"),))))
    assert scheduler.next_change() == MERGE_SECONDS
    assert send_all(scheduler) == ["receipt"]
    assert set(asked) == {"voter"}
    now[0] = MERGE_SECONDS
    assert send_all(scheduler) == ["second"] * 50


def test_a_letter_is_dropped_once_it_has_expired_unless_it_is_on_its_way():
    dropped = []
    scheduler = scheduler_for(UNPACED, finished=dropped.append)
    scheduler.add(Letter("1", 1, Notice("a", (Part("on its way"),), expires=10)))
    (batch,) = scheduler.ready()
    for stamp, (text, expires) in enumerate([("stale", 10), ("fresh", 30), ("lasting", 0)], 2):
        scheduler.add(Letter("1", stamp, Notice(text, (Part(text),), expires=expires)))
    scheduler.queues.drop_expired(20)
    scheduler.queues.drop_expired(20)
    assert [pending.letter.notice.text for pending in dropped] == ["stale"]
    assert send_all(scheduler) == ["fresh", "lasting"]
    assert scheduler.queues.answered(batch) == batch.pieces
    scheduler.queues.drop_expired(40)
    assert [pending.letter.notice.text for pending in dropped] == ["stale", "on its way"]


@given(st.lists(st.tuples(st.sampled_from(["字", "句。", "\n"]), st.integers(1, 1500)), min_size=1, max_size=6))
def test_a_long_text_arrives_whole_and_in_order(runs):
    text = "".join(piece * times for piece, times in runs).strip() or "字"
    parts = split(text)
    assert all(0 < len(part) <= LONGEST for part in parts)
    assert "".join(part.removeprefix("｜") for part in parts).replace("\n", "") == text.replace("\n", "")


def test_a_quotation_stays_marked_in_every_part():
    assert all("｜" in part for part in split("3号 青衣｜" + "话" * 2500))
