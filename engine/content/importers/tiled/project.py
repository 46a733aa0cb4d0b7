"""Custom properties, read through the types that a Tiled project defines."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.content.importers.tiled.parsing import Files
from engine.content.importers.tiled.schema import Described, Project, Property
from engine.errors import InputError


class Types:
    """The custom types of the nearest project file in or above the map's folder, if any."""

    def __init__(self, path: Path, files: Files, warnings: list[str]) -> None:
        folders = (sorted(folder.glob("*.tiled-project")) for folder in path.resolve().parents)
        projects = [file for file in next(filter(None, folders), []) if file.is_file()]
        if len(projects) > 1:
            warnings.append(f"of {len(projects)} project files, only {projects[0].name} was read")
        try:
            project = files.load(projects[0], Project) if projects else Project()
        except InputError as error:
            warnings.append(f"the project file was passed over: {error}")
            project = Project()
        self._types = {kind.name: kind for kind in project.types}

    def properties(self, label: str, lineage: Sequence[Described]) -> "PropertyReader":
        """The first to give a property wins. Tiled saves none that is at its class's default."""
        kind = self._types.get(class_of(lineage))
        defaults = kind.defaults if kind else {}
        return PropertyReader(label, ChainMap(*(part.given for part in lineage), defaults), self)

    def choice(self, item: Property) -> str | None:
        """What an enum that was saved as a number stands for, if that is known."""
        kind = self._types.get(item.enum)
        if not (kind and kind.storage == "int" and item.is_number):
            return None
        number = int(item.text)
        if kind.flags:
            return ",".join(name for bit, name in enumerate(kind.values[:32]) if number >> bit & 1)
        return kind.values[number] if number < len(kind.values) else None


class PropertyReader:
    """One thing's properties. `label` is how an error names the thing."""

    def __init__(self, label: str, given: Mapping[str, Property], types: Types) -> None:
        self.label, self.given, self._types = label, given, types

    def word(self, name: str) -> str:
        """Empty if it is not given."""
        if not (item := self.given.get(name)):
            return ""
        choice = self._types.choice(item)
        if choice is None and item.enum and item.is_number:
            raise InputError(
                f"{self.label} has '{name}' saved as number {item.text} of the enum "
                f"{item.enum[:60]!r}. Keep the .tiled-project file that defines it in the map's "
                "folder or above; or in Tiled's Custom Types Editor set the enum to save as a "
                "string, and save the tileset and the map again"
            )
        return (item.text if choice is None else choice).strip()

    def number(self, name: str, most: int) -> int | None:
        """None if it is not given. An enum of words counts by their places."""
        if not (item := self.given.get(name)):
            return None
        choice = self._types.choice(item) or ""
        text = choice if choice.isdecimal() else item.text.removesuffix(".0")
        if not (len(text) < 9 and text.isdecimal() and int(text) <= most):
            problem = f"needs a property '{name}' from 0 to {most}, not {text[:20]!r}"
            raise InputError(f"{self.label} {problem}")
        return int(text)


def class_of(lineage: Sequence[Described]) -> str:
    return next((part.class_name for part in lineage if part.class_name), "")
