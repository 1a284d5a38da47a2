"""`faguan doctor`."""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from faguan import configuration
from faguan.connection_check import FAULT, FINE, NOTE, connections
from faguan_engine.reading.times import DAY, HOUR, MINUTE
from faguan_engine.settings import BadSetting, Settings
from faguan_engine.store import daily_backups, schema, texts, upgrade
from faguan_engine.store.connect import describe, engine_for, translated
from faguan_engine.store.database import reading
from faguan_engine.store.errors import StoreError
from nonebot_plugin_faguan.pictures import find_font


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "只读不写，机器人运行时也可以用。有「有误」的一项时退出码是 1。"


def run(_: Namespace) -> int:
    findings = list(_examine())
    for verdict, subject, text in findings:
        print(f"[{verdict}] {subject}：{text}")
    return 1 if any(verdict == FAULT for verdict, _, _ in findings) else 0


def _examine() -> Iterator[tuple[str, str, str]]:
    try:
        loaded = configuration.load()
    except BadSetting as error:
        yield FAULT, "设置", str(error)
        return
    settings = loaded.settings
    yield FINE, "设置", f"监听 {settings.host}:{settings.port}"
    try:
        verdict, text = asyncio.run(_database(settings))
    except StoreError as error:
        verdict = FAULT
        text = str(error)
    yield verdict, "数据库", text
    verdict, text = _backups(settings)
    yield verdict, "备份", text
    verdict, text = _font(settings)
    yield verdict, "字体", text
    yield from connections(settings, loaded.official)


async def _database(settings: Settings) -> tuple[str, str]:
    location = settings.location
    where = describe(location.url)
    folder = location.data_dir.resolve()
    if not os.access(next(path for path in (folder, *folder.parents) if path.exists()), os.W_OK):
        return FAULT, f"没有写入 {folder} 的权限。"
    found = None
    if not location.file or location.file.exists():
        engine = engine_for(location.url)
        try:
            with translated():
                found = await upgrade.stored_format(engine)
                async with engine.connect() as connection:
                    if location.file and (await connection.exec_driver_sql("PRAGMA quick_check")).scalar() != "ok":
                        return FAULT, f"{where} 已损坏，请用 faguan restore 恢复备份。"
        finally:
            await engine.dispose()
    if found != schema.HEAD:
        return NOTE, f"{where} 会在下次启动时{'备份并升级' if found else '建立'}。"
    async with reading(location) as archive:
        summary = f"{where}，{len(await archive.live_groups())} 局进行中"
        unreadable = [texts.UNREADABLE.format(group=group) for group in await archive.unreadable_groups()]
        set_aside = [texts.SET_ASIDE.format(group=group) for group in await archive.set_aside()]
    if unreadable or set_aside:
        return FAULT if unreadable else NOTE, "\n".join([summary, *unreadable, *set_aside])
    return FINE, summary


def _backups(settings: Settings) -> tuple[str, str]:
    age = daily_backups.age_of_latest(settings.location)
    plan = (
        f"机器人运行时每天备份，保留 {settings.backups} 份"
        if settings.backups
        else "自动备份已关闭（FAGUAN_BACKUPS=0）"
    )
    if age is None:
        return NOTE, f"还没有备份。{plan}；也可以现在 faguan backup。"
    unit, word = (DAY, "天") if age >= 2 * DAY else (HOUR, "小时") if age >= HOUR else (MINUTE, "分钟")
    latest = f"最近一次在 {age // unit:.0f} {word}前，存在 {settings.location.backups}。{plan}。"
    return FINE if age < DAY + 2 * HOUR else NOTE, latest


def _font(settings: Settings) -> tuple[str, str]:
    if not settings.pictures:
        return FINE, "图片已关闭，不需要字体"
    if font := find_font(settings.font):
        return FINE, str(font)
    if settings.font:
        return FAULT, f"FAGUAN_FONT={settings.font} 不是能用的字体文件。"
    return NOTE, "没有找到中文字体，表格会以文字发出。Debian 可装 fonts-noto-cjk，或设置 FAGUAN_FONT。"
