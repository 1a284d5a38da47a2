"""The classic family: 血堂's 1.0, 2.0, 3.0, 4.0, 4.0隐 and 7.0, each a declaration over one set of rules."""

from msgspec.structs import replace

from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import Role
from faguan_rules.classic.version import Classic

__all__ = ["V1", "V2", "V3", "V4", "V4_HIDDEN", "V7"]

V1 = Classic(
    Rules(
        name="1.0",
        reference={Role.KILLER: 1, Role.CIVILIAN: 5},
        players=range(6, 61),
        round_down=True,
        may_surrender=(Role.KILLER,),
        blast_candidates=1,
        reveal=True,
    )
)

V2 = Classic(
    Rules(
        name="2.0",
        reference={Role.KILLER: 4, Role.POLICE: 4, Role.CIVILIAN: 8},
        specials=(Role.POLICE,),
        may_surrender=(Role.KILLER, Role.POLICE),
        blast_candidates=1,
    )
)

V3 = Classic(
    Rules(
        name="3.0",
        reference={Role.KILLER: 5, Role.POLICE: 3, Role.AGENT: 1, Role.DOCTOR: 1, Role.CIVILIAN: 8},
        small_decks=(
            {Role.KILLER: 1, Role.POLICE: 2, Role.DOCTOR: 1, Role.CIVILIAN: 2},
            {Role.KILLER: 2, Role.POLICE: 2, Role.DOCTOR: 1, Role.CIVILIAN: 2},
            {Role.KILLER: 2, Role.POLICE: 2, Role.DOCTOR: 1, Role.CIVILIAN: 3},
            {Role.KILLER: 2, Role.POLICE: 3, Role.DOCTOR: 1, Role.CIVILIAN: 3},
            {Role.KILLER: 2, Role.POLICE: 3, Role.AGENT: 1, Role.DOCTOR: 1, Role.CIVILIAN: 3},
        ),
        fewest={Role.POLICE: 3},
        specials=(Role.POLICE,),
        may_surrender=(Role.KILLER, Role.POLICE),
    )
)

V4 = Classic(
    Rules(
        name="4.0",
        reference={Role.KILLER: 5, Role.POLICE: 2, Role.SNIPER: 1, Role.DOCTOR: 1, Role.BUTTERFLY: 1, Role.CIVILIAN: 8},
        small_decks=(
            {Role.KILLER: 1, Role.POLICE: 1, Role.DOCTOR: 1, Role.CIVILIAN: 3},
            {Role.KILLER: 2, Role.POLICE: 1, Role.DOCTOR: 1, Role.BUTTERFLY: 1, Role.CIVILIAN: 2},
            {Role.KILLER: 2, Role.POLICE: 1, Role.SNIPER: 1, Role.DOCTOR: 1, Role.CIVILIAN: 3},
            {Role.KILLER: 2, Role.POLICE: 1, Role.SNIPER: 1, Role.DOCTOR: 1, Role.CIVILIAN: 4},
        ),
        specials=(Role.POLICE, Role.SNIPER, Role.DOCTOR, Role.BUTTERFLY),
        parity=True,
        may_surrender=(Role.KILLER,),
        pk=False,
    )
)

V4_HIDDEN = Classic(
    replace(
        V4.rules,
        name="4.0隐",
        ranked_as="4.0",
        last_words_until=4,
        sealed_ballots=True,
        drowns_out=True,
        flat_prizes=True,
        isolation=True,
        blast=True,
    )
)

V7 = Classic(
    Rules(
        name="7.0",
        reference={Role.KILLER: 3, Role.DEVIL: 1, Role.POLICE: 3, Role.ANGEL: 1, Role.CIVILIAN: 8},
        players=range(8, 31),
        small_decks=(
            {Role.KILLER: 1, Role.DEVIL: 1, Role.POLICE: 2, Role.ANGEL: 1, Role.CIVILIAN: 3},
            {Role.KILLER: 1, Role.DEVIL: 1, Role.POLICE: 2, Role.ANGEL: 1, Role.CIVILIAN: 4},
        ),
        specials=(Role.POLICE, Role.ANGEL),
        two_part_night=True,
    )
)
