"""What a computer is shown of a scene."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from faguan_engine.contract import Offer, Onlooker, Post, Seat, Sight, View
from faguan_engine.views.scene import Scene


class SceneSight(Sight):
    def __init__(
        self, scene: Scene, seat: Seat = 0, *, heard: Sequence[Post] = (), last_call: bool = False, salt: int = 0
    ) -> None:
        play = scene.play
        self._scene = scene
        self._salt = salt
        self.seat = seat
        self.roster = scene.roster
        self.options = scene.options
        self.deck = scene.deck
        self.people = scene.people
        self.phase = play.phase
        self.phase_number = play.phases
        self.dark = play.dark
        self.speaker = scene.speaker
        self.next_speakers = scene.next_speakers
        self.heard = heard
        self.last_call = last_call

    @cached_property
    def _view(self) -> View:
        return self._scene.view(self.seat or Onlooker.PUBLIC)

    @property
    def view(self) -> View:
        return self._view

    @cached_property
    def all_offers(self) -> list[Offer]:
        return self._scene.offers(self.seat) if self.seat else []

    @property
    def offers(self) -> dict[str, Offer]:
        return {offer.verb: offer for offer in self.all_offers if not offer.closed}

    @cached_property
    def _dice(self) -> Random:
        deal = self._scene.game.deal
        assert deal
        return Random(f"{deal.seed}:{self.seat}:{self.phase_number}:{self._salt}")

    @property
    def dice(self) -> Random:
        return self._dice
