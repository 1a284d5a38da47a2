"""Answers a question in a line or two, from the asker's own view. In the group that is the public one."""

from collections.abc import Iterable, Sequence
from typing import Any

from faguan_engine.acting import texts
from faguan_engine.commands.catalog import Who, commands
from faguan_engine.commands.play import texts as play_texts
from faguan_engine.contract import By, Length, Onlooker, Options, Row, Seat, Verb, Version
from faguan_engine.game import house_rules, rollcall
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.effects import Kind
from faguan_engine.reading import cues, options, passages, questions
from faguan_engine.reading.meaning import Question, Topic
from faguan_engine.views import texts as views_texts
from faguan_engine.views import wording

LONGEST = 190


def answer(step: Step, question: Question) -> str:
    if question.topic is Topic.HOW_TO:
        text = _how_to(step, question) or _rule(step, question)
    elif question.topic is Topic.RULE:
        text = wording.lines(_if_they_are_out(step, question), _rule(step, question))
    elif step.playing:
        text = _in_play(step, question)
    else:
        text = _in_signup(step, question)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def _if_they_are_out(step: Step, question: Question) -> str:
    """The rule on ballots alone would read as a yes to `我还能投票吗`."""
    asks_it = step.from_a_player and not step.in_masked_group and cues.MAY_I_STILL.search(question.text)
    return texts.YOU_ARE_OUT if asks_it and not step.turn.is_in(step.seat) else ""


def _in_play(step: Step, question: Question) -> str:
    turn = step.turn
    view = turn.view(Onlooker.PUBLIC)
    living = [row.seat for row in view.rows if row.alive]
    match question.topic:
        case Topic.SPEAKER:
            return _speaker(step) or _now(step)
        case Topic.TITLE:
            return _holders(step, question, view.rows)
        case Topic.LIVING:
            return play_texts.LIVING.format(count=len(living), names=_listed(step, living))
        case Topic.OUT if step.private and step.seat and any(offer.about for offer in turn.offers(step.seat)):
            return _own(step, question)  # whoever could save someone means who is dying
        case Topic.OUT:
            out = _out(step, [row for row in view.rows if not row.alive])
            return wording.lines(out, texts.NO_CAUSES if cues.HOW_SOMEONE_LEFT.search(question.text) else "")
        case Topic.DECK:
            deck = texts.SEATS.format(version=turn.version.name, count=len(view.rows)) + _deck(turn.deck)
            if cues.WHAT_IS_LEFT.search(question.text):
                return wording.lines(texts.NOT_WHO_IS_LEFT, deck)
            return wording.lines(deck, turn.version.preview(turn.deck, turn.options)[:1])
        case Topic.BALLOTS:
            return _ballots(step, view.ballots)
        case Topic.AWAITED if view.waiting:
            return game_texts.WAITING.format(names=_listed(step, view.waiting))
        case Topic.AWAITED:
            return wording.lines(_now(step), _speaker(step), view.notes)
        case Topic.SEAT:
            return _seat(step, question, living)
        case Topic.ROLE | Topic.CHECKS | Topic.NOTES:
            return _own(step, question)
        case Topic.TO_DO:
            return wording.lines(_now(step), _speaker(step), _to_do(step))
    return wording.lines(_now(step), _speaker(step))


def _listed(step: Step, seats: Sequence[Seat]) -> str:
    """The seats with their players' names, or as bare numbers if that would be too long."""
    labels = step.turn.roster.labels(seats)
    return labels if len(labels) < LONGEST - 20 else wording.seat_numbers(seats)


def _now(step: Step) -> str:
    return views_texts.REMINDER.format(title=step.turn.play.title, deadline=step.turn.deadline_text())


def _speaker(step: Step) -> str:
    turn = step.turn
    if not turn.speaker:
        return ""
    told = texts.SPEAKING.format(who=turn.roster.label(turn.speaker))
    if turn.next_speakers:
        told += texts.NEXT_SPEAKER.format(first=turn.roster.label(turn.next_speakers[0]))
    if later := turn.next_speakers[1:]:
        told += texts.THEN_SPEAK.format(seats=wording.seat_numbers(later))
    return told


