"""A group of settings with one owner, and how its fields are read from text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from faguan_engine.settings import texts


class BadSetting(Exception):
    """Its text names the setting and gives an example."""


@dataclass(frozen=True)
class Setting:
    """A field's name in the environment, and what a host who gets it wrong is told."""

    name: str
    wanted: str
    example: str
    hidden: bool = False  # its value may hold a password
    alias: str = ""  # another name for it, which wins if both are given


class Section(BaseModel):
    """The engine has one, and so has each transport. Every field is annotated with a `Setting`."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def by_field(cls) -> dict[str, Setting]:
        fields = cls.model_fields.items()
        return {field: note for field, info in fields for note in info.metadata if isinstance(note, Setting)}

    @classmethod
    def names(cls) -> list[str]:
        return [setting.name for setting in cls.by_field().values()]

    @classmethod
    def parse(cls, given: Mapping[str, str]) -> Self:
        """Read the settings by their upper-case names. A blank one keeps its default. Raises `BadSetting`."""
        settings = cls.by_field()
        written = {}
        for field, setting in settings.items():
            if text := (given.get(setting.alias) or given.get(setting.name, "")).strip():
                written[field] = text
        try:
            return cls.model_validate(written)
        except ValidationError as error:
            field = str(error.errors()[0]["loc"][0])
        setting = settings[field]
        shown = "" if setting.hidden else texts.SHOWN.format(value=written[field][:80])
        raise BadSetting(
            texts.BAD_VALUE.format(name=setting.name, value=shown, wanted=setting.wanted, example=setting.example)
        )
