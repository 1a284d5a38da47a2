"""Essays: written in parts, read by the judge, published at the close."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256

from faguan_engine.contract import Priority, Refusal, Table, Turn, quote
from faguan_rules.zimo import texts
from faguan_rules.zimo.state import Essay, Game, Phase, Player

LENGTH = 800
HIRED_LENGTH = 500
LONGEST = 20_000
MOST_PARTS = 50

# An essay is a near copy if half of its runs of five characters, or half of the other's, are shared.
RUN = 5
COPIED_SHARE = 0.5
SHORTEST_COMPARED = 200


def needed(player: Player) -> int:
    return HIRED_LENGTH if player.for_hire else LENGTH


def written(player: Player) -> int:
    return player.essay.length if player.essay else 0


def lacking(player: Player) -> int:
    return max(0, needed(player) - written(player))


def progress(player: Player) -> str:
    text = texts.SHORT if lacking(player) else texts.ENOUGH
    return text.format(length=written(player), lacking=lacking(player))


def why_no_essay(game: Game, player: Player) -> str:
    if game.phase not in (Phase.DAY, Phase.AIM):
        return texts.ESSAYS_CLOSED
    if player.target:
        return ""
    if player.for_hire:
        return texts.TAKE_FIRST
    if not player.on_duty:
        return texts.NOT_YOUR_TURN
    return texts.AIM_FIRST if game.phase is Phase.AIM else texts.NO_TARGET


def _counted(text: str) -> int:
    """White space and characters that draw nothing are no part of an essay's length."""
    return len([char for char in text if not char.isspace() and unicodedata.category(char) not in ("Cc", "Cf")])


def _whole(essay: Essay, kept: Mapping[str, str]) -> str:
    return "\n".join(kept[key] for key in essay.parts)


def write(game: Game, player: Player, text: str, turn: Turn, *, afresh: bool) -> None:
    if not _counted(text):
        raise Refusal(texts.EMPTY_ESSAY)
    if afresh or not player.essay:
        player.essay = Essay(player.seat, game.rounds_done + 1)
    essay = player.essay
    kept = turn.kept()
    so_far = "".join(kept[key] for key in essay.parts) + text
    if len(so_far) > LONGEST or len(essay.parts) >= MOST_PARTS:
        raise Refusal(texts.TOO_LONG.format(longest=LONGEST, parts=MOST_PARTS))
    # Keyed by content: a counter would be wound back by `/回退` and name an old text.
    key = "essay:" + sha256(text.encode(errors="replace")).hexdigest()[:16]
    if key not in kept:
        turn.keep(key, text)
    was_short = lacking(player) > 0
    essay.parts.append(key)
    essay.length += _counted(text)
    essay.read = False
    turn.reply(texts.ESSAY_TAKEN.format(who=turn.roster.label(player.target), progress=progress(player)))
    news = was_short and not lacking(player)
    if not essay.copies and (source := _source(game, essay, so_far, kept)):
        essay.copies = texts.ESSAY_NAME.format(round=source.round, who=turn.roster.label(source.author))
        news = True
    if news:
        turn.tell_judges(texts.READ_IT.format(entry=entry(player, turn), seat=player.seat))


@lru_cache(32)
def _runs(text: str) -> frozenset[int]:
    """Cached, since each new essay is held against all the earlier ones."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
    if len(letters) < SHORTEST_COMPARED:
        return frozenset()
    return frozenset(hash(letters[at : at + RUN]) for at in range(len(letters) - RUN + 1))


def _source(game: Game, essay: Essay, text: str, kept: Mapping[str, str]) -> Essay | None:
    runs = _runs(text)
    drafts = [player.essay for player in game.players if player.essay and player.essay is not essay]
    for other in game.past_essays + drafts:
        theirs = _runs(_whole(other, kept))
        if runs and theirs and len(runs & theirs) >= COPIED_SHARE * min(len(runs), len(theirs)):
            return other
    return None


def entry(player: Player, table: Table) -> str:
    """One author's line for the judge."""
    target = table.roster.label(player.target) if player.target else texts.UNAIMED
    who = table.roster.label(player.seat)
    line = texts.ENTRY.format(who=who, code=player.code, target=target, length=written(player), needed=needed(player))
    if player.essay and player.essay.copies:
        line += texts.COPIED.format(source=player.essay.copies)
    return line


def authors(game: Game) -> list[Player]:
    return [player for player in game.survivors() if player.on_duty or player.target or player.essay]


def _find(game: Game, text: str, table: Table) -> tuple[Player, Essay, str]:
    """The author whom the judge names, by seat, name or code name; their essay; and the rest of the text."""
    word, *after = text.split(maxsplit=1) or [""]
    signed = [player for player in game.players if word and player.code == word]
    if signed and not table.roster.match(text):
        player = signed[0]
        rest = "".join(after)
    else:
        seat, rest = table.roster.take(text)
        player = game[seat]
    if not player.essay:
        raise Refusal(texts.NO_ESSAY.format(who=table.roster.label(player.seat)))
    return player, player.essay, rest


def show(game: Game, text: str, turn: Turn) -> None:
    if not text.strip():
        turn.reply("\n".join(entry(player, turn) for player in authors(game)) or texts.NO_AUTHORS)
        return
    player, essay, _ = _find(game, text, turn)
    essay.read = True
    turn.reply(f"{entry(player, turn)}\n{quote(_whole(essay, turn.kept()))}")


def reread(player: Player, turn: Turn) -> None:
    assert player.essay
    turn.reply(f"{texts.YOUR_DRAFT.format(progress=progress(player))}\n{quote(_whole(player.essay, turn.kept()))}")


def reject(game: Game, text: str, turn: Turn) -> None:
    player, essay, reason = _find(game, text, turn)
    game.past_essays.append(essay)
    player.essay = None
    because = texts.BECAUSE.format(reason=reason) if reason else ""
    line = texts.REJECTED.format(who=turn.roster.label(player.seat), because=because)
    turn.tell(player.seat, texts.WRITE_AGAIN.format(because=because))
    turn.reply(line)
    turn.record(texts.REJECTED_TITLE.format(round=essay.round), [line])


def publish(game: Game, turn: Turn) -> list[Player]:
    """Publish the essays that make a strike, and give their authors."""
    ready = [author for author in game.survivors() if author.target and not lacking(author)]
    kept = turn.kept() if ready else {}
    # By code name: the order of seats would point at the authors.
    for author in sorted(ready, key=lambda author: author.code):
        essay = author.essay
        assert essay
        heading = texts.ESSAY_HEADING.format(round=game.round, code=author.code)
        turn.announce(f"{heading}\n{quote(_whole(essay, kept))}", priority=Priority.DIGEST)
        game.past_essays.append(essay)
    return ready
