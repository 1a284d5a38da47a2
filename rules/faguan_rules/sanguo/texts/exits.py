"""What is said when a player leaves or comes back in the middle of a phase."""

MASTERLESS = "无主"

DEFIANCE = "拒降"
DEFIED = "{who} 拒不归降，为故国阵亡。"
YOU_DEFIED = "你拒绝归降，以{kingdom}国将士的身份阵亡。"

DISOWNED = "{who} 被法官判为无主阵亡，不属于任何一国。"
VOTES_LAPSE = "投给此人的票作废，不算投票人的过失。"
BACK_WITH = "{who} 现有 {hp} 点生命。"

NEVER_TURNED = "{who} 没有被劝降过，不能判无主；只是移出请发 /移出 {seat}"
WHICH_HP = "复活后的生命请写 1 到 {most}，如 /改判 {seat} 复活 3；不写则恢复出局前的生命。"
NOT_BY_A_PLAYER = "判无主要由不参赛的法官来；只是移出请不要写「无主」。"

CORRECTION = "法官操作"
HP_CORRECTED = "法官把 {who} 的生命从 {old} 点更正为 {hp} 点。"
HP_OUT_OF_RANGE = "{who} 现有 {hp} 点生命，可以改成 1 到 {most}，如 /生命 {seat} 3；要他出局请发 /改判 {seat} 出局"
BRING_BACK_FIRST = "{who} 已出局，请发 /改判 {seat} 复活 点数"
