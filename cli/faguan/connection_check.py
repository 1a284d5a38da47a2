"""The part of `faguan doctor` that asks the running bot whether it can hear and send."""

import asyncio
import json
import socket
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from faguan_engine.settings import Settings
from nonebot_plugin_faguan.official import checkup
from nonebot_plugin_faguan.official.settings import OfficialSettings

FINE = "正常"
NOTE = "注意"
FAULT = "有误"

_SUBJECT = "连接"
_OFFICIAL = "官方机器人"
_HOW_TO_CONNECT = (
    "官方机器人要设置 FAGUAN_QQ_APP_ID 和 FAGUAN_QQ_SECRET；OneBot 客户端请反向连接 ws://{address}/onebot/v11/ws"
)

Finding = tuple[str, str, str]  # a verdict, its subject and its text


def connections(settings: Settings, app: OfficialSettings) -> Iterator[Finding]:
    how = "" if app.app_id else _HOW_TO_CONNECT.format(address=settings.address)
    if not _listening(settings):
        yield NOTE, _SUBJECT, f"机器人没有在运行，用 make run 或 faguan run 启动。{how}"
    elif not settings.web:
        yield NOTE, _SUBJECT, "端口上有程序在监听；网页已关闭，无法得知 QQ 是否已连上、消息是否发得出去，请看日志。"
    else:
        yield from _running(settings, how)
        return
    if app.app_id and (problem := asyncio.run(checkup.problem(app))):
        yield FAULT, _OFFICIAL, problem
    elif app.app_id:
        yield NOTE, _OFFICIAL, "AppID 和 AppSecret 可用。能不能收发消息，要在机器人运行、网页开着时才能检查。"


def _listening(settings: Settings) -> bool:
    try:
        socket.create_connection((settings.address.rpartition(":")[0].strip("[]"), settings.port), 3).close()
    except OSError:
        return False
    return True


def _running(settings: Settings, how: str) -> list[Finding]:
    try:
        key = (settings.data_dir / "web.key").read_text("ascii").strip()
        request = Request(f"http://{settings.address}/faguan/api/host", headers={"X-Faguan-Key": key})
        with build_opener(ProxyHandler({})).open(request, timeout=5) as response:
            return list(_findings(json.load(response), how))
    except (OSError, ValueError, KeyError) as error:
        told = f"端口 {settings.port} 被别的程序占用了。请改 PORT，例如：PORT=8081"
        if isinstance(error, HTTPError) and error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            told = f"端口 {settings.port} 上的程序出错了（HTTP {error.code}）。如果是 Faguan，请看它的日志。"
        return [(FAULT, _SUBJECT, told)]


def _findings(host: dict[str, Any], how: str) -> Iterator[Finding]:
    """From the data of the host's page. Nothing is called fine while anything is wrong."""
    official = host.get("official", {})
    troubles = [(NOTE if each in official.get("notes", ()) else FAULT, each) for each in host["problems"]]
    if not host["health"]["storing"]:
        troubles.append((FAULT, "数据库写不进去，指令不会生效。请检查磁盘和日志。"))
    troubles += [
        (NOTE, f"{game['group_title']} 计时已停：{game['stopped']}") for game in host["games"] if game["stuck"]
    ]
    online = [account["account"] for account in host["health"]["accounts"] if account["up"]]
    if online:
        yield NOTE if troubles else FINE, _SUBJECT, f"QQ {'、'.join(online)} 已连接{'，但有问题' if troubles else ''}"
    else:
        yield NOTE, _SUBJECT, f"机器人在运行，但 QQ 没有连上。{how}"
    troubles += [(NOTE, f"{each['account']} 不在线。{each['advice']}") for each in host["offline"] if each["advice"]]
    for verdict, text in troubles:
        yield verdict, _SUBJECT, text
    if official.get("groups"):
        groups = "、".join(f"{name} {group}".strip() for group, name in official["groups"].items())
        yield NOTE if troubles else FINE, _OFFICIAL, f"见过的群：{groups}"
