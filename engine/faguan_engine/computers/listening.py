"""Shows the computers what has been said, and notes which of them a person wants an answer from."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from faguan_engine.computers.memory import Minds
from faguan_engine.computers.sight import SceneSight
from faguan_engine.contract import Computer, Post
from faguan_engine.model.agenda import Overheard
from faguan_engine.model.effects import Kind, Record
from faguan_engine.model.snapshot import Checkpoint
from faguan_engine.views.scene import Scene

_POSTS_AT_ONCE = 4
_POSTS_CAUGHT_UP = 2000
_MOST_ANSWERS = 3  # to one post


def posts_in(records: Sequence[Record]) -> list[Post]:
    """What players said in the group. The version's own notes on them have no title."""
    posts = (record for record in records if record.kind is Kind.POST and record.title)
    return [Post(int(record.key), record.lines[0], private=False, meaning=record.meaning) for record in posts]


def _watch(computer: Computer[Any, Any], common: object, scene: Scene, posts: Sequence[Post]) -> Iterator[None]:
    sight = SceneSight(scene)
    for start in range(0, len(posts) or 1, _POSTS_AT_ONCE):
        sight.heard = posts[start : start + _POSTS_AT_ONCE]
        computer.watch(common, sight)
        yield None


def catch_up(computer: Computer[Any, Any], common: object, scene: Scene, history: Sequence[Record]) -> Iterator[None]:
    """Show computers that sit down in mid-game each phase as it closed, with its talk, and then the present one."""
    game = scene.game
    to_skip = len(posts_in(history)) - _POSTS_CAUGHT_UP
    posts: list[Post] = []
    for record in history:
        if record.kind is Kind.POST and record.title:
            to_skip -= 1
            if to_skip < 0:
                posts += posts_in([record])
        elif record.kind is Kind.CHECKPOINT and record.lines and int(record.key) in game.desk.checkpoints:
            then = msgspec.json.decode(record.lines[0], type=Checkpoint).play
            yield from _watch(computer, common, Scene(replace(game, play=then), record.at), posts)
            posts = []
    yield from _watch(computer, common, scene, posts)


def listen(computer: Computer[Any, Any], minds: Minds[Any], scene: Scene, heard: Sequence[Overheard]) -> Iterator[None]:
    public = [each for each in heard if not each.hearers]
    yield from _watch(computer, minds.common, scene, [each.post for each in public])
    for each in heard:
        for seat in set(each.hearers).intersection(scene.computers):
            minds.team_talk.setdefault(seat, []).append(each.post)
    for each in public:
        if each.post.seat in scene.people and not scene.play.dark:
            _note_questions(computer, minds, scene, each)
            yield None


def _note_questions(computer: Computer[Any, Any], minds: Minds[Any], scene: Scene, heard: Overheard) -> None:
    post = heard.post
    phase_number = heard.turn[0]
    minds.questioned = [question for question in minds.questioned if question[2] == phase_number]
    addressed = dict.fromkeys(computer.addressees(minds.common, SceneSight(scene), post))
    for seat in [seat for seat in addressed if seat in scene.computers][:_MOST_ANSWERS]:
        question = (seat, post.seat, *heard.turn)
        if question not in minds.questioned:
            minds.questioned.append(question)
            minds.questions.append((seat, post))
