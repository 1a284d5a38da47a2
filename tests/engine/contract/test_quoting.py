from faguan_engine.contract import quote
from faguan_engine.outbox.letter import split


def test_a_long_post_is_cut_once_and_every_message_is_signed():
    post = "".join(chr(0x4E00 + number) for number in range(2500))
    messages = split(quote(post, "25号 梅底鱼"))
    assert len(messages) == 3
    assert "".join(message.removeprefix("25号 梅底鱼｜") for message in messages) == post
