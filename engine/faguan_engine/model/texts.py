"""What the bot says about a version that is not installed."""

NO_SUCH_VERSION = "没有「{name}」这个版本。可选：{names}"
