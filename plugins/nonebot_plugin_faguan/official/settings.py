"""The official transport's settings."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from faguan_engine.settings import BadSetting, Setting, typed
from faguan_engine.settings import texts as wanted
from nonebot_plugin_faguan.chat_settings import ChatSettings
from nonebot_plugin_faguan.official import texts

_API = "https://api.bot.qq.com/"
_AUTH = "https://api.bot.qq.com/app/getAppAccessToken"

_Most = Annotated[typed.Whole, Field(ge=1)]
_Count = Annotated[typed.Whole, Field(ge=0)]
_Span = Annotated[typed.Seconds, Field(gt=0)]


class OfficialSettings(ChatSettings):
    app_id: Annotated[typed.Digits, Setting("FAGUAN_QQ_APP_ID", texts.WANTED_APP_ID, "102345678")] = ""
    secret: Annotated[typed.Token, Setting("FAGUAN_QQ_SECRET", wanted.TOKEN, "k3Xv9mQ2pLw", hidden=True)] = ""
    api_base: Annotated[typed.Url, Setting("QQ_API_BASE", wanted.URL, _API)] = _API
    auth_base: Annotated[typed.Url, Setting("QQ_AUTH_BASE", wanted.URL, _AUTH)] = _AUTH
    # The platform's limits, on which sources disagree. Each default is the strictest that was found.
    private_replies: Annotated[_Most, Setting("FAGUAN_QQ_PRIVATE_REPLIES", wanted.POSITIVE, "4")] = 4
    private_window: Annotated[_Span, Setting("FAGUAN_QQ_PRIVATE_REPLY_SECONDS", wanted.TIMEOUT, "3600")] = 3600
    group_replies: Annotated[_Most, Setting("FAGUAN_QQ_GROUP_REPLIES", wanted.POSITIVE, "5")] = 5
    group_window: Annotated[_Span, Setting("FAGUAN_QQ_GROUP_REPLY_SECONDS", wanted.TIMEOUT, "300")] = 300
    chat_pushes: Annotated[_Most, Setting("FAGUAN_QQ_CHAT_PUSHES_PER_MINUTE", wanted.POSITIVE, "20")] = 20
    daily_pushes: Annotated[_Most, Setting("FAGUAN_QQ_CHAT_PUSHES_PER_DAY", wanted.POSITIVE, "1000")] = 1000
    group_pushes: Annotated[_Most, Setting("FAGUAN_QQ_GROUP_PUSHES_PER_MINUTE", wanted.POSITIVE, "30")] = 30
    private_pushes: Annotated[_Count, Setting("FAGUAN_QQ_PRIVATE_PUSHES_PER_MINUTE", wanted.COUNT, "30")] = 30
    night_wait: Annotated[_Span, Setting("FAGUAN_QQ_NIGHT_WAIT", wanted.TIMEOUT, "120")] = 120
    buttons: Annotated[typed.Switch, Setting("FAGUAN_QQ_BUTTONS", wanted.SWITCH, "开")] = True

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if bool(self.app_id) != bool(self.secret):
            raise BadSetting(texts.HALF_AN_APP)
        return self
