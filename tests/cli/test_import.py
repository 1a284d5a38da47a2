"""`faguan import`, with files as Excel and WPS save them."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from faguan import configuration
from faguan.history import sheets, table
from faguan.main import main
from faguan_engine.contract import Total
from faguan_rules.league import history
from faguan_rules.league.history import Career

HEADER = "QQ,名字,金币,场次,胜场,勋章,4.0场次"
CLEAN = f"{HEADER}\n1234567891,老王,12345,40,20,高段,7\n10002,Tom Lee,-60,3,0,,\n"
CAREERS = [
    Career(
        "1234567891", "老王", {("金币", ""): 12345, ("场次", ""): 40, ("胜场", ""): 20, ("场次", "4.0"): 7}, ["高段"]
    ),
    Career("10002", "Tom Lee", {("金币", ""): -60, ("场次", ""): 3, ("胜场", ""): 0}),
]
ROWS = [HEADER.split(","), [1234567891, "老王", 12345, 40, 20, "高段", 7], ["10002", "Tom Lee", -60.0, "３", 0]]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in configuration.NAMES:
        monkeypatch.delenv(name, raising=False)


def saved(content, name="旧账.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def workbook(**named):
    book = openpyxl.Workbook()
    for name, rows in named.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("旧账.xlsx")
    return Path("旧账.xlsx")


@pytest.fixture
def faguan(capsys):
    def run(*words):
        code = main(list(map(str, words)))
        out, err = capsys.readouterr()
        return code, out + err

    return run


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.replace("\n", "\r\n").encode(name) for name in ("utf-8", "utf-8-sig", "gbk")),
        CLEAN.replace(",", "\t").replace("12345\t", "12,345\t").encode("utf-16"),
        CLEAN.replace("1234567891", "1.234567891E+09"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "血堂十年战绩,,,\n,,,\n\n" + CLEAN.replace("\n", "\n,,,\n") + "合计,,12285,43,20,,7\n",
        CLEAN.replace("12345,", '"12,345",').replace("40", "４０").replace("-60", "(60)").replace("高段", "高段勋章"),
        CLEAN.replace("1234567891", '="1234567891"').replace("10002", "'10002\t").replace("12345,", "12345.00,"),
        CLEAN.replace(HEADER, "QQ號,名字,金幣,場次,勝場,勳章,4.0場次"),
        "序号, 4.0隐 场次,勋章,胜场,总场次,金币,昵称,ｑｑ号\n1,7,高段,20,40,12345,老王,1234567891\n"
        "2,-,无,0,3,-60,Tom Lee,10002\n3,,,,,,,\n",
    ],
    ids=range(11),
)
def test_a_text_file_reads_the_same_however_it_was_saved(content):
    assert table.read(saved(content)).careers == CAREERS


def test_a_workbook_reads_the_same():
    assert table.read(workbook(说明=[["请看下一张"]], 战绩=[["十年战绩"], [], *ROWS])).careers == CAREERS
    with pytest.raises(sheets.BadFile, match="--sheet"):
        table.read(workbook(今年=ROWS, 去年=ROWS[:2]))
    assert table.read(Path("旧账.xlsx"), "去年").careers == CAREERS[:1]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("1234567891", "1.23E+09", "第 2 行，A 列「QQ」：QQ 号（老王）.*1.23E\\+09"),
        ("10002", "1234567891", "第 3 行，A 列.*第 2 行已经有了"),
        ("10002", "", "第 3 行，A 列.*空的"),
        ("10002", "小马", "第 3 行，A 列.*不是 QQ 号"),
        ("12345,", "12.345,", "第 2 行，C 列「金币」.*不是整数"),
        ("12345,", "12.000,", "第 2 行，C 列「金币」.*不是整数"),
        ("12345,", "12,345,", "第 2 行，H 列.*逗号"),
        ("12345,", "9" * 5000 + ",", "第 2 行，C 列.*太大"),
        ("-60,3", "-60,-3", "第 3 行，D 列「场次」.*负数"),
        ("3,0", "3,4", "第 3 行，E 列「胜场」.*还多"),
        ("胜场,勋章,4.0场次\n1234567891,老王,12345,40,20", "4.0胜场\n1234567891,老王,1,4,5\n", "第 2 行，E 列.*还多"),
        ("高段,7", "高段,41", "第 2 行，D 列「场次」.*还少"),
        ("高段", "九段", "第 2 行，F 列「勋章」.*九段"),
        ("4.0场次", "5.0场次", "第 1 行，G 列.*5.0"),
        ("4.0场次", "金币", "第 1 行，G 列.*C 列重复"),
        ("老王", '"老王', "第 2 行：引号"),
        ("QQ", "号码", "找不到表头"),
        (HEADER, "QQ," + "金币," * 30_000, "还有 178 处"),
        (CLEAN, HEADER, "没有任何记录"),
        (CLEAN, "QQ\n" + "\n".join(map(str, range(10_000, 20_001))), "超过 10000 行"),
    ],
    ids=range(20),
)
def test_a_fault_is_named_by_row_and_column(old, new, named):
    with pytest.raises(sheets.BadFile, match=named):
        table.read(saved(CLEAN.replace(old, new, 1)))


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ([1.23e9, "老王"], "老王.*1.23E\\+09"),
        ([10001, "甲", "=1+1"], "公式"),
        ([10001, "甲", date(2020, 3, 1)], "不是整数"),
    ],
)
def test_what_excel_has_spoilt_is_refused(row, named):
    with pytest.raises(sheets.BadFile, match=named):
        table.read(workbook(战绩=[ROWS[0], row]))


def test_a_short_number_that_excel_has_rounded_is_refused():
    book = openpyxl.load_workbook(workbook(战绩=[ROWS[0], [1.23e8, "老王"]]))
    book["战绩"]["A2"].number_format = "0.00E+00"
    book.save("旧账.xlsx")
    with pytest.raises(sheets.BadFile, match=r"老王.*1.23E\+08"):
        table.read(Path("旧账.xlsx"))


def test_cells_beside_the_table_are_left_out_and_named():
    book = openpyxl.load_workbook(workbook(战绩=[["QQ", "威望", "金币"], [10001, 12, 345], [10002, 1, 200, "退群了"]]))
    book["战绩"]["F2"].number_format = "@"  # an empty cell that is saved for its style
    book.save("旧账.xlsx")
    read = table.read(Path("旧账.xlsx"))
    assert [career.amounts["金币", ""] for career in read.careers] == [345, 200]
    assert read.skipped_columns == ["没有列名的 D 列"]


@pytest.mark.parametrize("content", [b"\xd0\xcf\x11\xe0\xa1\xb1", b"PK\x03\x04junk", b"\x89PNG\0\0\0\0\xff"])
def test_another_kind_of_file_is_told_what_to_be_saved_as(faguan, content):
    code, said = faguan("import", "--group", 500, saved(content))
    assert code == 2 and "另存为" in said and not Path("data").exists()


def test_medals_follow_the_imported_games_and_those_played_here():
    def medals(career, *here):
        return [entry.detail for entry in history.entries([career], here, 0) if entry.kind == "勋章"]

    seven = Career("1", "甲", {("场次", ""): 7})
    assert medals(seven) == [] and medals(seven, Total("1", "场次", 1, "4.0")) == ["初段"]
    assert medals(seven, Total("1", "场次", 1, "标准狼人杀")) == []
    everything = {("场次", version): 5 for version in ("1.0", "2.0", "3.0", "4.0", "7.0", "狼人", "三国")}
    assert medals(Career("1", "甲", everything | {("胜场", ""): 16})) == ["初段", "中段", "高段"]


def dump():
    with closing(sqlite3.connect("data/faguan.db")) as database:
        return list(database.iterdump())


def test_it_shows_its_changes_and_is_all_or_nothing(faguan):
    code, said = faguan("import", "--group", 500, saved(CLEAN), "--dry-run")
    assert code == 0 and "新增 1234567891 老王：金币 12345" in said and not Path("data").exists()
    assert faguan("import", "--group", 500, saved(CLEAN))[0] == 0
    before = dump()
    assert "不变 2" in faguan("import", "--group", 500, saved(CLEAN))[1]
    assert "金币 12345 → 7" in faguan("import", "--group", 500, saved(CLEAN.replace("12345,", "7,")), "--dry-run")[1]
    code, said = faguan("import", "--group", 500, saved(CLEAN.replace("12345,", "7,") + "10003,丙,很多\n"))
    assert code == 2 and "第 4 行，C 列" in said and dump() == before
    assert "老王,金币,12345" in faguan("ledger", "--group", 500)[1]
    assert "撤掉 2" in faguan("import", "--group", 500, "--clear")[1] and faguan("ledger", "--group", 500)[0] == 1


@pytest.mark.parametrize("name", ["模板.xlsx", "模板.csv"])
def test_the_template_has_only_known_columns_and_overwrites_nothing(faguan, name):
    assert faguan("import", "--template", name)[0] == 0 and faguan("import", "--template", name)[0] == 2
    if name.endswith("csv"):
        Path(name).write_bytes(Path(name).read_bytes() + b"qq:ABC123\r\n")
    else:
        book = openpyxl.load_workbook(name)
        book.active.append(["qq:ABC123"])
        book.save(name)
    assert table.read(Path(name)) == table.Table([Career("qq:ABC123", "")])


async def test_a_running_bot_knows_the_history_at_once_and_a_second_import_replaces_it(venue, database_url):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    veteran, novice = club.recruit(6)[:2]

    async def bring(*rows):
        file = await asyncio.to_thread(saved, "\n".join([HEADER, *rows]))
        assert (await club.bot.cli("import", "--group", "500", str(file.resolve()))).returncode == 0

    await bring(f"{veteran},老王,9000,40,20,高段,7", f"{novice},小李,5,7,1,,", "10003,走了的人,1,1,1,,")
    record = await club.ask(veteran, "/战绩")
    assert "40 场 20 胜" in record and "金币 9000" in record and "勋章：高段" in record and "还差" not in record
    assert "老王 获得法官勋章" in await club.ask(club.judge, "/授勋 老王", private=False)
    await club.deal("1.0", 6)
    await club.play_out()
    await club.qq.expect(club.group, "群友2君 获得初段勋章")
    await bring(f"{veteran},老王,100000,50,20,高段,7")
    assert "51 场" in await club.ask(veteran, "/战绩") and "】1 场" in await club.ask(novice, "/战绩")
    richest = await club.ask(novice, "/排行 金币", private=False)
    assert "1. 群友1君 100" in richest and "走了的人" not in richest
    assert "/51" not in await club.ask(novice, "/排行 本月", private=False)