def _holders(step: Step, question: Question, rows: Sequence[Row]) -> str:
    """Those whose public tag the question names, or comes nearest to: 警长 for 警徽."""
    tags = dict.fromkeys(tag for row in rows for tag in row.tags)
    asked = passages.nearest(question.text, tags)
    mayor = next((row for row in rows if row.facts.get("mayor") and row.tags), None)
    asked = asked or (mayor.tags[0] if mayor else "")
    if not asked:
        return texts.NO_HOLDER + _now(step)
    return texts.HOLDERS.format(tag=asked, who=_listed(step, [row.seat for row in rows if asked in row.tags]))


def _out(step: Step, rows: Sequence[Row]) -> str:
    names = "、".join(step.turn.roster.label(row.seat) + (f"（{row.shown}）" if row.shown else "") for row in rows)
    return play_texts.FALLEN.format(names=names) if rows else texts.NOBODY_IS_OUT


def _deck(roles: Sequence[str]) -> str:
    return game_texts.DECK.format(deck=options.deck_text(roles))


def _ballots(step: Step, open_vote: Sequence[str]) -> str:
    filed = [] if open_vote else step.recorded(Kind.VOTE)
    if not open_vote and not filed:
        return play_texts.NO_VOTE_YET
    text = wording.lines(open_vote or (f"【{filed[-1].title}】", *filed[-1].lines))
    return text if len(text) <= LONGEST else text[: LONGEST - len(texts.ALL_BALLOTS)] + texts.ALL_BALLOTS


def _seat(step: Step, question: Question, living: Iterable[Seat]) -> str:
    if not question.seat and step.in_masked_group:
        return texts.ASK_IN_PRIVATE
    seat = question.seat or step.seat
    if not seat:
        return play_texts.NOT_A_PLAYER
    label = step.turn.roster.label(seat)
    told = texts.IS_IN if seat in living else texts.IS_OUT
    return told.format(who=label if question.seat else texts.YOU_ARE.format(who=label))


def _own(step: Step, question: Question) -> str:
    if not step.private:
        return texts.ASK_IN_PRIVATE
    if not step.seat:
        return play_texts.NOT_A_PLAYER
    turn = step.turn
    view = turn.view(step.seat)
    if question.topic is Topic.ROLE:
        return passages.as_many_as_fit([texts.YOUR_SEAT.format(who=turn.roster.label(step.seat)), *view.notes], LONGEST)
    learned = view.rows[step.seat - 1].facts.get("learned")
    if question.topic is Topic.CHECKS and isinstance(learned, dict):
        results = [
            texts.CHECK.format(who=turn.roster.label(turn.roster.names.index(name) + 1), answer=told)
            for name, told in learned.items()
        ]
        return texts.CHECKS.format(results="；".join(results)) if results else texts.NO_CHECKS
    # The first notes are the role card, and the later ones what has happened since.
    notes = view.notes[::-1]
    asks_who = question.topic is Topic.CHECKS or cues.ASKS_WHO.search(question.text)
    if asks_who:
        notes = [note for note in notes if any(turn.roster.label(seat) in note for seat in turn.roster.seats)]
    unasked = passages.as_many_as_fit(notes, LONGEST) if asks_who else ""
    return passages.best_lines(question.text, notes, LONGEST) or unasked or texts.NOTHING_KNOWN


def _to_do(step: Step) -> str:
    """What the player can send now. Asked in the group, it leaves out whatever is secret."""
    if not step.from_a_player:
        return ""
    offers = [
        offer
        for offer in wording.suggested(step.turn, step.seat)
        if step.private or not (offer.private or wording.verb_of(step.turn, offer).secret)
    ]
    patterns = "、".join(wording.pattern(step.turn, offer) for offer in offers)
    if patterns:
        return texts.YOU_MAY.format(commands=patterns)
    if step.private:
        return texts.JUST_WAIT
    return texts.ACT_IN_PRIVATE if step.turn.play.dark else ""


