"""The judge's rulings."""

RULING = "法官裁定的出局"
CAUSE = "法官裁定"
LAPSED = "{who} 已离场，以他为目标的指令作废。"
LOVER_STILL_OUT = "{who} 的情侣 {lover} 仍在局外；要一起回来，请再改判一次。"
