r"""A message written as what it meant, for the journal: no later reader can take it for anything else.

Talk comes first, with a `\` before a line that starts with a slash or a `\`. Then each command has a line, by its
own name. `/不救` declines a skill. A command that takes prose comes last, and has the rest of the text.
"""

from collections.abc import Iterable

from faguan_engine.model.wishes import Wish
from faguan_engine.reading.reader import SLASHES, Call, Lexicon
from faguan_engine.reading.vocabulary import NEGATION, SEAT_UNITS

_ESCAPE = "\\"


def written(talk: str, acts: Iterable[Call | Wish]) -> str:
    lines = [_ESCAPE * line.startswith((*SLASHES, _ESCAPE)) + line for line in talk.split("\n")] if talk else []
    for act in acts:
        if isinstance(act, Call):
            lines.append(f"/{act.verb.name} {act.text}".rstrip())
        elif act.declined:
            lines.append(f"/{NEGATION}{act.verb}")
        else:
            # With its 号 a number cannot be taken for a name.
            lines.append(
                " ".join([f"/{act.verb}", *(f"{seat}{SEAT_UNITS[-1]}" for seat in act.targets), act.word]).rstrip()
            )
    return "\n".join(lines)


def read(text: str, lexicon: Lexicon) -> tuple[str, list[Call | Wish]]:
    """The talk and the acts that `written` was given."""
    talk: list[str] = []
    acts: list[Call | Wish] = []
    lines = text.split("\n")
    for at, line in enumerate(lines):
        name, _, argument = line.removeprefix("/").partition(" ")
        verb = lexicon.verbs.get(name) if line.startswith("/") else None
        if verb and verb.prose:
            acts.append(Call(verb, "\n".join([argument, *lines[at + 1 :]])))
            break
        if verb:
            acts.append(Call(verb, argument))
        elif line.startswith(f"/{NEGATION}") and name[1:] in lexicon.verbs:
            acts.append(Wish(name[1:], declined=True))
        else:
            talk.append(line.removeprefix(_ESCAPE))
    return "\n".join(talk), acts
