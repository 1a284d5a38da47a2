"""What players wait for at QQ's pace: the real runtime on a simulated clock."""

import asyncio
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil
from statistics import fmean, median, quantiles

from bench import idle
from faguan_engine.contract import Priority
from faguan_engine.outbox.link import Abilities
from faguan_engine.runtime.capacity import QUICK_GAMES
from tests.support.crowd import Crowd, Stopwatch
from tests.support.world import World

PAUSE = fmean(Abilities().account_pause)
WEREWOLF = ("狼人 节奏=快速", 16)
STANDARD = ("标准狼人杀 人数=12", 12)
PROMPT_ENOUGH = 5  # seconds, at the median
SLOWEST_TENTH = 15
GAMES_A_SEED = 4
BUSY_SECONDS = 120


def alone(letters):
    """Each letter's wait if these had the account to themselves: the longest-waiting chat first, all of it at once."""
    waiting = sorted(letters, key=lambda timed: timed.posted)
    waits = []
    free = 0.0
    while waiting:
        now = max(free, waiting[0].posted)
        sent = [each for each in waiting if each.posted <= now and each.letter.chat == waiting[0].letter.chat]
        waits += [now - each.posted for each in sent]
        waiting = [each for each in waiting if not any(each is other for other in sent)]
        free = now + PAUSE
    return waits


@dataclass
class Waits:
    """Of one kind of letter."""

    got: list[float]
    least: list[float]
    lost: int = 0

    @classmethod
    def of(cls, letters):
        arrived = [timed for timed in letters if timed.arrived is not None]
        return cls([timed.wait for timed in arrived], alone(letters), lost=len(letters) - len(arrived))

    @classmethod
    def together(cls, several):
        return cls(
            got=[wait for waits in several for wait in waits.got],
            least=[wait for waits in several for wait in waits.least],
            lost=sum(waits.lost for waits in several),
        )

    @property
    def prompt_enough(self):
        return median(self.got) <= PROMPT_ENOUGH and quantiles(self.got, n=10)[-1] <= SLOWEST_TENTH


def masked_posts(seed, minutes=19, a_minute=36):
    """48 masks post through a day of 紫陌, and vote as well."""
    with World(seed=seed) as world, Stopwatch(world) as watch:
        table = world.table().deal("紫陌 节奏=快速", 48)
        Crowd(table, seed)
        while table.phase != "day":
            table.say(table.judge, "/下一阶段")
        for number in range(minutes * a_minute):
            words = "我看" + "这位的说法前后对不上，" * world.dice.randint(1, 6)
            table.whisper(world.dice.choice(table.people), f"/发言 {words}（{number}）")
            world.wait(world.dice.expovariate(a_minute / 60))
        world.quiet()
        return Waits.of(watch.letters(lambda letter: letter.notice.priority == Priority.DIGEST))


@dataclass
class Evening:
    receipts: Waits
    team_talk: Waits
    shortened: list[float]  # for each prompt, the seconds of its phase that its reader did not have
    sends_a_minute: float


def quick_games(count, seed, game=WEREWOLF, minutes=30):
    """They begin at different moments of the first five minutes."""
    version, players = game
    with World(seed=seed) as world, Stopwatch(world) as watch:
        tables = [world.table() for _ in range(count)]
        lengths = {}
        for table in tables:
            table.recruit(players)
            table.sign_up(version, players - 1)
            Crowd(table, seed)
        world.quiet()
        began = world.time

        async def host(table):
            await asyncio.sleep(world.dice.uniform(0, 300) if count > 1 else 0)
            world.runtime.hear(world.message(table.people[-1], "/报名", table.group))
            if game is WEREWOLF:
                world.runtime.hear(world.message(table.judge, "/开始", table.group))
            while world.time < began + minutes * 60:
                await asyncio.sleep(1)
                room = await world.runtime.room(table.group)
                if not room.live:
                    return
                lengths[table.group, room.phase] = room.game.play.length

        async def evening():
            await asyncio.gather(*map(host, tables))

        world.run(evening())
        ended = world.time
        sends = sum(1 for attempt in world.link.sent if attempt.at > began)
        world.wait(300)

        def letters(condition):
            return [timed for timed in watch.letters(condition) if began <= timed.posted < ended]

        shortened = []
        for prompt in letters(lambda letter: letter.notice.prompt and letter.notice.gate):
            close = next((at for at in watch.closes[prompt.letter.group] if at > prompt.posted), None)
            length = lengths.get((prompt.letter.group, prompt.letter.phase))
            if close and length and game is WEREWOLF:
                shortened.append(max(0, length - (close - prompt.arrived)) if prompt.arrived else length)
        return Evening(
            receipts=Waits.of(letters(lambda letter: letter.receipt and letter.notice.reply)),
            team_talk=Waits.of(letters(lambda letter: letter.receipt and "号像神" in letter.notice.text)),
            shortened=shortened,
            sends_a_minute=sends * 60 / (ended - began),
        )


