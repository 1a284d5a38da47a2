"""What follows a send that did not go through."""

import pytest

from faguan_engine.outbox.ladder import TRIES, Action, Failure, Worth, remedy
from faguan_engine.outbox.link import Sent
from faguan_engine.reading.times import DAY


def failure(fate, private=False, worth=Worth.LASTING, **more):
    return Failure(fate=fate, private=private, worth=worth, **more)


@pytest.mark.parametrize(
    ("failed", "action"),
    [
        (failure(Sent.LATER, outage=True, pictures=True), Action.WAIT),
        (failure(Sent.MUTED), Action.WAIT),
        (failure(Sent.MUTED, private=True), Action.RETRY),
        (failure(Sent.UNKNOWN, outage=True, pictures=True, earlier=9), Action.KEEP),
        (failure(Sent.SCREENED, outage=True), Action.GIVE_UP),
        (failure(Sent.TOO_LONG, several=True, long=True), Action.SEND_FEWER),
        (failure(Sent.TOO_LONG, long=True), Action.CUT),
        (failure(Sent.TOO_LONG), Action.RETRY),
        (failure(Sent.REFUSED, pictures=True, several=True), Action.DROP_PICTURES),
        (failure(Sent.SCREENED, several=True), Action.SEND_FEWER),
        (failure(Sent.REFUSED, several=True), Action.RETRY),
        (failure(Sent.REFUSED, several=True, earlier=1), Action.SEND_FEWER),
        (failure(Sent.UNKNOWN, private=True, several=True, earlier=2), Action.SEND_FEWER),
        (failure(Sent.UNKNOWN, private=True, several=True, earlier=2, chat_is_down=True), Action.SET_ASIDE),
        (failure(Sent.REFUSED, private=True, worth=Worth.PASSING), Action.GIVE_UP),
        (failure(Sent.UNKNOWN, worth=Worth.PASSING, earlier=3), Action.GIVE_UP),
    ],
)
def test_the_first_rung_that_fits_is_taken(failed, action):
    assert remedy(failed).action is action


def all_remedies(fate, worth):
    return [remedy(failure(fate, True, worth, earlier=tries)) for tries in range(sum(map(len, TRIES[worth])))]


@pytest.mark.parametrize("fate", [Sent.REFUSED, Sent.UNKNOWN])
@pytest.mark.parametrize("worth", [Worth.LASTING, Worth.PROMPT])
def test_a_secret_is_tried_ever_more_rarely_for_longer_than_any_phase_with_one_warning(fate, worth):
    remedies = all_remedies(fate, worth)
    waits = [each.after for each in remedies]
    assert waits == sorted(waits) and sum(waits) > 14 * DAY
    assert sum(each.warn for each in remedies) == 1


def test_a_prompt_has_six_retries_in_the_shortest_part_of_a_night():
    assert sum(each.after for each in all_remedies(Sent.UNKNOWN, Worth.PROMPT)[:6]) < 20
