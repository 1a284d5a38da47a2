"""What the commands for judges' appointments and house rules say."""


# The judge's controls.

CHIEF_ONLY = "只有主法官可以这样做。"
JUDGE_ALREADY = "{name} 已经是本局的法官。"
NOT_A_DEPUTY = "{name} 不是本局的副法官。"
TOO_MANY_JUDGES = "一局最多 {most} 位法官。"
CANCEL = "取消"
DEPUTY = "{name} 担任本局的副法官；请{ask}，以便接收私聊。"
DEPUTY_GONE = "{name} 不再担任副法官。"
HANDED_OVER = "本局改由 {name} 主持；请{ask}，以便接收私聊。"
EVERYONE = "所有人"
APPOINTED = "本群可以开局的人：{names}"
ADMINS = "群主和管理员"
NOT_APPOINTED = "{name} 不在任命名单里，发 /任命 看名单。"
SAME_ACCOUNT = "本局正由我主持。要换号，请先让备用号连上机器人并进群，再在群里发 /换号 备用号的账号。"
ACCOUNT_CHANGED = "本局改由我主持，进度都在。私聊的指令请改发给我。"
OUT_OF_REACH = "{lacking}：{names}，请先{ask}。"
PASS = "法官网页的口令：{code}\n在机器人网页的「法官」一栏输入，{hours} 小时内有效。它能看到所有秘密，不要转发。"

# The ledger, and a group's house rules.

CLEAR = "清空"
NONE = "无"
DEFAULTS = "本群开局的默认选项：{options}"
RULES_OF = "{version} 另有：{options}"
DEFAULTS_OF = "本群 {version} 的默认选项：{options}"
HOW_TO_CHANGE = "修改发 /默认 [版本] 名称=值，清除发 /默认 [版本] 清空 [名称]。"
HOW_TO_CHANGE_ONE = "修改发 /默认 {version} 名称=值，清除发 /默认 {version} 清空 [名称]。"
FROM_THE_NEXT_GAME = "从下一局起生效，已开的这一局不变。"
NOT_SET = "没有设过「{name}」。发 /默认 可以看设了哪些。"
OR_A_VERSION = "只管一个版本，请先写版本再空一格：{names}"
DECK_NEEDS_VERSION = "配置要写明版本，如 /默认 2.0 配置=杀手2,警察2,平民6。"
EARLIER_RULES = "{version} 已有的默认是 {options}；可以先发 /默认 {version} 清空 名称。"
MUTES_NEED_ADMIN = "只有群主和管理员能把 禁言=开 设为默认。"