def evenings(count, games, game=WEREWOLF):
    """Of `count` games at once, until so many have been played."""
    each = [quick_games(count, seed, game) for seed in range(ceil(games / count))]
    return Evening(
        receipts=Waits.together([evening.receipts for evening in each]),
        team_talk=Waits.together([evening.team_talk for evening in each]),
        shortened=[seconds for evening in each for seconds in evening.shortened],
        sends_a_minute=fmean(evening.sends_a_minute for evening in each),
    )


def flood(seed, messages, private=False):
    """An onlooker sends messages of 20 `/记录` each, just before dawn. Returns dawn's wait, and that for quiet."""
    with World(seed=seed) as world, Stopwatch(world) as watch:
        table = world.table().deal("4.0 节奏=快速", 18)
        table.next_phase()
        for person in table.people[:5] * 3:
            table.say(person, "我" + "说来话长，" * 180)
        table.next_phase()
        while table.phase != "night":
            table.next_phase()
        (onlooker,) = table.recruit(1)
        world.wait(table.time_left - 3)
        began = world.time
        for number in range(messages):
            text = "\n".join(f"/记录 {(number + line) % 5 + 1}" for line in range(20))
            world.hear(onlooker, text, "" if private else table.group)
            world.wait(0.2)
        stopped = world.time
        world.wait(150)
        dawn, *_ = (t for t in watch.letters(lambda letter: "天亮了" in letter.notice.text) if t.posted > began)
        last = max(attempt.at for attempt in world.link.sent if attempt.at > began)
        return dawn.wait, max(0, last - stopped)


async def _renames(world, table, version):
    """One member renames himself once a second."""
    world.runtime.hear(world.message(table.judge, f"/开局 {version}", table.group))
    for number in range(BUSY_SECONDS):
        await asyncio.sleep(1)
        world.runtime.hear(
            world.message(table.people[0], f"/报名 阿{number}", "" if version == "紫陌" else table.group)
        )


async def _sign_ups(world, table, version):
    """48 people sign up, two a second."""
    world.runtime.hear(world.message(table.judge, f"/开局 {version}", table.group))
    for person in table.people:
        await asyncio.sleep(0.5)
        world.runtime.hear(world.message(person, "/报名", "" if version == "紫陌" else table.group))


async def _judge_repeats(world, table, *commands):
    world.runtime.hear(world.message(table.judge, "/开局 4.0", table.group))
    for command in islice(cycle(commands), BUSY_SECONDS):
        await asyncio.sleep(1)
        world.runtime.hear(world.message(table.judge, command, table.group))


NEIGHBOURS = {
    "renames": (_renames, "4.0"),
    "masked renames": (_renames, "紫陌"),
    "sign-ups": (_sign_ups, "4.0"),
    "masked sign-ups": (_sign_ups, "紫陌"),
    "proclamations": (_judge_repeats, "/公告 " + "话" * 3000),
    "sign-ups called off": (_judge_repeats, "/结束游戏", "/开局 4.0"),
}


def keep_busy(world, neighbour):
    """Start another group on one of the `NEIGHBOURS`."""
    table = world.table()
    table.recruit(48)
    behaviour, *arguments = NEIGHBOURS[neighbour]
    return world.loop.create_task(behaviour(world, table, *arguments))


def busy_neighbour(seed, neighbour):
    """The seconds from `/开始` to the last of six role cards, while another group keeps the account busy."""
    with World(seed=seed) as world:
        table = world.table().sign_up("1.0 节奏=快速", 6)
        world.quiet()
        keep_busy(world, neighbour)
        world.wait(10)
        began = world.time
        table.say(table.judge, "/开始")
        world.until(lambda: all("你是" in world.heard(person, began) for person in table.people))
        return world.time - began


