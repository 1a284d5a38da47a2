from hypothesis import given
from hypothesis import strategies as st

from faguan_engine.commands import lexicons
from faguan_engine.model.wishes import Wish
from faguan_engine.reading import exact
from faguan_engine.reading.reader import Call

texts = st.lists(st.sampled_from(["/", "／", "\\", "\n", "刀 3", "/刀 3", "/不救", "话", " "])).map("".join)


@given(talk=texts.filter(str.strip), to_the_team=texts.map(str.strip))
def test_whatever_the_talk_holds_it_reads_back_as_talk(talk, to_the_team):
    lexicon = lexicons.of_version("标准狼人杀")
    confer = Call(lexicon.verbs["密谈"], to_the_team)
    written = exact.written(talk, [Wish("毒", (3,)), Wish("救", declined=True), confer])
    assert exact.read(written, lexicon) == (talk, [Call(lexicon.verbs["毒"], "3号"), Wish("救", declined=True), confer])
