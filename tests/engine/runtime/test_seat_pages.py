"""What a seat page costs a paced account, and what the wait for a night's prompts tells."""

from tests.support.world import World


def night_with_a_page_for(role):
    """How long the second night's clock waits, and the private messages to the page's holder."""
    with World(interval=2) as world:
        world.runtime.pages.claim_code = lambda code, group, sender: "digest"
        table = world.table().deal("2.0 配置=杀手2,警察2,平民5", 9)
        holder = table.holders(role)[0]
        table.say(holder, "/入座 ABCDEF")
        table.say(holder, "/确认")
        since = world.time
        table.next_phase()
        world.wait(60)
        began = world.time
        table.next_phase()
        assert table.phase == "night"
        return round(world.time - began), world.to(holder, since)


def test_a_page_costs_no_private_send_and_the_wait_does_not_tell_its_holders_role():
    wait, sent = night_with_a_page_for("杀手")
    assert not sent
    assert night_with_a_page_for("平民") == (wait, [])