def last_word(seed):
    """What a doctor reads last after `/扎 1`, `/扎 2`, `/扎 1`, sent while the account is busy."""
    with World(seed=seed) as world:
        table = world.table().deal("4.0 节奏=快速", 18)
        (doctor,) = table.holders("医生")
        table.say(table.judge, "/状态")
        for seat in (1, 2, 1):
            table.whisper(doctor, f"/扎 {seat}")
        world.quiet()
        return world.heard(doctor).splitlines()[-1]


def report(seeds):
    games = GAMES_A_SEED * len(seeds)
    print(f"One account, which can send {60 / PAUSE:.0f} messages a minute, in simulated time.\n")
    _row("tried", "target", "got", "the least that the pace allows")
    _row(*["---"] * 4)
    posts = Waits.together([masked_posts(seed) for seed in seeds])
    published = f"{len(posts.got)} of {len(posts.got) + posts.lost} published; {_spread(posts.got)}"
    _row("48 masks, 36 posts a minute", "every post within 30 s", published, _spread(posts.least))
    one = evenings(1, games)
    for what, waits in (("receipts", one.receipts), ("team talk", one.team_talk)):
        _row(f"one quick game of 狼人: {what}", "median 5 s", _spread(waits.got), _spread(waits.least))
    ten = evenings(10, games)
    cut = sum(1 for seconds in ten.shortened if seconds)
    _row("ten quick games", "no window shortened", f"{cut} of {len(ten.shortened)} prompts' windows shortened", "0")
    dawns = [flood(seed, 1, private)[0] for seed in seeds for private in (False, True)]
    _row("20 `/记录` just before dawn", "dawn within 10 s", f"worst {max(dawns):.1f} s", f"one pause, {PAUSE:g} s")
    floods = [flood(seed, 100, private) for seed in seeds for private in (False, True)]
    got = f"dawn {max(dawn for dawn, _ in floods):.1f} s, quiet after {max(quiet for _, quiet in floods):.0f} s"
    _row("100 messages of 20 `/记录`", "quiet within 60 s", got, "0 s")
    cards = [busy_neighbour(seed, neighbour) for seed in seeds for neighbour in NEIGHBOURS]
    _row("a deal to six beside a busy group", "cards within 30 s", _spread(cards), f"six pauses, {6 * PAUSE:g} s")
    played = [idle.play(seed) for seed in range(4 * games)]  # twelve games vary by half a point
    _row("twelve people: nobody has anything in hand", "under 11%", f"{idle.share(played):.1%} of the time", "")
    nudged = f"{sum(game.early_nudges for game in played)} of {sum(game.speeches for game in played)} speeches"
    _row("the same: nudged while still typing", "", nudged, "")
    _row("`/扎 1`, `/扎 2`, `/扎 1`", "the last word is the truth", last_word(seeds[0]), "")

    _capacity("狼人, 16 players", {1: one} | {count: evenings(count, games) for count in (2, 3, 4)} | {10: ten})
    _capacity("标准狼人杀, 12 players", {count: evenings(count, games, STANDARD) for count in (1, 2, 3, 4)})
    print(f"Whoever opens a quick game is warned once {QUICK_GAMES} are running.")


def _row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def _spread(waits):
    return f"median {median(waits):.1f} s, worst {max(waits):.0f} s"


def _capacity(title, counts):
    print()
    _row(f"games of {title}", "sends a minute", "receipts: median", "slowest tenth", "team talk: median")
    _row(*["---"] * 5)
    for count, evening in counts.items():
        receipts = evening.receipts.got
        figures = median(receipts), quantiles(receipts, n=10)[-1], median(evening.team_talk.got)
        _row(str(count), f"{evening.sends_a_minute:.0f}", *(f"{figure:.1f} s" for figure in figures))
    served = max((count for count, evening in counts.items() if evening.receipts.prompt_enough), default=0)
    print(f"\nReceipts within {PROMPT_ENOUGH} s at the median, nine in ten within {SLOWEST_TENTH} s: {served} games.")
