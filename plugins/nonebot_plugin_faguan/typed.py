"""What someone typed on QQ, made fit for the engine, whichever way it came."""

import re
from collections.abc import Callable, Sequence

from faguan_engine.acting.routing import verb_of
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Account

# The marks of a mention must not be typed, and no database stores a NUL or half a surrogate pair.
_UNFIT = re.compile("[\0\ud800-\udfff\ue000\ue001]")
# A colour is four bytes, any of which may read as ">". An animated emoji is shorter.
_MARKUP = re.compile(r"<[&%].{4}>|<[$&%][^<>]{0,12}>", re.DOTALL)
_AUTO_REPLY = re.compile(r"[\[［【]自[动動]回[复覆][\]］】]")
_BALLOT = re.compile(r"[\[［][^\]］]{5}")  # longer than the name of an emoji
_LEADING_ATS = re.compile(rf"(?:(?:{MENTION.pattern}|@[^\s/／\[［]+)\s*+)++")
_BALLOT_THEN_ATS = re.compile(rf"(\s*+[\[［][^\]］]*+[\]］])(?:\s*+(?:{MENTION.pattern}|@\S++))++\s*+")
_LEAVE = "退出"


def clean(text: object) -> str:
    return _UNFIT.sub("", text).replace("\r\n", "\n").replace("\r", "\n") if isinstance(text, str) else ""


def shown_name(name: object) -> str:
    """A card or nickname as QQ shows it, without QQ's own markup."""
    return clean(_MARKUP.sub("", name)).strip() if isinstance(name, str) else ""


def is_auto_reply(text: str) -> bool:
    return bool(_AUTO_REPLY.match(text))


def command_text(text: str, prefixes: Sequence[str], private: bool) -> str:
    """The text with "/" as its command prefix, and no @ where it would spoil a command or a ballot."""
    if "@" in text or "\ue000" in text:
        text = "\n".join(_without_stray_ats(line, prefixes, private) for line in text.split("\n"))
    return _with_slash(text.strip(), prefixes, private)


def is_command(text: str, prefixes: Sequence[str]) -> bool:
    """Whether a group's message, its @s aside, is a command for some bot."""
    bare = _bare(text, prefixes)
    return bare.startswith("/") or bool(verb_of(bare, False, True))


def may_be_leaving_another_game(text: str, prefixes: Sequence[str], plays: Callable[[Account], bool]) -> bool:
    """Whether this is /退出 after an @ of someone who does not play.

    An ordinary account may be a bot, and nothing shows it. Many bots have this command, and here it costs a seat.
    """
    if not _LEADING_ATS.match(text) or any(map(plays, MENTION.findall(text))):
        return False
    verb = verb_of(_bare(text, prefixes), False, True)
    return bool(verb and verb.name == _LEAVE)


def _bare(text: str, prefixes: Sequence[str]) -> str:
    ats = _LEADING_ATS.match(text)
    return _with_slash(MENTION.sub("", text[ats.end() if ats else 0 :]).strip(), prefixes, private=False)


def _without_stray_ats(line: str, prefixes: Sequence[str], private: bool) -> str:
    """QQ puts an @ of its author in front of a reply, and keeps it even where the quote is lost."""
    if ats := _LEADING_ATS.match(line.lstrip()):
        rest = line.lstrip()[ats.end() :]
        if _BALLOT.match(rest) or verb_of(_with_slash(rest, prefixes, private), False):
            line = rest
    ballot = _BALLOT_THEN_ATS.fullmatch(line)
    return ballot[1] if ballot else line


def _with_slash(text: str, prefixes: Sequence[str], private: bool) -> str:
    if text.startswith("／"):
        return "/" + text[1:]
    for prefix in prefixes:
        # Talk may start with "!" or "." as well, and is recorded as it was typed.
        if prefix and text.startswith(prefix) and verb_of(command := "/" + text[len(prefix) :], private):
            return command
    return text
