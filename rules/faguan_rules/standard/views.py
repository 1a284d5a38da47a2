"""What the group, a player and the judge each know."""

from faguan_engine.contract import Onlooker, Roster, Row, Table, View, Viewer
from faguan_rules import common
from faguan_rules.standard import cast, concession, exits, night, pack, story, texts, voting
from faguan_rules.standard.roles import ROLES, SKILLS
from faguan_rules.standard.skill import NightSkill, Skill
from faguan_rules.standard.state import Game, Phase, Player, Side


def view(game: Game, viewer: Viewer, table: Table) -> View:
    votes = voting.standing(game) if viewer is Onlooker.JUDGE else voting.in_the_open(game)
    seen = View([_public_row(game, player) for player in game.players], tally=dict(game.tally))
    seen.notes = _public_notes(game, table.roster)
    seen.waiting = voting.waiting(game)
    if game.voting:
        seen.ballots = voting.board(game, votes, table)
    if viewer is Onlooker.JUDGE:
        _add_everything(seen, game, table.roster)
    else:
        seen.facts = {"growls": game.growls, "tied": game.day.tied}
    if not isinstance(viewer, Onlooker):
        _add_own(seen, game, game[viewer], table.roster)
        votes |= {seat: target for seat, target in voting.standing(game).items() if seat == viewer}
    for row in seen.rows:
        row.facts["vote"] = [table.roster.name(votes[row.seat])] if votes.get(row.seat) else []
    seen.votes = {seat: target for seat, target in (votes if game.voting else game.last_votes).items() if target}
    return seen


def _public_row(game: Game, player: Player) -> Row:
    leaver = game.leaver(player.seat)
    last_words = bool(leaver and leaver.last_words and not leaver.passed)
    is_sheriff = player.seat == game.sheriff
    running = player.alive and player.seat in game.race.candidates
    silenced = player.seat == game.day.silenced
    tags = []
    if is_sheriff:
        tags.append(texts.TAG_SHERIFF)
    if running:
        tags.append(texts.TAG_RUNNING)
    if player.spared:
        tags.append(texts.TAG_NO_VOTE)
    if last_words:
        tags.append(texts.TAG_LAST_WORDS)
    if silenced and player.alive and game.phase is not Phase.OVER:
        tags.append(texts.TAG_SILENCED)
    left = player.exit
    return Row(
        player.seat,
        player.alive,
        shown=player.shown,
        tags=tags,
        silent=_is_silent(game, player),
        facts={
            "mayor": is_sheriff,
            "running": running,
            "last_words": last_words,
            "silenced": silenced,
            "left_by": left.seen_as if left else None,
            "struck_by": left.by if left and left.by else None,
        },
    )


def _is_silent(game: Game, player: Player) -> bool:
    if game.phase is Phase.PARTING:
        return not game.leaver(player.seat)
    return game.phase is not Phase.OVER and (game.dark or not player.alive)


def _public_notes(game: Game, roster: Roster) -> list[str]:
    notes = []
    if game.phase in (Phase.PK_DEBATE, Phase.PK_VOTE):
        notes.append(texts.TIED_ARE.format(who=roster.labels(voting.candidates(game))))
    if awaited := [leaver.seat for leaver in game.parting if not leaver.passed]:
        notes.append(texts.STILL_PARTING.format(who=roster.labels(awaited)))
    if game.growls and game.phase is not Phase.OVER:
        notes.append(texts.AT_THE_LAST_DAWN + texts.GROWLS[game.growls[-1].heard])
    return notes


# A player's


def _show_card(row: Row, player: Player) -> None:
    """Put a player's role in a row, with the card's own side: any other stays secret until the end."""
    row.role = player.role
    row.side = player.card.side.value


def _show_answer(row: Row, answer: str) -> None:
    """Put a check's answer in a row as it was given, which need not be the truth."""
    if answer == texts.IS_GOOD:
        row.side = Side.GOOD.value
    elif answer in ROLES:
        row.side = ROLES[answer].side.value
        row.role = None if answer == texts.IS_WOLF else answer


def _learned(player: Player, roster: Roster) -> dict[str, str]:
    return {roster.name(seat): answer for seat, answer in player.learned.items()}


def _add_own(seen: View, game: Game, player: Player, roster: Roster) -> None:
    role = cast.role_of(player)
    for seat, answer in player.learned.items():
        _show_answer(seen.rows[seat - 1], answer)
    for seat in (player.seat, *player.mates):
        _show_card(seen.rows[seat - 1], game[seat])
    facts = seen.rows[player.seat - 1].facts
    facts |= {"learned": _learned(player, roster), "gained": player.gained, "beloved": player.lover}
    facts |= role.facts(game, player) if role.facts else {}

    goal = role.goal or (texts.WOLVES_GOALS[game.rules.goal] if player.wolf else texts.GOOD_GOAL)
    you_are = texts.YOU_ARE if role.goal else common.YOU_ARE  # a role with a goal of its own may be on any side
    seen.notes = [you_are.format(role=role.name, side=texts.side(wolf=player.wolf, in_pack=role.in_pack))]
    seen.notes += [role.text, common.GOAL.format(goal=goal)]
    if player.wolf:
        _add_pack(seen, game, player, roster)
    if player.lover:
        seen.notes.append(texts.YOUR_LOVER.format(who=roster.label(player.lover)))
    if game.dark and player.alive and (news := night.news(game, player)):
        seen.notes.append(news)
    seen.notes += _memory(game, player, roster)
    seen.notes += [skill.when_gained for skill in _gained(player)]
    own_orders = [order for order in game.night.orders if order.seat == player.seat]
    seen.notes += [texts.TAKEN.format(order=night.worded(order, roster)) for order in own_orders]
    if player.seat in voting.standing(game):
        seen.notes.append(texts.own_ballot(game.ballots[player.seat].target, roster))


