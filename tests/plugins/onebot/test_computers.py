"""One person among computers, against the real process."""

from random import Random

from faguan_engine.views.scene import Scene
from tests.support.advice import advice


async def test_one_person_and_eight_computers_finish_a_game_with_pacing_on_and_a_restart(venue):
    club = await venue(FAGUAN_SEND_INTERVAL="0.05")
    (me,) = club.recruit(1)
    await club.say(me, "/来一局 9人")
    await club.say(me, "补位")
    restarted = False
    while (game := await club.running()).live:
        moment = game.play.phases
        if game.play.phase == "late_night" and not restarted:
            restarted = True
            await club.quiet()
            club.bot.kill()
            await club.bot.start()
            await club.qq.connect(club.bot.port)
        scene = Scene(game, game.clock.last_step)
        if scene.speaker == 1:
            await club.say(me, "我是好人，先听听大家的")
        for move in advice(scene, 1, Random(moment)):
            await (club.whisper if move.private else club.say)(me, move.text)
        game = await club.game()
        if game.live and game.play.phases == moment:
            await club.say(me, "/下一阶段")
    await club.qq.expect(club.group, "获胜", since=0)

    state = await club.state()
    assert restarted and state["winner"] and sum(player["computer"] for player in state["players"]) == 8
    assert "号 电脑" in club.qq.heard(club.group)
    assert {sent.to for sent in club.qq.sent} == {club.group, me}
    await club.assert_export_replays()
