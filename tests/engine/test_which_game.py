from types import SimpleNamespace

import pytest

from faguan_engine.runtime import private
from faguan_engine.runtime.heard import Heard

ORDER = Heard("1", "", "7", "/杀 3")


@pytest.mark.parametrize(
    ("waited", "text", "answer", "told"),
    [
        (599, "２", (ORDER, "600"), "哪一局"),
        (601, "2", (ORDER, ""), "「/杀 3」等得太久"),
        (86400, "/身份", None, "「/杀 3」没有选定对局"),
    ],
)
def test_an_order_that_waits_for_its_game_is_never_dropped_in_silence(monkeypatch, waited, text, answer, told):
    now, said = [0], []
    monkeypatch.setattr(private, "time", SimpleNamespace(monotonic=lambda: now[0]))
    post = SimpleNamespace(title=lambda bot, group: group, aside=lambda bot, group, to, text: said.append((to, text)))
    router = private.Router(SimpleNamespace(slots={}, post=post), None)

    router.ask(ORDER, ["500", "600"])
    now[0] = waited
    router.ask(Heard("1", "", "8", "/查 2"), ["500", "600"])
    assert router.answered(Heard("1", "", "7", text)) == answer
    assert told in [text for to, text in said if to == "7"][-1]