def _add_pack(seen: View, game: Game, wolf: Player, roster: Roster) -> None:
    strangers = wolf.card.in_pack and not wolf.mates
    if strangers:
        seen.notes.append(texts.PACK_NOT_MET)
    elif wolf.mates:
        seen.notes.append(pack.mates_line(game, wolf, roster))
    if not wolf.alive:
        return
    company = pack.company(game, wolf)
    if not concession.why_barred(game):
        conceded = [seat for seat in game.day.conceded if seat in (wolf.seat, *company)]
        seen.notes.append(texts.HAVE_CONCEDED.format(who=roster.labels(conceded)) if conceded else texts.MAY_CONCEDE)
    if game.dark:
        choices = pack.choices_seen_by(game, wolf)
        seen.rows[wolf.seat - 1].facts["choices"] = choices
        seen.notes += [
            texts.choice(seat, target, roster) if wolf.card.in_pack else texts.own_choice(target, roster)
            for seat, target in choices.items()
        ]
    if not wolf.card.in_pack:
        seen.no_team = texts.LONE_WOLVES_CANNOT_TALK
    elif strangers or not game.dark:
        seen.no_team = texts.TALK_ONCE_MET if strangers else texts.TALK_AT_NIGHT
    else:
        seen.team = company
        seen.channel = texts.PACK if len(wolf.mates) > 1 else ""


def _memory(game: Game, player: Player, roster: Roster) -> list[str]:
    """What the game so far has left a player with."""
    role = cast.role_of(player)
    lines = list(role.notes(game, player, roster)) if role.notes else []
    for skill in cast.skills_of(player):
        uses = [use for use in player.uses_of(skill.key) if use.targets]
        if not isinstance(skill, NightSkill) or not uses:
            continue
        if skill.answer:
            lines += dict.fromkeys(skill.wording(use, roster) for use in uses)
        elif skill.reminder:
            lines.append(skill.reminder.format(action=skill.called, who=night.named(uses[-1], roster)))
    return lines


def _gained(player: Player) -> list[Skill]:
    """The skills beyond their role's own that a player can still use."""
    return [SKILLS[key] for key in player.gained if not cast.is_spent(player, SKILLS[key])]


# The judge's


def _add_everything(seen: View, game: Game, roster: Roster) -> None:
    for row, player in zip(seen.rows, game.players, strict=True):
        row.role = player.role
        row.side = player.side.value
        row.facts |= {
            "learned": _learned(player, roster),
            "lover": roster.name(player.lover) if player.lover else None,
        }
        row.tags += _secret_tags(game, player)
        gained = [texts.HAS_GAINED.format(verb=skill.verb.name, hint=skill.hint) for skill in _gained(player)]
        # A card speaks to its holder, and these lines speak of them.
        lines = [line.removeprefix(texts.YOU) for line in _memory(game, player, roster)] + gained
        seen.notes += [story.with_role(game, player.seat, roster) + line for line in lines]
    seen.facts["growl"] = game.growls[-1].heard if game.growls else None
    if game.spares:
        seen.notes.insert(0, texts.SPARES.format(cards="、".join(card.role for card in game.spares)))
    seen.owing = [leaver.seat for leaver in game.parting]
    if game.dark:
        seen.unsettled = night.account(game, roster)
        seen.notes += seen.unsettled
    if game.phase is Phase.NOMINATION and game.race.ran:
        seen.notes.append(texts.HAVE_RUN.format(who=roster.labels(sorted(game.race.ran))))
    seen.notes += [texts.UNTOLD.format(line=line) for line in exits.explained(game, game.night.fates, roster)]


def _secret_tags(game: Game, player: Player) -> list[str]:
    tags = []
    if player.former:
        tags.append(texts.TAG_WAS.format(role=player.former.role))
    if player.lover:
        tags.append(texts.TAG_LOVER.format(seat=player.lover))
    if player.alive and game.phase is not Phase.OVER:
        passing = {
            texts.TAG_HIDDEN: player.card.hidden,
            texts.TAG_BLOCKED: game.dark and player.seat in game.night.blocked,
            texts.TAG_REFLECTED: player.reflected,
            texts.TAG_CURSED: player.seat == game.day.cursed,
            texts.TAG_CONCEDED: player.seat in game.day.conceded,
        }
        tags += [tag for tag, holds in passing.items() if holds]
    return tags
