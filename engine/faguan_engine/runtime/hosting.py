"""Of two of our accounts in one group, one judges. The other hears only the command that moves the game to it."""

from faguan_engine.commands import routing
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Account
from faguan_engine.runtime.post import Post
from faguan_engine.runtime.presence import Limiter, Presence
from faguan_engine.runtime.slot import Job, Slot
from faguan_engine.store.archive import Archive
from faguan_engine.texts import runtime as say

_LONG_AGO = 1


class Hosting:
    def __init__(self, accounts: dict[Account, Presence], archive: Archive, post: Post, limiter: Limiter) -> None:
        self._accounts, self._archive, self._post, self._limiter = accounts, archive, post, limiter

    def reachable(self, bot: Account) -> Presence | None:
        account = self._accounts.get(bot)
        return account if account and account.up else None

    async def last_seen(self, bot: Account) -> int:
        """When players could last reach the account, through this process or another."""
        known = self._accounts.get(bot)
        return int(max(known.seen if known else 0, (await self._archive.last_seen()).get(bot, _LONG_AGO)))

    async def admits(self, slot: Slot, job: Job) -> bool:
        """Whether the room takes an input from the account that heard it."""
        if not job.bot or not slot.group:
            return True
        event, host, live = job.event, self.reachable(slot.owner), slot.room.live
        if not live and isinstance(event, Said) and event.private:
            return True
        if not live and not host:
            slot.owner = job.bot
        text = event.text if isinstance(event, Said) and not event.private else ""
        named = routing.account_named(text)
        if job.bot == slot.owner:
            return not (named and named != job.bot and self.reachable(named))
        if live and (named == job.bot or (named == "" and not host)):
            if not host:
                slot.lost_since = slot.lost_since or await self.last_seen(slot.owner)
            return True
        if not host and routing.verb_of(text, False) and self._limiter.warn(f"{slot.group}:away"):
            self._post.aside(job.bot, slot.group, GROUP, say.ACCOUNT_AWAY)
        return False
