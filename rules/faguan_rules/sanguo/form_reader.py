"""Reads the rulebook's PM form as people paste it. It knows the seats' names and nothing secret."""

import re

from msgspec import Struct

from faguan_engine.contract import Refusal, Roster, Seat
from faguan_rules.sanguo import texts
from faguan_rules.sanguo.deck import CAST, Kingdom, Rank, Skill
from faguan_rules.sanguo.verbs import SKILL_WORDS

_RANK_WORDS = {**{rank.value: rank for rank in Rank}, "主公": Rank.LORD}
_SKILL = "|".join(sorted(SKILL_WORDS, key=len, reverse=True))
_RANK = "|".join([*_RANK_WORDS, "身份"])
_CHARACTER = "|".join(CAST)
_KEYWORD = re.compile(f"{_SKILL}|{_RANK}|{_CHARACTER}")

_GAP = r"[^\S\n]*"
_COLON = f"{_GAP}[:：]"
_BRACKETS = "()（）[]［］【】"
_FILLER = " \t\r\n\u3000\xa0、，,;；。"

_BLANK = re.compile(r"(?:[无無]|[xXｘＸ]{2,}|[xXｘＸ] ?国|玩家 ?[IＩi][DＤd]|角色名|[-_＿—－=]+)(?!\w)")
_BRACKETED = re.compile(r"[(（\[［【](.*)[)）\]］】]", re.DOTALL)
_OWN_HEADER = re.compile(f"^{_GAP}[魏蜀吴]国{_COLON}", re.MULTILINE)
_COURTESY = re.compile(r"\s(?:谢谢|多谢|辛苦)(?:法官|了|啦)*\W*\Z")
_SKILL_WORD = re.compile(_SKILL)
_SKILL_LABEL = re.compile(f"(?:{_SKILL}){_COLON}")
_RANK_LABEL = re.compile(f"(?:{_RANK}){_COLON}")
_PADDING = re.compile(f"[{re.escape(_FILLER + _BRACKETS)}]+")


class Part(Struct):
    """One player's share of a form, as it was written."""

    rank: Rank | None = None
    kingdom: Kingdom | None = None  # set on the part that the form's first line opens
    heading: str = ""
    entries: list[tuple[Skill, str]] = []


def split(text: str, roster: Roster) -> list[Part]:
    """The parts of a form, or none if the text is no form."""
    text = _trim(text)
    if not _has_entry(text):
        return []
    labels = [label for label in _labels(roster).finditer(text) if not label["name"]]
    if not any(label["skill"] for label in labels):
        return []
    # Words before a heading are a greeting. Words before a skill can only say whose it is.
    parts = [Part(heading=text[: labels[0].start()])] if labels[0]["skill"] else []
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=True):
        body = text[label.end() : end]
        if label["skill"]:
            parts[-1].entries.append((SKILL_WORDS[label["skill"]], body.strip(_FILLER)))
        else:
            kingdom = Kingdom(label["kingdom"]) if label["kingdom"] else None
            parts.append(Part(_RANK_WORDS.get(label["rank"] or label["bare_rank"]), kingdom, body))
    return parts


def _has_entry(text: str) -> bool:
    """A skill with a colon, or any skill after a rank with one."""
    if _SKILL_LABEL.search(text):
        return True
    rank = _RANK_LABEL.search(text)
    return bool(rank and _SKILL_WORD.search(text, rank.end()))


def _trim(text: str) -> str:
    """Cut off what came along when the bot's whole message was copied, as phones do, and a closing thank-you."""
    form, footer, _ = text.partition(texts.FOOTER)
    if footer and (header := _OWN_HEADER.search(form)):
        form = form[header.start() :]
    return _COURTESY.sub("", form)


def _labels(roster: Roster) -> re.Pattern[str]:
    names = [re.escape(name) for name in sorted(roster.names, key=len, reverse=True)]
    anyone = "|".join(names)
    lookalike = "|".join(name for name in names if _KEYWORD.search(name)) or "(?!)"
    line = f"^{_GAP}(?!(?:{anyone}){_GAP}$)"
    alternatives = (
        # A heading that lacks its label: a line that starts with a rank or a character.
        rf"{line}(?P<bare_rank>{_RANK})(?={_GAP}(?:{_CHARACTER}|[(（]|$))",
        rf"{line}(?=(?:{_CHARACTER})(?:[^\n]*[:：(（]|\s*(?:{_SKILL})))",
        # A player may be called 攻击 or 小武将. The name is stepped over, so that it starts nothing.
        rf"(?P<name>{lookalike})(?!\w|{_COLON})",
        rf"(?:(?P<kingdom>[魏蜀吴])|[xXｘＸ]){_GAP}国{_COLON}",
        rf"(?P<rank>{_RANK})[12１２一二]?{_COLON}",
        rf"(?P<skill>(?:{_SKILL})(?={_COLON})|(?<!\w)(?:{_SKILL})(?=\s|\d|$))(?:{_COLON})?",
        rf"^(?={_GAP}(?:{anyone}){_COLON})",
    )
    return re.compile("|".join(alternatives), re.MULTILINE)


def read_heading(heading: str) -> tuple[str, str]:
    """The character that a heading gives and the text that names the player, each empty if left out."""
    heading = heading.strip(_FILLER + ":：")
    character = next((name for name in (*CAST, "角色名") if heading.startswith(name)), "")
    player = heading.removeprefix(character).strip(_FILLER)
    if bracketed := _BRACKETED.fullmatch(player):
        player = bracketed[1].strip(_FILLER)
    if character not in CAST:
        character = ""
    if is_blank(player):
        player = ""
    return character, player


def is_blank(value: str) -> bool:
    # From the start only: a search would try a long run again from each of its characters.
    at = 0
    while found := _PADDING.match(value, at) or _BLANK.match(value, at):
        at = found.end()
    return at == len(value)


def read_targets(value: str, roster: Roster, most: int) -> list[Seat]:
    """The players that an entry names, in order, as far as the first beyond `most`. Blanks among them are skipped."""
    seats: list[Seat] = []
    while len(seats) <= most and (value := value.lstrip(_FILLER)):
        found = roster.match(value)
        blank = _BLANK.match(value)
        if blank and not (found and len(roster.name(found[0])) > blank.end()):
            value = value[blank.end() :]
        elif not found and (bare := re.sub(f"[{re.escape(_BRACKETS)}]", " ", value)) != value:
            value = bare
        else:
            seat, value = roster.take(value)
            seats.append(seat)
    return seats


def read_kingdom(value: str) -> Kingdom:
    name = value.strip(_FILLER + _BRACKETS).removesuffix("国").strip()
    if name not in list(Kingdom):
        raise Refusal(texts.WHICH_KINGDOM)
    return Kingdom(name)
