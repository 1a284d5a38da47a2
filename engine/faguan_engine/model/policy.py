"""What a game's mode and its masks allow. The engine asks a `Policy`, and never tests the options behind it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Options


class Policy(Struct, frozen=True, kw_only=True):
    # By the mode.
    formal: bool  # it is one of the league's games: its judge may reward, fine and reopen it until the next is dealt
    deals_itself: bool  # the sign-up needs no judge: it deals when the table is full, and lapses when nobody comes
    players_decide: bool  # players share some of the judge's commands, and a judge who plays has no others
    hears_plain_orders: bool  # `投3` in the group and a bare `3` in private are orders
    relays_team_talk: bool  # a private line that is no order goes to the sender's team
    closes_on_last_ballot: bool
    reminds_group: bool  # of a deadline, even when there is nobody to name
    offers_computers: bool  # for the seat of a player who seems to have gone
    ends_when_deserted: bool
    keeps_seats_for: int  # the seconds after its end in which a new game seats its latecomers

    # By the masks.
    hides_accounts: bool = False  # nothing may link a seat to an account: no own name, no @, no mute, no fine
    secret_signup: bool = False  # the group learns how many have signed up, but not who
    hears_group: bool = True  # what a player sends to the group counts as their seat's


FORMAL = Policy(
    formal=True,
    deals_itself=False,
    players_decide=False,
    hears_plain_orders=False,
    relays_team_talk=False,
    closes_on_last_ballot=False,
    reminds_group=True,
    offers_computers=False,
    ends_when_deserted=False,
    keeps_seats_for=14 * 24 * 3600,
)
CASUAL = Policy(
    formal=False,
    deals_itself=True,
    players_decide=True,
    hears_plain_orders=True,
    relays_team_talk=True,
    closes_on_last_ballot=True,
    reminds_group=False,
    offers_computers=True,
    ends_when_deserted=True,
    keeps_seats_for=2 * 3600,
)
_MASKED = {
    policy.formal: replace(policy, hides_accounts=True, secret_signup=True, hears_group=False, offers_computers=False)
    for policy in (FORMAL, CASUAL)
}


def policy_of(values: Mapping[str, str], *, live: bool) -> Policy:
    """The policy of a game with these options. Its masks fall when it ends."""
    options = Options(values)
    policy = CASUAL if options.casual else FORMAL
    return _MASKED[policy.formal] if live and options.masked else policy
