"""The versions as the ledger names them, and which games the league pays for."""

from faguan_engine.contract import Books

XUETANG = ("1.0", "2.0", "3.0", "4.0", "7.0", "狼人", "三国")
UNPAID = ("标准狼人杀",)  # counted, but for no gold and towards no medal
ALL = (*XUETANG, *UNPAID)

ALIASES = {"4.0隐": "4.0", "三国15": "三国", "三国18": "三国", "三国杀": "三国", "狼人杀": "狼人", "标准": "标准狼人杀"}


def pays(books: Books) -> bool:
    return bool(books.ranked_as) and books.ranked_as not in UNPAID and not books.options.casual
