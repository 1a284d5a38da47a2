"""An index of the games in progress: who is in which, and on which of our accounts."""

from dataclasses import dataclass

from faguan_engine.model.snapshot import Account, Game


@dataclass(frozen=True, slots=True)
class LiveGame:
    group: str
    bot: Account
    game: Game


def _same_people(one: Game, other: Game) -> bool:
    return (one.desk.judges, one.players, one.lobby.reserves) == (
        other.desk.judges,
        other.players,
        other.lobby.reserves,
    )


class LiveGames:
    def __init__(self) -> None:
        self._games: dict[str, LiveGame] = {}
        self._groups_of: dict[Account, tuple[str, ...]] = {}  # nearly always one, for which a set is too big

    def update(self, group: str, bot: Account, game: Game | None) -> None:
        old = self._games.pop(group, None)
        now: set[Account] = set()
        if game and game.live:
            self._games[group] = LiveGame(group, bot, game)
            if old and _same_people(old.game, game):
                return
            now = game.accounts
        before = old.game.accounts if old else set()
        for person in before - now:
            if others := tuple(other for other in self._groups_of.pop(person) if other != group):
                self._groups_of[person] = others
        for person in now - before:
            self._groups_of[person] = (*self._groups_of.get(person, ()), group)

    def get(self, group: str) -> LiveGame | None:
        return self._games.get(group)

    def on(self, bot: Account) -> list[LiveGame]:
        return [live for live in self._games.values() if live.bot == bot]

    def of(self, bot: Account, person: Account) -> list[LiveGame]:
        """The live games on one of our accounts that this person plays or judges."""
        games = (self._games[group] for group in sorted(self._groups_of.get(person, ())))
        return [live for live in games if live.bot == bot]
