"""Fields that come after a release cost nothing while they are unused."""

from msgspec import Struct, field

from engine.rules.serial.canonical import Later
from engine.rules.serial.codec import decode, encode


class OldRow(Struct, array_like=True, tag=7):
    hp: int
    hidden: bool = False


class NewRow(OldRow, tag=7):
    ammo: Later[int] = 1000
    perks: Later[tuple[str, ...]] = ()


class OldFile(Struct):
    rows: dict[int, tuple[OldRow, ...]]
    fog: bool = True


class NewFile(Struct):
    rows: dict[int, tuple[NewRow, ...]]
    fog: bool = True
    weather: Later[str] = ""
    notes: Later[dict[int, int]] = field(default_factory=dict)


def test_unused_later_fields_leave_the_bytes_as_they_were():
    old, new = OldFile({3: (OldRow(5),)}), NewFile({3: (NewRow(5, ammo=int("1000")),)})
    assert encode(new) == encode(old)
    assert decode(encode(old), NewFile) == new


def test_each_later_field_counts_once_it_is_used():
    files = [
        NewFile({3: (NewRow(5),)}),
        NewFile({3: (NewRow(5, ammo=1),)}),
        NewFile({3: (NewRow(5, perks=("keen",)),)}),
        NewFile({3: (NewRow(5),)}, weather="rain"),
        NewFile({3: (NewRow(5),)}, notes={1: 2}),
    ]
    assert len({encode(file) for file in files}) == len(files)
    assert [decode(encode(file), NewFile) for file in files] == files
