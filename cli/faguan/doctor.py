"""`faguan doctor`."""

import asyncio
import json
import os
import socket
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from faguan import configuration
from faguan_engine.reading.times import DAY, HOUR, MINUTE
from faguan_engine.settings import BadSetting, Settings
from faguan_engine.store import daily_backups, schema, texts, upgrade
from faguan_engine.store.connect import describe, engine_for, translated
from faguan_engine.store.database import reading
from faguan_engine.store.errors import StoreError
from nonebot_plugin_faguan.official import checkup
from nonebot_plugin_faguan.official import texts as official
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.pictures import find_font

FINE = "正常"
NOTE = "注意"
FAULT = "有误"
OFFICIAL = "官方机器人"
HOW_TO_CONNECT = (
    "官方机器人要设置 FAGUAN_QQ_APP_ID 和 FAGUAN_QQ_SECRET；OneBot 客户端请反向连接 ws://{address}/onebot/v11/ws"
)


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
    yield from _connections(settings, loaded.official)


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


def _connections(settings: Settings, app: OfficialSettings) -> Iterator[tuple[str, str, str]]:
    verdict, text, host = _running(settings, app)
    if verdict != FINE or not app.app_id:
        yield verdict, "连接", text
    if not app.app_id:
        yield from ((FAULT, "连接", problem) for problem in (host["problems"] if host else ()))
        return
    if host and "official" in host:
        online = [account for account in _online(host) if account.isdecimal()]
        if online:
            yield FINE, "连接", f"QQ {'、'.join(online)} 已连接"
        yield from _official(host["official"])
        return
    accepted = checkup.secret_is_accepted(app)
    if accepted:
        yield FINE, OFFICIAL, f"{official.SECRET_ACCEPTED}。各群的两个开关要在机器人运行时才能检查。"
    else:
        yield FAULT, OFFICIAL, official.UNREACHABLE if accepted is None else official.SECRET_REFUSED


def _online(host: dict[str, Any]) -> list[str]:
    return [account["account"] for account in host["health"]["accounts"] if account["up"]]


def _running(settings: Settings, app: OfficialSettings) -> tuple[str, str, dict[str, Any] | None]:
    """Whether the bot is running: a verdict, its text, and the data of the host's page if the bot gives it."""
    how = "" if app.app_id else HOW_TO_CONNECT.format(address=settings.address)
    try:
        socket.create_connection((settings.address.rpartition(":")[0].strip("[]"), settings.port), 3).close()
    except OSError:
        return NOTE, f"机器人没有在运行，用 faguan run 启动。{how}", None
    if not settings.web:
        return NOTE, "端口上有程序在监听；网页已关闭，无法得知 QQ 是否已连上，请看日志。", None
    try:
        key = (settings.data_dir / "web.key").read_text("ascii").strip()
        request = Request(f"http://{settings.address}/faguan/api/host", headers={"X-Faguan-Key": key})
        with build_opener(ProxyHandler({})).open(request, timeout=5) as response:
            host = json.load(response)
        online = _online(host)
    except (OSError, ValueError, KeyError) as error:
        if isinstance(error, HTTPError) and error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return FAULT, f"端口 {settings.port} 上的程序出错了（HTTP {error.code}）。如果是法官，请看它的日志。", None
        return FAULT, f"端口 {settings.port} 被别的程序占用了。请改 PORT，例如：PORT=8081", None
    if online:
        return FINE, f"QQ {'、'.join(online)} 已连接", host
    return NOTE, f"机器人在运行，但 QQ 没有连上。{how}", host


def _official(status: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    if status["connected"]:
        groups = "、".join(f"{name} {group}".strip() for group, name in status["groups"].items()) or "还没有"
        yield FINE, OFFICIAL, f"AppID {status['app_id']} 已连接（实验性）。见过的群：{groups}"
    for problem in status["problems"]:
        yield FAULT if status["secret_refused"] else NOTE, OFFICIAL, problem
