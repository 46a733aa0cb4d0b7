"""How much one piece of msgpack may make the decoder build. A byte can stand for a whole dict."""

import msgpack

MAX_VALUES = 4 << 20

ARRAY_LEADS = frozenset([*range(0x90, 0xA0), 0xDC, 0xDD])
MAP_LEADS = frozenset([*range(0x80, 0x90), 0xDE, 0xDF])


def check_size(data: bytes) -> None:
    """Builds nothing. Raises ValueError or msgpack's own errors, as unpacking would."""
    if len(data) <= MAX_VALUES:
        # Each value takes a byte at least, so only a false length could cost too much.
        reader_of(data).skip()
        return
    reader, read, promised = reader_of(data), 0, 1
    while read < promised:
        lead = data[at] if (at := reader.tell()) < len(data) else None
        if lead in ARRAY_LEADS:
            promised += reader.read_array_header()
        elif lead in MAP_LEADS:
            promised += 2 * reader.read_map_header()
        else:
            reader.skip()
        read += 1
        if promised > MAX_VALUES:
            raise ValueError(f"it holds more than the limit of {MAX_VALUES:,} values")


def reader_of(data: bytes) -> msgpack.Unpacker:
    reader = msgpack.Unpacker(max_buffer_size=len(data) or 1)
    reader.feed(data)
    return reader
