"""Random games, wilder than the computers': any option, any open offer, and a meddling judge."""

from msgspec.structs import replace

from faguan_engine.computers.stand_in import at_random
from faguan_engine.contract import Option
from faguan_engine.model import registry
from faguan_engine.model.inputs import Gap, Recalled, Said
from faguan_engine.offline import simulation
from faguan_engine.reading import options
from faguan_engine.views.scene import Scene
from tests.support.advice import advice

VERSIONS = registry.names()
BOARDS = [board for version in registry.versions() for board in version.boards]
LARGEST = 20
_GIVING_UP = ("投降", "交牌")


def random_options(version, dice, but=()):
    known = (option for name, option in options.known(version).items() if name not in (registry.BOARD, *but))
    switches = [option for option in known if isinstance(option, Option) and option.choices]
    return " ".join(f"{option.name}={dice.choice(option.choices)}" for option in switches)


def random_deck(version, dice, name=""):
    """The board of that name, if there is one. Large tables come up less often, since they cost far more."""
    if name in version.boards:
        return list(version.boards[name])
    sizes = [size for size in version.players if size <= LARGEST]
    return version.deck(dice.choices(sizes, weights=[size**-2 for size in sizes])[0])


def random_table(name, dice, but=()):
    """For a version or a board."""
    version = registry.take_version(name)[0]
    deck, written = random_deck(version, dice, name), random_options(version, dice, but)
    return simulation.sit_down(version, deck, written, dice.getrandbits(32))[0]


def moves_of(game, seat, dice):
    return _moves_in(Scene(game, game.clock.last_step), seat, dice)


def _moves_in(scene, seat, dice):
    if dice.random() < 0.7:
        return advice(scene, seat, dice)
    offers = [offer for offer in scene.offers(seat) if offer.verb not in _GIVING_UP or dice.random() < 0.2]
    # A surrender takes no filler: its only tail withdraws it.
    return at_random([replace(offer, tail=False) if offer.verb in _GIVING_UP else offer for offer in offers], dice)


def meddling(game, dice):
    """What a judge, a careless player or the network might do."""
    seat, other = (dice.randint(1, len(game.players)) for _ in range(2))
    at, account, name = game.clock.last_step, game.players[seat - 1].account, game.players[other - 1].name
    judge = [
        *(f"/改判 {seat} {verdict}" for verdict in ("出局", "复活", "复活", "无效", "有效", f"有效 {other}")),
        *(f"/移出 {seat}", f"/代投 {seat} {other}", f"/代 {seat} /杀 {other}", f"/替补 {seat} 新{at % 97}人"),
        *("/回退\n/确认", "/延时 10分钟", "/暂停\n/延时 5秒\n/继续", "/催", "/局面", "/待办", "/批准投降", "/票型"),
    ]
    player = [f"[我选：{name} 玩家]", f"（我选 {name} 玩家）", "我觉得都很可疑", "/状态", f"/记录 {other}", "/帮助"]
    return dice.choice(
        [
            [Said(at, "法官", dice.choice(judge), True)],
            [Said(at, account, dice.choice(player), False, f"m{at}")],
            [Said(at, account, dice.choice(["/身份", "/密谈 你好", "/帮助", str(other), f"票：{other}"]), True)],
            [Said(at, account, f"/投票 {other}", False, f"v{at}"), Recalled(at, account, f"v{at}")],
            [Gap(at + dice.choice([5, 4000]), at)],
        ]
    )


def events(sandbox, dice, *, meddle=0.0):
    """The inputs of a game, each made up once the last has been fed."""
    scene = None
    for _ in range(400):
        game = sandbox.room.game
        for seat in dice.sample(range(1, len(game.players) + 1), len(game.players)):
            if sandbox.room.live and dice.random() < meddle:
                yield from meddling(sandbox.room.game, dice)
            if not scene or scene.game is not sandbox.room.game:
                scene = Scene(sandbox.room.game, sandbox.room.game.clock.last_step)
            for move in _moves_in(scene, seat, dice) if dice.random() < 0.95 else ():
                game = sandbox.room.game
                yield Said(game.clock.last_step + 1, game.players[seat - 1].account, move.text, move.private)
        game = sandbox.room.game
        if not game.live:
            return
        yield (
            Said(game.deadline, "法官", "/状态", True)
            if dice.random() < 0.5
            else Said(game.clock.last_step, "法官", "/下一阶段", False)
        )
