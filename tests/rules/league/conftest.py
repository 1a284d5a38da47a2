import pytest

from faguan_engine.contract import Onlooker
from faguan_engine.model import registry
from faguan_engine.views.scene import Scene
from tests.support.chat import Chat


class Season(Chat):
    """Ranked games, dealt by chance to 人1, 人2 and so on."""

    def __init__(self):
        super().__init__("法官: /排行")

    def deal(self, version, players=None):
        players = players or registry.take_version(version)[0].players[0]
        return self(f"法官: /开局 {version}\n人1..{players}: /报名\n法官: /开始")

    def rows(self):
        return Scene(self.game, 0).view(Onlooker.JUDGE).rows

    def holder(self, role):
        return next(f"人{row.seat}" for row in self.rows() if row.role == role)

    def end(self, *, first_wins):
        """Remove players until 人1 has won or lost. False if they are on no side and cannot win."""
        side = self.rows()[0].side
        for row in sorted(self.rows(), key=lambda row: (row.side == side) == first_wins):
            if self.game.live and row.alive:
                self(f"法官: /移出 {row.seat}")
        return self.game.play.results[0].won

    def total(self, who, kind="金币"):
        return sum(entry.amount for entry in self.sandbox.ledger if (entry.account, entry.kind) == (who, kind))


@pytest.fixture
def season():
    return Season()


@pytest.fixture(scope="session")
def new_season():
    return Season
