"""`fogline commanders`"""

from engine.cli import options as flag
from engine.content.unit_data import catalog_with
from engine.rules.model.catalog import STANDARD

_KEYS = "name", "about", "power_name", "power_about", "charge", "squad"


def commanders(units: flag.Units = None, as_json: flag.Json = False) -> None:
    """List the commanders of the standard rules."""
    everyone = catalog_with(units, STANDARD).commanders
    if as_json:
        flag.print_json([{key: getattr(one, key) for key in _KEYS} for one in everyone])
        return
    for one in everyone:
        print(f"{one.name}: {one.about}")
        print(f"  {one.power_name}, at a charge of {one.charge}: {one.power_about}")
        print(f"  Squad: {', '.join(one.squad)}")
