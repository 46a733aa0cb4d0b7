import pytest
from msgspec.structs import replace

from engine.rules.model.commands import Command, Move
from engine.rules.model.unit import Unit
from engine.rules.rng import Rng
from engine.rules.serial.codec import CodecError, decode, encode
from engine.rules.serial.hashing import state_hash
from engine.rules.serial.snapshot import Snapshot, restore
from tests.kit import Game


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_positions_travel_packed():
    assert encode(Move(0, 2, (772, 773))).hex(" ") == "94 01 00 02 92 cd 03 04 cd 03 05"


@pytest.mark.parametrize(
    "data", [b"", b"\xc1", b"\x91" * 5000, encode([99, 0]), encode([1, 7, 0, []])]
)
def test_bad_bytes_raise_only_the_codecs_error(data):
    with pytest.raises(CodecError):
        decode(data, Command)


def altered(value):
    if isinstance(value, str | tuple):
        return value + type(value)("x")
    return 0 if value is None else type(value)(value ^ 1)


def test_every_part_of_the_state_is_in_the_hash():
    game = Game("K . * # g")
    game.move("K", "e")
    setup, saved = game.match.setup, replace(game.match.snapshot(), charges={0: 3})
    unit, chart = saved.units[0], saved.charts[0]
    variants = [
        replace(saved, **{name: type(getattr(saved, name))()})
        for name in Snapshot.__struct_fields__[1:]
    ]
    variants += [
        replace(
            saved, units=saved.units | {0: replace(unit, **{name: altered(getattr(unit, name))})}
        )
        for name in Unit.__struct_fields__
    ]
    variants += [
        saved,
        replace(saved, status=replace(saved.status, round=1 << 70)),
        replace(saved, status=replace(saved.status, round=9)),
        replace(saved, charts=saved.charts | {0: replace(chart, marks=chart.marks.put(0, 7))}),
        replace(saved, charts=saved.charts | {0: replace(chart, craters=(1,))}),
    ]
    hashes = {state_hash(restore(setup, variant)) for variant in variants}
    hashes.add(state_hash(restore(replace(setup, fog=False), saved)))
    assert len(hashes) == len(variants) + 1
