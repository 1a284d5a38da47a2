"""Hands the platform's events to the runtime, in their order of arrival."""

import asyncio
import re
from functools import partial
from typing import Any

import msgspec
from cachetools import TTLCache
from nonebot import logger

from faguan_engine.acting.routing import verb_of
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Chat
from faguan_engine.outbox.tasks import Tasks
from faguan_engine.reading import names
from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime import Heard, Runtime
from nonebot_plugin_faguan.neighbours import alone
from nonebot_plugin_faguan.official import ids, texts
from nonebot_plugin_faguan.official.api import Api
from nonebot_plugin_faguan.official.events import Identity, Message, Notice, Typed
from nonebot_plugin_faguan.official.link import OfficialLink
from nonebot_plugin_faguan.official.people import CODE_MINUTES, Pairing
from nonebot_plugin_faguan.official.sender import path_of, text_body
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.official.two_games import TwoGames
from nonebot_plugin_faguan.typed import command_text, is_auto_reply, is_command, may_be_leaving_another_game
from nonebot_plugin_faguan.voice import UnheardVoice

_PRIVATE, _GROUP, _GROUP_AT = "C2C_MESSAGE_CREATE", "GROUP_MESSAGE_CREATE", "GROUP_AT_MESSAGE_CREATE"
_PAIR = re.compile(rf"(/\s*)?{texts.PAIR}\s*+[:：]?\s*+(.{{0,20}})")
_PAIRINGS = {Pairing.DONE: texts.PAIRED, Pairing.NO_SUCH_CODE: texts.NO_SUCH_CODE, Pairing.HAS_A_CHAT: texts.HAS_A_CHAT}
_AROUND_A_KNOCK = "/「」。！! "
_OPEN_TO_STRANGERS = ("帮助", "规则")
_MOST_ANSWERS = 4  # of the transport's own to one person, until they have been quiet for a while
_MOST_PEOPLE = 10_000
_HELLO_WAITS = 1  # second, in which a role card may come and say more
_FOR_GOOD = 10**9

Ours = asyncio.Future[bool]


