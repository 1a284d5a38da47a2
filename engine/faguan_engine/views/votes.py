"""A vote as a table, as far as one viewer may see it."""

from collections import defaultdict

from faguan_engine.contract import Seat, Sheet, View
from faguan_engine.views import texts
from faguan_engine.views.scene import Scene


def standing(scene: Scene, view: View) -> dict[Seat, list[Seat]]:
    """The open vote's ballots: each voter's targets."""
    seats = {name: seat for seat, name in enumerate(scene.roster.names, 1)}
    named = {row.seat: row.facts.get("vote") for row in view.rows}
    return {
        voter: [seats[name] for name in names] for voter, names in named.items() if isinstance(names, list) and names
    }


def sheet(scene: Scene, view: View) -> Sheet | None:
    """The table of the open vote, or else of the last one. None if the viewer can see no ballot."""
    is_open = bool(view.ballots or view.waiting)
    ballots = standing(scene, view) if is_open else {voter: [target] for voter, target in view.votes.items()}
    voters = defaultdict(list)
    for voter, targets in sorted(ballots.items()):
        for target in targets:
            voters[target].append(voter)
    # Only a closed vote's count has its weights, which may be secret until then.
    counts = {} if is_open else view.tally
    counts = counts or {target: len(seats) for target, seats in voters.items()}
    rows = tuple(
        (scene.roster.label(target), f"{counts[target]:g}", " ".join(map(str, voters[target])))
        for target in sorted(counts, key=lambda target: (-counts[target], target))
    )
    return Sheet(texts.OPEN_VOTE if is_open else texts.LAST_VOTE, texts.VOTE_COLUMNS, rows) if rows else None
