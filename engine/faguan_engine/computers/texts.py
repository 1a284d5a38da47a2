"""How a computer player's speech is shown."""

SAYS = "{who}：{text}"