class Gateway:
    def __init__(self, runtime: Runtime, link: OfficialLink, api: Api, settings: OfficialSettings) -> None:
        self._runtime = runtime
        self._link = link
        self._api = api
        self._prefixes = settings.prefixes
        self._answers: TTLCache[Account, int] = TTLCache(_MOST_PEOPLE, 2 * MINUTE)
        self._asked_about: set[str] = set()
        self._tasks = Tasks()
        self._voice = UnheardVoice(runtime)
        self._two_games = TwoGames(link.failures.title)
        self.identity = Identity()
        self.unreadable = 0

    def take(self, kind: str, data: dict[str, Any], event_id: str) -> Ours:
        """The future says whether the event was ours."""
        ours: Ours = asyncio.get_running_loop().create_future()
        # Whether a secret waits for someone is known only once the stored outbox has been read.
        self._runtime.when_ready(self._link.account, partial(self._take, kind, data, event_id, ours))
        return ours

    def _take(self, kind: str, data: dict[str, Any], event_id: str, ours: Ours) -> None:
        verdict: Ours | bool = False
        try:
            if kind == _PRIVATE:
                verdict = self._private(msgspec.convert(data, Message))
            elif kind in (_GROUP, _GROUP_AT):
                verdict = self._in_group(msgspec.convert(data, Message), addressed=kind == _GROUP_AT)
            else:
                self._notice(kind, msgspec.convert(data, Notice), event_id)
        except Exception:
            # Not the error itself, which may quote the event.
            logger.warning(texts.UNREADABLE_EVENT.format(kind=kind))
            self.unreadable += 1
            verdict = True
        if isinstance(verdict, bool):
            ours.set_result(verdict)
        else:
            verdict.add_done_callback(lambda done: ours.set_result(done.cancelled() or done.result()))

    def _heard(self, message: Message, group: str, sender: Account, text: str, *, addressed: bool = False) -> Heard:
        return Heard(
            self._link.account,
            group,
            sender,
            text,
            message=message.id,
            name=message.author.name if group else self._link.people.name_of(sender),
            sent=message.sent,
            addressed=addressed,
            alone=alone(),
        )

    def _answer(self, asker: Account, group: str, text: str) -> None:
        self._answers[asker] = self._answers.get(asker, 0) + 1
        if self._answers[asker] <= _MOST_ANSWERS:
            self._runtime.tell(self._link.account, group, text, to="" if group else asker)

    def _in_group(self, message: Message, *, addressed: bool) -> Ours | bool:
        link, author = self._link, message.author
        if not message.group_openid or not (author.member_openid or author.id):
            raise ValueError("no group or no author")
        if author.bot:
            return False
        group, sender = ids.ours(message.group_openid), author.member
        typed = message.read(self.identity, at_us=addressed)
        addressed = typed.names_us
        fresh = link.allowance.heard(Chat(group, private=False), message.id, message.sent)
        self._runtime.wake(link.account)
        self._learn_from(message, group, addressed=addressed)
        if not addressed and self._is_for_another_bot(typed):
            return False
        if message.unheard_voice:
            self._voice.say_so(link.account, group, sender)
        text = command_text(typed.text, self._prefixes, private=False)
        if is_auto_reply(text) or not (text or addressed):
            return False
        pairing = _PAIR.fullmatch(text)
        if pairing and (pairing[1] or addressed):
            if fresh:
                told = _PAIRINGS[link.people.pair(sender, pairing[2])]
                self._answer(sender, group, told.format(name=names.adapted(author.name, ())))
                self._runtime.befriended(link.account, sender)
            return True
        if not self._runtime.wants(link.account, group, text, addressed):
            return False
        return self._runtime.hear(self._heard(message, group, sender, text, addressed=addressed))

    def _is_for_another_bot(self, typed: Typed) -> bool:
        if typed.names_another_bot:
            return is_command(typed.text, self._prefixes)
        plays = partial(self._runtime.in_a_game, self._link.account)
        return may_be_leaving_another_game(typed.text, self._prefixes, plays)

    def _learn_from(self, message: Message, group: str, *, addressed: bool) -> None:
        link, author = self._link, message.author
        link.people.saw(group, author.member, author.name)
        link.people.saw_role(group, author.member, admin=author.member_role in ("owner", "admin"))
        for user in message.others_named(self.identity):
            if not user.bot:
                link.people.saw(group, user.member, user.name)
        if not addressed:
            link.switches.note_hearing(group, True)
        if group not in self._asked_about:
            self._asked_about.add(group)
            self._tasks.start(link.switches.learn(group))

    def _private(self, message: Message) -> Ours | bool:
        link, people = self._link, self._link.people
        openid = message.author.user_openid or message.author.id
        if not openid:
            raise ValueError("no author")
        chat = Chat(ids.ours(openid), private=True)
        if message.id in people.chats[chat.id].answered:
            return True
        accounts = people.accounts_of(chat.id)
        out_of_reach = link.allowance.delay(chat, urgent=True) > 0
        unprompted = out_of_reach and any(self._runtime.prompt_waits(link.account, each) for each in accounts)
        fresh = link.allowance.heard(chat, message.id, message.sent)
        first = people.wrote(chat.id)
        self._runtime.wake(link.account)
        for account in accounts if first else ():
            self._runtime.befriended(link.account, account)
        text = command_text(MENTION.sub("", message.read(self.identity).text), self._prefixes, private=True)
        if is_auto_reply(text) or not text:
            return False
        sender = self._sender_among(accounts) if accounts else chat.id
        if text.strip(_AROUND_A_KNOCK) == texts.KNOCK and accounts and not first:
            if fresh and not self._secret_waits(accounts):
                self._answer(sender, "", texts.NOTHING_WAITS)
        elif fresh and unprompted:
            # It was written without sight of their prompt, and may be no more than a knock: `1`, `在吗`.
            self._runtime.tell(link.account, "", texts.ONLY_FETCHED, to=sender)
        elif own_answer := self._own_answer(chat.id, text, known=bool(accounts), first=first):
            self._answer(sender, "", own_answer)
        elif first and not verb_of(text, private=True):
            self._tasks.start(self._say_hello(chat, sender, message.id))
        elif message.unheard_voice and self._voice.was_for_us(link.account, "", sender):
            self._voice.say_so(link.account, "", sender)
        elif chosen := self._two_games.answered(chat.id, text):
            self._runtime.hear(chosen)
        elif len(set((playing := self._ids_in_games(accounts)).values())) > 1:
            question = self._two_games.ask(chat.id, self._heard(message, "", sender, text), playing)
            self._runtime.tell(link.account, "", question, to=sender)
        else:
            return self._runtime.hear(self._heard(message, "", sender, text))
        people.note_answered(chat.id, message.id)
        return True

    def _secret_waits(self, accounts: list[Account]) -> bool:
        return any(self._runtime.secret_waits(self._link.account, account) for account in accounts)

    def _ids_in_games(self, accounts: list[Account]) -> dict[str, Account]:
        """Which of one person's ids is in each group's game. Empty for someone who has only one id."""
        games = self._runtime.people_in_games(self._link.account) if len(accounts) > 1 else {}
        return {group: account for account in accounts for group, people in games.items() if account in people}

    def _sender_among(self, accounts: list[Account]) -> Account:
        """Where someone's id differs from group to group, the one with a game counts."""
        playing = [account for account in accounts if self._runtime.in_a_game(self._link.account, account)]
        return (playing or accounts)[-1]

    def _own_answer(self, chat: Account, text: str, *, known: bool, first: bool) -> str:
        """A pairing code, for someone who asks for one or whom we cannot place. Empty for any other message."""
        people, verb = self._link.people, verb_of(text, private=True)
        pairing = _PAIR.fullmatch(text)
        if pairing and (pairing[1] or not pairing[2]):
            return texts.CODE.format(code=people.code_for(chat), minutes=CODE_MINUTES, account=chat)
        if known or (verb and verb.name in _OPEN_TO_STRANGERS) or not (verb or first or alone()):
            return ""
        asking = texts.UNKNOWN_PERSON.format(code=people.code_for(chat), minutes=CODE_MINUTES)
        return f"{asking}\n{texts.SEND_AGAIN}" if verb else asking

    async def _say_hello(self, chat: Chat, sender: Account, message: str) -> None:
        """Greet someone's first message, unless something else answers it or a secret needs the reply."""
        await asyncio.sleep(_HELLO_WAITS)
        if not self._link.allowance.was_answered(chat, message) and not self._secret_waits([sender]):
            self._answer(sender, "", texts.HELLO)

    def _greet(self, chat: Chat, text: str, event_id: str) -> None:
        """Greet a chat that has added us, as a reply to that event. It is tried once, and uses no push."""
        greeting = text_body(text) | {"event_id": event_id, "msg_seq": 1}
        self._tasks.start(self._api.call("POST", *path_of(chat, "messages"), body=greeting))

    def _notice(self, kind: str, notice: Notice, event_id: str) -> None:
        link = self._link
        group = Chat(ids.ours(notice.group_openid), private=False)
        person = Chat(ids.ours(notice.openid), private=True)
        match kind:
            case "FRIEND_DEL":
                link.people.removed_the_bot(person.id)
                link.allowance.expire(person)
            case "C2C_MSG_REJECT":
                link.allowance.refuse_pushes(person, _FOR_GOOD)
            case "C2C_MSG_RECEIVE":
                link.allowance.refuse_pushes(person, 0)
            case "FRIEND_ADD":
                link.allowance.refuse_pushes(person, 0)
                self._greet(person, texts.WRITE_TO_ME, event_id)
            case "GROUP_MSG_REJECT":
                link.switches.note_pushes(group.id, False)
            case "GROUP_MSG_RECEIVE":
                link.switches.note_pushes(group.id, True)
                link.allowance.refuse_pushes(group, 0)
            case "GROUP_ADD_ROBOT":
                self._greet(group, texts.HELLO_GROUP, event_id)
            case "GROUP_DEL_ROBOT":
                link.switches.groups.forget(group.id)
                link.failures.forget(group.id)
                self._asked_about.discard(group.id)
                self._runtime.expelled(link.account, group.id)
            case "GROUP_MEMBER_REMOVE":
                link.people.left(group.id, ids.ours(notice.member_openid))
                self._runtime.member_left(link.account, group.id, ids.ours(notice.member_openid))
        self._runtime.wake(link.account)
