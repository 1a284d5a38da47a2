"""The words in which computers hear and speak of the roles."""

VILLAIN = "狼"
CHECK = "验"
KILL = "刀"
CLAIMS = {
    "预言家": "预言家",
    "预言": "预言家",
    "先知": "预言家",
    "女巫": "女巫",
    "猎人": "猎人",
    "守卫": "守卫",
    "白痴": "白痴",
    "白神": "白痴",
    "骑士": "骑士",
    "平民": "平民",
    "村民": "平民",
    "民": "平民",
}
