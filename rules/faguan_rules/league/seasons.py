"""Named seasons: `/新赛季`, `/赛季`, and finding one in what someone typed. They are numbered from 1."""

import re
from collections.abc import Sequence
from datetime import datetime

from faguan_engine.contract import Books, Refusal, Season
from faguan_engine.contract.roster import fold
from faguan_rules.league import texts

_LONGEST_NAME = 16
_MOST_LISTED = 20


def take(text: str, seasons: Sequence[Season]) -> tuple[int | None, str]:
    """The season that `text` names with whole words, if any, and the text without those."""
    numbers = {season.name: number for number, season in enumerate(seasons, 1)}
    if seasons:
        numbers |= dict.fromkeys(texts.THIS_SEASON, len(seasons))
    if len(seasons) > 1:
        numbers |= dict.fromkeys(texts.LAST_SEASON, len(seasons) - 1)
    for name in sorted(numbers, key=len, reverse=True):
        letters = " ?".join(map(re.escape, fold(name).replace(" ", "")))
        if found := re.search(f"(?i)(?:^| ){letters}(?:赛季)?(?= |$)", text):
            return numbers[name], f"{text[: found.start()]}{text[found.end() :]}".strip()
    return None, text


def last_game(season: int | None, seasons: Sequence[Season]) -> int | None:
    """The highest number that a game of this season can have. None while it goes on."""
    return seasons[season].first_game - 1 if season and season < len(seasons) else None


def start(name: str, books: Books, reserved: Sequence[str]) -> None:
    """`reserved` are the words that `/排行` reads as something else."""
    key = fold(name).replace(" ", "")
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise Refusal(texts.NAME_THE_SEASON.format(most=_LONGEST_NAME))
    if key in (*reserved, *texts.THIS_SEASON, *texts.LAST_SEASON) or re.fullmatch("第?[0-9]{1,3}页?", key):
        raise Refusal(texts.SEASON_NAME_RESERVED.format(name=name))
    if any(fold(season.name).replace(" ", "") == key for season in books.seasons):
        raise Refusal(texts.SEASON_EXISTS.format(name=name))
    earlier = list(books.seasons)
    books.start_season(name)
    if len(books.seasons) == len(earlier):
        books.publish(texts.SEASON_RENAMED.format(old=earlier[-1].name, name=name))
        return
    before = earlier[-1].name if earlier else texts.ALL_TIME[0]
    running = texts.GAME_STAYS.format(number=books.number) if books.live else ""
    books.publish(texts.SEASON_STARTED.format(name=name, running=running, before=before))


def listing(books: Books) -> None:
    lines = []
    until = texts.TO_THIS_DAY
    for season in reversed(books.seasons[-_MOST_LISTED:]):
        since = f"{datetime.fromtimestamp(season.started, books.zone):%Y-%m-%d}"
        lines.append(texts.SEASON.format(name=season.name, since=since, until=until))
        until = since
    books.reply("\n".join([texts.SEASONS, *lines]) if lines else texts.NO_SEASONS)