def _in_signup(step: Step, question: Question) -> str:
    game = step.game
    turn = step.turn
    sizes = rollcall.sizes(game)
    count = len(game.players)
    if question.topic is Topic.DECK:
        size = sizes[-1] if not rollcall.is_open_ended(game) and not game.policy.formal else max(count, sizes[0])
        roles = options.own_deck(turn.version, game.options) or turn.version.deck(size)
        return texts.PLAYING.format(version=game.version) + _deck(roles)
    if question.topic is Topic.SEAT and game.known_seat(step.sender) and not question.seat:
        return texts.YOUR_SEAT.format(who=turn.roster.label(step.seat)) + texts.NOT_DEALT_YET
    if question.topic in (Topic.ROLE, Topic.CHECKS, Topic.NOTES):
        return texts.NOT_DEALT_YET
    needed = sizes[0] if rollcall.is_open_ended(game) or game.policy.formal else sizes[-1]
    lacking = (
        texts.LACKING.format(count=count, more=needed - count) if count < needed else texts.ENOUGH.format(count=count)
    )
    names = (
        ""
        if game.policy.secret_signup or not count
        else play_texts.LISTED.format(names=_listed(step, turn.roster.seats))
    )
    return wording.lines(lacking, names)


def _how_to(step: Step, question: Question) -> str:
    version = step.turn.version if step.room.live else _versions()[0]
    own = [verb for verb in version.verbs if verb.by is By.PLAYER]
    shared = [each.verb for each in commands().values() if each.who in (Who.ANYONE, Who.PLAYER)]
    return passages.as_many_as_fit(map(_usage, questions.verbs_asked_about(question.text, [*own, *shared])), LONGEST)


def _usage(verb: Verb) -> str:
    return texts.HOW_TO.format(usage=verb.example or wording.usage(verb), help=verb.help)


def _versions() -> list[Version[Any]]:
    """The usual one first."""
    return sorted(registry.versions(), key=lambda version: not version.casual_name)


def _rule(step: Step, question: Question) -> str:
    """The passage of the rules that best answers a question. Between games the usual version is searched first."""
    live = step.room.live
    versions = [step.turn.version] if live else _versions()
    for version in versions:
        values = step.turn.options if live else Options(house_rules.in_force(step.group, version))
        if found := passages.best_passage(
            question.text, _pages(step, version, values), LONGEST, _own_role(step, question)
        ):
            return found
    return texts.NO_SUCH_RULE


def _own_role(step: Step, question: Question) -> str:
    """The asker's role, if a private question names no role and so is most likely about theirs."""
    if not (step.private and step.from_a_player) or any(role in question.text for role in step.turn.version.roles):
        return ""
    return step.turn.view(step.seat).rows[step.seat - 1].role or ""


def _pages(step: Step, version: Version[Any], values: Options) -> list[passages.Page]:
    """What there is to read on a version, with what bears on this table first."""
    deck = step.turn.deck if step.playing else version.deck(version.usual_players or version.players[0])
    absent = {*version.roles, *version.role_aliases, *version.boards, *version.board_aliases} - set(deck)
    pages = [passages.Page("", line, at_hand=True) for line in version.preview(deck, values)] if step.playing else []
    topics = version.topics(values)
    pages += [passages.Page(word, text, at_hand=word not in absent) for word, text in topics.items()]
    overview = version.describe(values)
    pages += [page for page in passages.labelled_lines(overview) if page.title not in topics]
    pages.append(passages.Page(version.name, overview, at_hand=True, is_overview=True))
    size = texts.HEADCOUNT.format(version=version.name, least=version.players[0], most=version.players[-1])
    lengths = [each for each in options.known(version).values() if isinstance(each, Length)]
    settings = [texts.LENGTH.format(what=each.help, value=values[each.name]) for each in lengths]
    pages += [passages.Page("", line, at_hand=True) for line in (size, *settings)]
    pages += [passages.Page(texts.HOW + verb.name, _usage(verb), at_hand=False) for verb in version.verbs]
    return pages
