"""Characters and wording that the contract's helpers need."""


# Chinese numerals, and the traditional characters that commands, options and roles are likely to be typed with.

DIGITS = "一二三四五六七八九"
TEN = "十"
TWO = "两"

_PAIRS = """
報报 簽签 籤签 狀状 態态 記记 錄录 規规 則则 幫帮 戰战 績绩 復复 複复 覆复 盤盘 開开 點点 階阶 時时 暫暂 繼继 續续
補补 結结 遊游 戲戏 來来 辦办 準准 獎奖 勵励 處处 罰罚 進进 棄弃 權权 廢废 過过 談谈 問问 殺杀 帶带 選选 長长 傳传
連连 話话 徵征 勸劝 稱称 擊击 禦御 會会 離离 間间 給给 標标 僱雇 傭佣 單单 歸归 屬属 發发 髮发 設设 認认 確确 換换
號号 網网 頁页 項项 驗验 槍枪 針针 紮扎 護护 衛卫 藥药 決决 鬥斗 騎骑 順顺 競竞 請请 調调 賬账 帳账 勳勋 冊册 對对
個个 們们 這这 還还 嗎吗 麼么 麽么 別别 沒没 為为 爲为 與与 後后 裡里 裏里 誰谁 說说 講讲 聽听 覺觉 應应 該该 讓让
樣样 兩两 輪轮 謝谢 囉啰 嘍喽 唄呗 喲哟 煩烦 擇择 隨随 參参 氣气 夥伙 隊队 團团 體体 雙双 無无 將将 帥帅
國国 吳吴 劉刘 備备 孫孙 關关 張张 趙赵 馬马 諸诸 謀谋 鋒锋 俠侠 劍剑 彈弹 亂乱 醫医 獵猎 預预 癡痴 愛爱 侶侣 靈灵
節节 閒闲 閑闲 紀纪 嚴严 數数 區区 隱隐 勝胜 負负 敗败 邊边 遺遗 辯辩 論论 鐘钟 鍾钟 電电 腦脑 機机 見见 觀观 覽览
幣币 貢贡 獻献 場场 額额 譽誉 級级 歷历 曆历 統统 計计 細细 詳详 資资 訊讯 詢询 題题 條条 類类 啟启 啓启 閉闭 銷销
刪删 撥拨 轉转 變变 偵侦 檢检 測测 試试 尋寻 訪访 監监 視视 療疗 擋挡 擁拥 誘诱 綁绑 鎖锁 奪夺 搶抢 燒烧 斬斩
滅灭 襲袭 傷伤 驅驱 趕赶 買买 賣卖 贈赠 寫写 讀读 貼贴 隻只 現现 當当 從从 並并 幾几 麵面 線线 動动 聲声 暱昵 緒绪
"""
SIMPLIFIED = {ord(pair[0]): pair[1] for pair in _PAIRS.split()}

# Options and their refusals.

MASKS = "私聊报名，以马甲发言和投票，终局才揭晓"

# Answers to commands that could not be read.

NO_TARGET = "请写上目标：座位号或名字。"
DID_YOU_MEAN = "没有「{word}」这位玩家。是 {near} 吗？请写座位号或完整的名字。"
NO_SUCH_PLAYER = "没有「{word}」这位玩家，请写座位号（1-{seats}）或完整的名字。"
DECLINE_WHICH = "这条没有记下：你现在不止一件事可做。都不做请发 /放弃，否则只发要做的那一条。"

# Two commands that mean the same in every version.
DONE = "过"
FORGO = "放弃"
