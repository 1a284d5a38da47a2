"""Who is in which group, and whose private chat is whose. All of it is learnt from messages.

The engine knows a person by their id in the group. Their id in private is usually the same. Where it is not, they
pair the two with a code that they are given in private and type in the group.
"""

import secrets
from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from faguan_engine.contract.roster import fold
from faguan_engine.game.page_codes import LETTERS
from faguan_engine.model.facts import Membership
from faguan_engine.model.snapshot import Account
from faguan_engine.reading import names
from faguan_engine.reading.times import MINUTE
from nonebot_plugin_faguan.official.memory import Records, Remember

CODE_MINUTES = 10
_CODE_LENGTH = 6
# Roles cannot be looked up, and an old message must not outlive a demotion.
_ROLE_SECONDS = 10 * MINUTE
_KEPT_MESSAGES = 20


class Member(Struct, omit_defaults=True):
    names: dict[str, str] = {}  # by group


class PrivateChat(Struct, omit_defaults=True):
    added: bool = False  # they have written, and have not removed the bot since
    members: list[Account] = []  # the ids that were paired with it, the newest last
    code: str = ""
    code_until: float = 0
    answered: list[str] = []  # messages that the transport dealt with, whose second copies must be no orders


class Pairing(Enum):
    DONE = auto()
    NO_SUCH_CODE = auto()
    HAS_A_CHAT = auto()


class People:
    def __init__(self, remember: Remember, now: Callable[[], float]) -> None:
        self._now = now
        self.members = Records("member", Member, remember)
        self.chats = Records("person", PrivateChat, remember)
        self._admins: dict[tuple[str, Account], float] = {}  # when each last spoke as one

    def saw(self, group: str, account: Account, name: str) -> None:
        known = self.members[account].names
        if group not in known or name not in ("", known[group]):
            known[group] = name
            self.members.save(account)

    def saw_role(self, group: str, account: Account, *, admin: bool) -> None:
        if admin:
            self._admins[group, account] = self._now()
        else:
            self._admins.pop((group, account), None)

    def left(self, group: str, account: Account) -> None:
        self._admins.pop((group, account), None)
        if self.in_group(group, account):
            del self.members[account].names[group]
            self.members.save(account)

    def in_group(self, group: str, account: Account) -> bool:
        return account in self.members.records and group in self.members[account].names

    def admins(self, group: str) -> frozenset[Account]:
        """The platform lists no members, so these are only those who have lately spoken as one."""
        lately = self._now() - _ROLE_SECONDS
        return frozenset(account for (where, account), at in self._admins.items() if where == group and at > lately)

    def membership(self, group: str, account: Account) -> Membership | None:
        if not self.in_group(group, account):
            return None
        spoke = self._admins.get((group, account))
        admin = spoke is not None and self._now() - spoke < _ROLE_SECONDS
        return Membership(self.members[account].names[group], admin=admin)

    def name_of(self, account: Account) -> str:
        """Their name in some group. A private message carries none."""
        known = self.members.records.get(account)
        return next(reversed(known.names.values()), "") if known else ""

    def who_is(self, group: str, text: str) -> Account | None:
        cards = {
            account: member.names[group] for account, member in self.members.records.items() if group in member.names
        }
        fits = [account for account, card in cards.items() if text in (account, card, names.clean(card))]
        return fits[0] if len(fits) == 1 else None

    def wrote(self, chat: Account) -> bool:
        """Note that someone has written in private. True if it is their first message."""
        if self.chats[chat].added:
            return False
        self.chats[chat].added = True
        self.chats.save(chat)
        return True

    def removed_the_bot(self, chat: Account) -> None:
        self.chats[chat].added = False
        self.chats.save(chat)

    def note_answered(self, chat: Account, message: str) -> None:
        self.chats[chat].answered = [*self.chats[chat].answered, message][-_KEPT_MESSAGES:]
        self.chats.save(chat)

    def accounts_of(self, chat: Account) -> list[Account]:
        """Whom a private chat is known to belong to, the newest pairing last."""
        own = [chat] if chat in self.members.records else []
        # Someone who was talked into typing a code is their own again once they write.
        return own + [account for account in self.chats[chat].members if account not in self.chats.records]

    def chat_of(self, account: Account) -> Account:
        if account in self.chats.records:
            return account
        return next((chat for chat, known in self.chats.records.items() if account in known.members), account)

    def reachable(self) -> frozenset[Account]:
        """Everyone who has written in private."""
        added = {chat: known for chat, known in self.chats.records.items() if known.added}
        return frozenset(added).union(*(known.members for known in added.values()))

    def code_for(self, chat: Account) -> str:
        known = self.chats[chat]
        if known.code_until <= self._now():
            known.code = "".join(secrets.choice(LETTERS) for _ in range(_CODE_LENGTH))
        known.code_until = self._now() + CODE_MINUTES * MINUTE
        self.chats.save(chat)
        return known.code

    def pair(self, account: Account, typed: str) -> Pairing:
        code = "".join(fold(typed).upper().split())
        holders = (chat for chat, known in self.chats.records.items() if known.code_until > self._now())
        chat = next((chat for chat in holders if self.chats[chat].code == code), None)
        if not chat:
            return Pairing.NO_SUCH_CODE
        # The whole group has seen the code, so it is spent whatever comes of it.
        self.chats[chat].code_until = 0
        self.chats.save(chat)
        present = self.chat_of(account)
        if present == chat:
            return Pairing.DONE
        # Or anyone could have a player's secrets by getting them to type a code.
        if present in self.chats.records:
            return Pairing.HAS_A_CHAT
        self.chats[chat].members.append(account)
        self.chats.save(chat)
        return Pairing.DONE
