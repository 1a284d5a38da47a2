"""A `Chat` with the questions that tests of rules ask: who may do what, who is awaited, who knows what."""

from faguan_engine.contract import Onlooker
from faguan_engine.views.scene import Scene
from tests.support.chat import Chat

_ONLOOKERS = {"群": Onlooker.PUBLIC, "法官": Onlooker.JUDGE}


class RulesChat(Chat):
    def _play(self, script):
        for line, beat in super()._play(script):
            assert not any("None" in message["text"] for message in beat.messages), (
                f"a text has a hole: {beat.messages}"
            )
            yield line, beat

    @property
    def _scene(self):
        return Scene(self.game, self.game.clock.last_step)

    def _seat(self, name):
        return self._scene.roster.exact(name)

    def names(self, seats):
        return [self._scene.roster.name(seat) for seat in seats]

    @property
    def living(self):
        """As the speakers of one line."""
        return " ".join(player["name"] for player in self.state["players"] if player["alive"])

    @property
    def winner(self):
        return self.state["winner"]

    @property
    def tally(self):
        return self.state["tally"]

    @property
    def awaited(self):
        """Whom the phase waits for, each with their reminder."""
        pending = self._scene.pending()
        return dict(zip(self.names(pending), pending.values(), strict=True))

    @property
    def offences(self):
        return [(entry.name, entry.reason) for entry in self.sandbox.ledger if entry.kind == "记过"]

    @property
    def charted_exits(self):
        """Who left how, in each column of the game's chart in which someone did."""
        return {
            column.title: dict(zip(self.names(column.exits), column.exits.values(), strict=True))
            for column in self.game.play.chart
            if column.exits
        }

    def charted_votes(self, title):
        (column,) = (column for column in self.game.play.chart if column.title == title)
        return dict(zip(self.names(column.votes), map(self.names, column.votes.values()), strict=True))

    def of(self, key, names):
        """One key of the JSON state, for several players."""
        return [self.player(name)[key] for name in names.split()]

    def having(self, key):
        return {player["name"] for player in self.state["players"] if player[key]}

    def suggested(self, name):
        """The verbs that prompts and buttons put to a player, by verb."""
        offers = self._scene.offers(self._seat(name))
        return {offer.verb: offer for offer in offers if offer.listed and not offer.closed}

    def view(self, who):
        return self._scene.view(_ONLOOKERS.get(who) or self._seat(who))

    def row(self, name, seen_by="法官"):
        return self.view(seen_by).rows[self._seat(name) - 1]

    def notes(self, who):
        return "\n".join(self.view(who).notes)

    def known_to(self, who):
        """The roles and sides that someone has been given."""
        return {self.names([row.seat])[0]: (row.role, row.side) for row in self.view(who).rows if row.role}

    @property
    def silent(self):
        return set(self.names(row.seat for row in self.view("群").rows if row.silent))

    def ask(self, who, command):
        """Send a command in private, and return the answer."""
        return self(f"{who} 私: {command}").told(who)

    def review(self):
        """End the game if it is still on, and return its chronicle."""
        if self.game.live:
            self("法官: /结束游戏\n法官: /确认")
        return self.ask("法官", "/复盘")
