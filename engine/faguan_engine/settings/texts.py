"""What a host is told about a bad setting."""

BAD_VALUE = "设置 {name} 有误：{value}{wanted}。例如：{name}={example}"
SHOWN = "“{value}”不行，"
BAD_LINE = "{file} 第 {line} 行看不懂：每行应写成“名称=值”，注释以 # 开头。例如：PORT=8080"
OPEN_QUOTE = '{file} 第 {line} 行的 {name} 引号没有配对。例如：{name}="值"'
UNREADABLE = "读不了 {file}：请确认有读取权限，并用记事本另存为 UTF-8 编码。"
UNKNOWN = "{file} 第 {line} 行：没有 {name} 这个设置，是不是想写 {near}？全部设置见 .env.example。"
EXPOSED = (
    "设置 HOST={host} 会让别的机器也能连上，必须同时设置 ONEBOT_ACCESS_TOKEN，否则任何人都能冒充玩家或法官。"
    "例如：ONEBOT_ACCESS_TOKEN={token}"
)

HOST = "应为本机的一个 IP 地址"
PORT = "应为 1 到 65535 的整数"
ACCOUNTS = "应为 QQ 号，多个用逗号隔开"
PREFIXES = "应为命令前缀的列表"
TOKEN = "只能用英文字母、数字和半角符号，不能有空格"
FOLDER = "应为一个文件夹"
DATABASE = "应为 SQLite 或 PostgreSQL 的连接地址"
SECONDS = "应为 0 到 60 的秒数"
FONT = "应为一个已有的字体文件"
SWITCH = "应为“开”或“关”"
LEVEL = "应为 TRACE、DEBUG、INFO、SUCCESS、WARNING、ERROR 或 CRITICAL"
TIMEOUT = "应为大于 0 的秒数"
COUNT = "应为不小于 0 的整数"
