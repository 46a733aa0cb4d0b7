"""What a hash mismatch leaves behind: two text files, made to be diffed."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from engine.disk import write_atomically
from engine.folders import home, stamp
from net.guest.replica import Desync


def write_report(desync: Desync) -> Path:
    """Returns the folder, which holds `guest.txt` and `host.txt`."""
    order = desync.order
    folder = home() / "desyncs" / f"{stamp()}-command-{order.number}"
    heading = f"after command {order.number}: {order.command!r}"
    for name, snapshot in ("guest", desync.ours), ("host", desync.hosts):
        text = "\n".join([heading, *_lines("state", snapshot), ""])
        write_atomically(folder / f"{name}.txt", text.encode())
    return folder


def _lines(path: str, value: object) -> Iterator[str]:
    """One value a line, under its whole path, so that each line of a diff explains itself."""
    if isinstance(value, Struct):
        for name, part in asdict(value).items():
            yield from _lines(f"{path}.{name}", part)
    elif isinstance(value, dict):
        for key in sorted(value):
            yield from _lines(f"{path}[{key}]", value[key])
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            yield from _lines(f"{path}[{index}]", part)
    elif isinstance(value, frozenset):
        yield f"{path} = {sorted(value)}"
    elif isinstance(value, bytes):
        yield f"{path} = {value.hex()}"
    elif isinstance(value, int) and value.bit_length() > 32:
        yield f"{path} = {value:#x}"
    else:
        yield f"{path} = {value!r}"
