"""The reader works from verbs and offers, so each kind of sentence holds for every verb of every version."""

import pytest

from faguan_engine.contract import By, Offer, Roster
from faguan_engine.model import registry
from faguan_engine.model.wishes import Wish
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.loose import Line

AIMED = {
    verb.name: verb
    for version in registry.versions()
    for verb in version.verbs
    if verb.by is By.PLAYER and not verb.prose and verb.args.startswith("目标") and "|" not in verb.args
}
MEANT = (
    "法官你好，我要{}3号，谢谢",
    "想了想，还是{}三号吧",
    "丙今天话太多，{}他",
    "{0}4，不对，{0}3",
    "不{0}4了，{0}3",
    "那就{}一下丙",
)
NOT_MEANT = (
    *("别{}3", "{}3？", "要不要{}3", "{}3还是4", "{}3的话就输了", "如果他跳，就{}3", "乙说{}3", "你{}3吧", "明天{}3"),
    *("昨天{}了3", "我不想{}3", "{}3，算了", "{}3没用", "{}3的都是狼", "为什么{}3", "“{}3”", "4号{}3", "我差点{}3"),
)


def read(name, template, *, public):
    choice = Choice(AIMED[name], Offer(name, (2, 3, 4), least=1, most=1))
    speaker = Speaker(roster=Roster("甲乙丙丁"), seat=1, casual=True, public=public)
    return Line(template.format(name), [choice], speaker).orders()


@pytest.mark.parametrize("name", AIMED)
def test_a_sentence_gives_any_order(name):
    for template in MEANT:
        found = read(name, template, public=False)
        assert found and found.sure and found.wishes == (Wish(name, (3,)),), template


@pytest.mark.parametrize("name", AIMED)
def test_a_question_a_denial_a_condition_or_a_report_gives_none(name):
    for template in NOT_MEANT:
        assert not read(name, template, public=True), template
        found = read(name, template, public=False)
        assert not (found and found.sure), template
