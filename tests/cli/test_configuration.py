"""Settings as people write them."""

import re
from pathlib import Path

import pytest

from faguan import configuration
from faguan_engine import settings
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.onebot.settings import OneBotSettings

ENV = '# 注释\nPORT=9000\nSUPERUSERS=["1", "2"]\nFAGUAN_DATA_DIR=C:\\new\\数据\nFAGUAN_WEB=关 # 不要网页\n'


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in configuration.NAMES:
        monkeypatch.delenv(name, raising=False)

    def read(data):
        Path(".env").write_bytes(data if isinstance(data, bytes) else data.encode())
        return configuration.load()

    return read


@pytest.mark.parametrize(
    "saved",
    [
        *(ENV.replace("\n", "\r\n").encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk")),
        ENV.replace("=", "\t＝\u3000").replace("9000", "９０００").replace('["1", "2"]', "【“1”，“2”】"),
        ENV.replace("\n", "\n\n  ").replace('["1", "2"]', "1,2").replace("PORT", "port"),
        ENV.replace("C:\\new\\数据", '"C:\\new\\数据"').replace("#", "＃") + "FAGUAN_KEEP_DAYS= # 留空\n",
        ENV.replace("C:\\new\\数据", "“C:\\new\\数据”").replace("PORT=", "set PORT=").replace("WEB=", "WEB："),
        ENV.replace('["1", "2"]', """'[\n  "1",\n  "2"\n]'""").replace("PORT=", "export PORT="),
    ],
    ids=range(10),
)
def test_an_env_file_reads_the_same_however_it_was_saved(load, saved):
    read = load(saved)
    assert read.settings == settings.Settings(port=9000, data_dir=Path("C:\\new\\数据"), web=False)
    assert read.onebot.superusers == read.official.superusers == ("1", "2")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("PORT=八十", "PORT=8080"),
        ("FAGUAN_SEND_INTERVAL=-1", "FAGUAN_SEND_INTERVAL=1.5"),
        ("FAGUAN_DATADIR=x", "FAGUAN_DATA_DIR"),
        ("FAGUAN_DATABASE_URL=mysql://u:hunter2@h/db", "FAGUAN_DATABASE_URL=postgresql"),
        ("PORT=65536", "PORT=8080"),
        ("API_TIMEOUT=inf", "API_TIMEOUT=30"),
        ("SUPERUSERS=小马", "QQ 号"),
        ("FAGUAN_DATA_DIR=.env/data", "文件夹"),
        ("FAGUAN_KEEP_DAYS=-1", "FAGUAN_KEEP_DAYS=90"),
        ("ONEBOT_ACCESS_TOKEN=hunter2 口令", "不能有空格"),
        ("FAGUAN_QQ_SECRET=hunter2", "FAGUAN_QQ_APP_ID"),
        ("随便写的", "第 1 行"),
        ('PORT=1\n\n\nFAGUAN_QQ_SECRET="hunter2', "第 4 行.*引号"),
    ],
)
def test_a_bad_setting_is_named_with_an_example(load, line, advice):
    with pytest.raises(settings.BadSetting, match=advice) as refusal:
        load(line)
    assert "hunter2" not in str(refusal.value)


def test_units_are_read_and_passwords_are_not_shown(load):
    read = load(
        "FAGUAN_SEND_INTERVAL=１。５秒\nFAGUAN_KEEP_DAYS=３０天\nLOG_LEVEL=debug\nFAGUAN_QQ_APP_ID=１０２\n"
        "FAGUAN_QQ_SECRET=hunter2\nFAGUAN_DATABASE_URL=postgres://u:hunter2@h/db"
    )
    own = read.settings
    assert (own.send_interval, own.keep_days, own.log_level, read.official.app_id) == (1.5, 30, "DEBUG", "102")
    assert own.database_url == "postgresql+asyncpg://u:hunter2@h/db" and "hunter2" not in repr(read)


def test_the_example_explains_every_setting_at_its_default(load):
    lines = re.findall(
        r"^# ([A-Z_]+=.*)$", (Path(__file__).parents[2] / ".env.example").read_text("utf-8"), re.MULTILINE
    )
    assert {line.partition("=")[0] for line in lines} == set(configuration.NAMES)
    assert load("\n".join(lines)) == configuration.Configuration(
        settings.Settings(), OneBotSettings(), OfficialSettings()
    )
