"""What the host is told about the database."""

BAD_URL = (
    "FAGUAN_DATABASE_URL 无法使用。留空即用数据目录里的 SQLite；"
    "或写成 sqlite+aiosqlite:///data/faguan.db、postgresql+asyncpg://用户:密码@127.0.0.1/faguan。"
)
BAD_FOLDER = "无法写入 {path}（{why}）。请检查权限，或把 FAGUAN_DATA_DIR 设为可写的目录，例如 FAGUAN_DATA_DIR=data。"
NO_DRIVER = '使用 PostgreSQL 需要先安装驱动：pip install "faguan[postgres]"。'
UNAVAILABLE = "数据库暂时无法读写（{why}）。请检查磁盘空间、FAGUAN_DATABASE_URL，以及是否有别的程序占着数据库。"
IN_USE = "已有一个法官在使用 {where}。请先停止它；要同时运行两个，请给它们不同的 FAGUAN_DATA_DIR。"
STILL_RUNNING = "法官还在使用 {where}。请先停止它，再恢复备份。"
NEWER = "{where} 来自更新版本的法官（存储格式 {found}），未作任何改动。请升级：pip install -U faguan。"
OLDER = "{where} 来自旧版本的法官。先运行一次 faguan run，它会自动备份并升级。"
NO_DATA = "{where} 里还没有法官的数据。请在运行法官的目录里执行，或设置 FAGUAN_DATA_DIR。"
NOT_A_BACKUP = "{where} 不是完好的法官备份，现有数据未作改动。"
NO_FILE = "找不到文件 {where}。"
EXISTS = "{where} 已存在，不会覆盖。请换一个文件名。"
CANNOT_WRITE = "无法写入 {where}（{why}）。"
CONFLICT = "数据库里的对局已被别的进程改动，这一步没有保存。"
UPGRADING = "正在升级数据库，升级前的备份在 {where}"
