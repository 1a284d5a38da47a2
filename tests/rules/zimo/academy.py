"""Tables of 紫陌, and whole days at them."""

from tests.support.rules_chat import RulesChat

FULL = {
    "杀手A": "甲1..3",
    "杀手B": "乙1..3",
    "刺客": "刺1 刺2",
    "剑侠": "剑1 剑2",
    "明弹": "明",
    "暗弹": "暗",
    "混沌星": "混",
    "诡辩星": "诡",
    "佣兵": "佣",
    "游侠": "侠1..9",
}


class Academy(RulesChat):
    def day(self, *ballots, rest="侠9", close=True):
        """Cast these ballots, each `voters>names`, have everyone else name `rest`, and close the day."""
        where = " 私" if self.game.policy.hides_accounts else ""
        for ballot in ballots:
            voters, names = ballot.split(">")
            self(f"{voters}{where}: 票：{names}")
        if others := [player["name"] for player in self.state["players"] if player["alive"] and not player["vote"]]:
            self(f"{' '.join(others)}{where}: 票：{rest}")
        return self(">") if close else self

    def days(self, names):
        """Vote these players out, one a round, and stop in the `aim` after the last."""
        for name in names.split():
            if self.phase == "aim":
                self(">")
            self.day(rest=name)
        return self

    def strike(self, **targets):
        """From `aim`: these authors name their targets, the day opens, and they hand in their essays."""
        self("".join(f"{author} 私: /目标 {target}\n" for author, target in targets.items()) + ">")
        return self(f"{' '.join(targets)} 私: /杀帖 {{文800}}")

    def remove(self, names):
        return self("".join(f"法官: /移出 {name}\n" for name in names.split()))

    @property
    def on_duty(self):
        return self.having("on_duty")


def academy(lines="", options="马甲=关", **roles):
    """The full table has 24 seats: half the schedule, with one essay of each kind and two exits in rounds 2 to 6."""
    seats = "".join(f"身份 {role} {names}\n" for role, names in (roles or FULL).items())
    return Academy(f"版本 紫陌 {options}\n{seats}{lines}")
