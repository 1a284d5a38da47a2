"""`faguan import`, with files as Excel and WPS save them."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from faguan import configuration
from faguan.history import table
from faguan.history.rows import BadFile
from faguan.main import main
from faguan_engine.contract import Total
from faguan_engine.store import imports
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location
from faguan_engine.store.writer import Writer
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
        "2,,无,0,3,-60,Tom Lee,10002\n3,,,,,,,\n",
    ],
    ids=range(11),
)
def test_a_text_file_reads_the_same_however_it_was_saved(content):
    assert table.read(saved(content)).careers == CAREERS


def test_a_workbook_reads_the_same():
    assert table.read(workbook(说明=[["请看下一张"]], 战绩=[["十年战绩"], [], *ROWS])).careers == CAREERS
    with pytest.raises(BadFile, match="--sheet"):
        table.read(workbook(今年=ROWS, 去年=ROWS[:2]))
    assert table.read(Path("旧账.xlsx"), "去年").careers == CAREERS[:1]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("1234567891", "1.23E+09", "第 2 行，A 列「QQ」：QQ 号（老王）.*1.23E\\+09"),
        ("10002", "1234567891", "第 3 行，A 列.*第 2 行已经有了"),
        ("1234567891,老王,12345,40,20,高段,7", ",老王,,,,高段勋章,", "第 2 行，A 列.*空的"),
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
    ids=range(21),
)
def test_a_fault_is_named_by_row_and_column(old, new, named):
    with pytest.raises(BadFile, match=named):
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
    with pytest.raises(BadFile, match=named):
        table.read(workbook(战绩=[ROWS[0], row]))


def test_a_short_number_that_excel_has_rounded_is_refused():
    book = openpyxl.load_workbook(workbook(战绩=[ROWS[0], [1.23e8, "老王"]]))
    book["战绩"]["A2"].number_format = "0.00E+00"
    book.save("旧账.xlsx")
    with pytest.raises(BadFile, match=r"老王.*1.23E\+08"):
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

    async def bring(*rows, options=()):
        file = await asyncio.to_thread(saved, "\n".join([HEADER, *rows]))
        assert (await club.bot.cli("import", "--group", "500", str(file.resolve()), *options)).returncode == 0

    await bring(f"{veteran},老王,9000,40,20,高段,7", f"{novice},小李,5,7,1,,", "10003,走了的人,1,1,1,,")
    record = await club.ask(veteran, "/战绩")
    assert "40 场 20 胜" in record and "金币 9000" in record and "勋章：高段" in record and "还差" not in record
    assert "老王 获得法官勋章" in await club.ask(club.judge, "/授勋 老王", private=False)
    await club.deal("1.0", 6)
    await club.play_out()
    await club.qq.expect(club.group, "群友2君 获得初段勋章")
    await bring(f"{veteran},老王,100000,50,20,高段,7", options=["--replace"])
    assert "51 场" in await club.ask(veteran, "/战绩") and "】1 场" in await club.ask(novice, "/战绩")
    richest = await club.ask(novice, "/排行 金币", private=False)
    assert "1. 群友1君 100" in richest and "走了的人" not in richest
    assert "/51" not in await club.ask(novice, "/排行 本月", private=False)


def imported():
    """The imported figures, from the running totals."""
    with closing(sqlite3.connect("data/faguan.db")) as database:
        rows = database.execute("SELECT account, version || kind || detail, amount FROM faguan_totals WHERE span = 0")
        return {f"{account} {title}": amount for account, title, amount in rows if amount}


@pytest.mark.parametrize(
    ("second", "changed"),
    [
        ("QQ,金币\n10003,5", {"10003 金币": 5}),
        ("QQ,名字\n10002,新名字", {}),
        ("QQ,钱财\n10002,1\n1234567891,1", {}),
        ("QQ,金币,场次,勋章\n1234567891,7,,", {"1234567891 金币": 7}),
        ("QQ,金币,威望\n10002,0,-", {"10002 金币": 0}),
        ("QQ,4.0场次\n1234567891,10", {"1234567891 4.0场次": 10, "1234567891 场次": 30}),
    ],
)
def test_a_second_import_changes_only_the_cells_that_it_gives(faguan, second, changed):
    faguan("import", "--group", 500, saved(CLEAN))
    before = imported()
    assert faguan("import", "--group", 500, saved(second))[0] == 0
    assert imported() == {title: amount for title, amount in (before | changed).items() if amount}
    assert ("新名字" in faguan("ledger", "--group", 500)[1]) == ("新名字" in second)


def test_a_second_import_has_to_agree_with_what_it_leaves(faguan):
    faguan("import", "--group", 500, saved(CLEAN))
    code, said = faguan("import", "--group", 500, saved("QQ,胜场\n10002,4"))
    assert code == 2 and "第 2 行，B 列「胜场」：胜场（4）比场次（3）还多" in said


def test_replace_drops_the_others_after_a_backup(faguan):
    faguan("import", "--group", 500, saved(CLEAN))
    before = imported()
    assert faguan("import", "--group", 500, saved("QQ,钱财\n10002,5"), "--replace")[0] == 2
    code, said = faguan("import", "--group", 500, saved("QQ,金币\n10002,5"), "--replace")
    assert code == 0 and "撤掉 1234567891" in said and imported() == {"10002 金币": 5}
    (backup,) = Path("data/backups").iterdir()
    assert backup.name in said and faguan("restore", backup)[0] == 0 and imported() == before


async def test_the_bots_commit_waits_for_an_import_however_long_it_takes(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr("faguan_engine.store.connect._LOCK_SECONDS", 0.05)
    database = Database(Location(tmp_path / "data", database_url or ""))
    await database.open()
    writer, apply, commits = Writer(database.engine), imports._apply, []

    async def slowly(connection, *others):
        await apply(connection, *others)
        if database_url:  # SQLite has locked everything already
            await connection.exec_driver_sql("LOCK TABLE faguan_accounts")
        writer.mark_seen("bot", 1)
        commits.append(asyncio.create_task(writer.flush()))
        await asyncio.sleep(0.4)

    monkeypatch.setattr(imports, "_apply", slowly)
    await imports.replace(database.engine, "500", imports.History(), history.entries(CAREERS, [], 0))
    await commits[0]
    assert writer.healthy and await database.archive.last_seen() == {"bot": 1}
    await writer.close()
    await database.close()


def with_rows(xml):
    """The clean workbook, with more rows at the end of its sheet."""
    with ZipFile(workbook(战绩=ROWS)) as old, ZipFile("大表.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(
                name, part.replace(b"</sheetData>", xml.encode() + b"</sheetData>") if "sheet2" in name else part
            )
    return Path("大表.xlsx")


def test_blank_cells_however_many_or_far_are_never_parsed(monkeypatch):
    parser = openpyxl.worksheet._reader.WorkSheetParser
    parse_row, parsed = parser.parse_row, []
    monkeypatch.setattr(parser, "parse_row", lambda self, row: parsed.append(1) or parse_row(self, row))
    formatted = "".join(f'<row r="{n}"><c r="A{n}" s="0"/><c r="XFD{n}" s="0"/></row>' for n in range(4, 50_000))
    for xml in ('<row r="1048576"><c r="XFD1048576" s="0"/></row>', formatted):
        assert table.read(with_rows(xml)).careers == CAREERS
    assert len(parsed) == 2 * len(ROWS)


@pytest.mark.parametrize(
    "xml",
    ['<row r="99999999999"><c><v>1</v></c></row>', "<row/>" * 2_000_000 + "<row><c><v>1</v></c></row>"],
    ids=["far", "many"],
)
def test_a_workbook_that_would_take_minutes_is_refused(xml):
    with pytest.raises(BadFile, match="另存为 CSV"):
        table.read(with_rows(xml))


@pytest.mark.parametrize(
    ("sheet", "figures", "skipped"),
    [
        ("QQ,金币(万)\n10001,1.25", {"金币": 12500}, []),
        ("QQ,金币（单位：千）,威望(点)\n10001,3,2点", {"金币": 3000, "威望": 2}, []),
        ("QQ,金币,场次\n10001,1250金,12场", {"金币": 1250, "场次": 12}, []),
        ("QQ,金币\n10001,1.2万", {"金币": 12000}, []),
        ("QQ,场次(4.0),胜场（4.0）\n10001,7,3", {"4.0场次": 7, "4.0胜场": 3}, []),
        ("QQ,场次,主持场次,失败场次,胜率\n10001,9,2,4,55%", {"场次": 9, "主持": 2}, ["胜率", "失败场次"]),
        ("QQ,胜利场次,失败场次\n10001,5,4", {"胜场": 5, "场次": 9}, []),
        (
            "QQ,金币,金币(本月),场次(杀手),紫陌场次\n10001,5,1,1,1",
            {"金币": 5},
            ["金币(本月)", "场次(杀手)", "紫陌场次"],
        ),
        ("QQ,论坛ID,有效参与,三国15人场次\n10001,吾夜,40,2", {"场次": 40, "三国场次": 2}, []),
        ("QQ,记过,禁赛\n10001,2次,三期", {"记过": 2, "禁赛": 3}, []),
        ("QQ,记过次数,禁赛期数\n10001,无,永久禁赛", {"记过": 0, "禁赛": 9999}, []),
        ("QQ,金币\n10001,5\n平均,5.5\n制表：老王 2024-03-01\n,更新于3月", {"金币": 5}, []),
        ("序号,QQ,金币\n1,10001,5\n平均值,,5.5\n注：不含本期", {"金币": 5}, ["序号"]),
        (
            "QQ,4.0,,狼人,,金币\n,场次,胜场,场次,胜场,\n10001,7,3,2,1,5",
            {"4.0场次": 7, "4.0胜场": 3, "狼人场次": 2, "狼人胜场": 1, "金币": 5},
            [],
        ),
        ("QQ,场次,,资产,\n,4.0,合计,金币,威望\n10001,7,9,5,1", {"4.0场次": 7, "场次": 9, "金币": 5, "威望": 1}, []),
        ("基本信息,,4.0,,\nQQ,名字,场次,胜场,金币\n10001,甲,7,3,5", {"4.0场次": 7, "4.0胜场": 3, "金币": 5}, []),
        ("QQ,场次,,金币\n\n,1,4,（万）\n10001,7,3,2", {"1.0场次": 7, "4.0场次": 3, "金币": 20000}, []),
        ("4.0 战绩表,,\nQQ,场次,胜场\n10001,7,3", {"场次": 7, "胜场": 3}, []),
        ("战绩表,,制表：老王\nQQ,场次,胜场\n10001,7,3", {"场次": 7, "胜场": 3}, []),
        (",本月,累计\nQQ,场次,场次\n10001,1,7", {"场次": 7}, ["本月(场次)"]),
    ],
)
def test_sheets_as_leagues_keep_them(sheet, figures, skipped):
    read = table.read(saved(sheet))
    (career,) = read.careers
    assert {version + kind: amount for (kind, version), amount in career.amounts.items()} == figures
    assert read.skipped_columns == skipped


def test_a_header_of_merged_cells_in_the_rulebooks_words():
    rows = [
        ["血堂英雄榜"],
        ["论坛ID", "QQ", 4.0, None, "勋章"],
        [None, None, "有效参与", "胜场"],
        ["吾夜", 10001, 7, 3, "高端"],
    ]
    book = openpyxl.load_workbook(workbook(战绩=rows))
    for cells in ("A1:E1", "A2:A3", "B2:B3", "C2:D2", "E2:E3"):
        book["战绩"].merge_cells(cells)
    book.save("旧账.xlsx")
    career = Career("10001", "吾夜", {("场次", "4.0"): 7, ("胜场", "4.0"): 3}, ["高段"])
    assert table.read(Path("旧账.xlsx")).careers == [career]


@pytest.mark.parametrize(
    ("sheet", "why"),
    [("金币\n10001,3威望", "不是整数"), ("金币(万)\n10001,1250金", "另有单位"), ("禁赛\n10001,是", "还要停的期数")],
)
def test_a_cell_that_could_mean_two_things_is_refused(sheet, why):
    with pytest.raises(BadFile, match=f"第 2 行，B 列.*{why}"):
        table.read(saved(f"QQ,{sheet}"))
