"""What the engine says of a computer player's messages."""

GAME_IS_OVER = "现在没有对局，电脑不能出招。"
NOT_ONLY_TALK = "电脑的发言里不能带指令。"
SAYS = "{who}：{text}"
