from faguan_engine.game.context import Step
from faguan_engine.game.savepoint import Savepoint
from faguan_engine.model.inputs import Said
from tests.support.chat import Chat

NIGHT = "版本 2.0\n身份 杀手 甲\n身份 警察 乙\n身份 平民 丙 丁 戊\n甲 私: /杀 3"


def test_a_roll_back_leaves_nothing_of_a_whole_phase_change():
    chat = Chat(NIGHT)
    step = Step(chat.sandbox.room, Said(chat.performance.now, "甲", "", private=True), chat.sandbox)
    turn, play = step.turn, step.turn.play
    step.reply("kept")
    turn.dice.random()
    point = Savepoint(step)
    roll = turn.dice.random()
    turn.version.expire(turn.state, "phase", turn)
    turn.set_timer("other", 5)
    step.checkpoint(play, 0)
    assert play.phase == "day"

    point.roll_back()

    assert turn.dice.random() == roll
    assert step.turn is turn and step.game.play is play and not turn.opened
    turn.save()
    play.draws -= 1
    outcome = step.outcome()
    assert outcome.room is chat.sandbox.room
    assert [notice.text for notice in outcome.notices] == ["kept"] and not outcome.records
