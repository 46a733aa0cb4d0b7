"""Arithmetic on colours."""

RGB = tuple[int, int, int]


def parse(code: str) -> RGB:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(start: RGB, end: RGB, amount: float) -> RGB:
    return (
        round(start[0] + (end[0] - start[0]) * amount),
        round(start[1] + (end[1] - start[1]) * amount),
        round(start[2] + (end[2] - start[2]) * amount),
    )


def graded(colour: RGB, black: RGB, white: RGB) -> RGB:
    """The colour under a light that turns black and white into those given."""
    return (
        black[0] + (white[0] - black[0]) * colour[0] // 255,
        black[1] + (white[1] - black[1]) * colour[1] // 255,
        black[2] + (white[2] - black[2]) * colour[2] // 255,
    )


def brightness(colour: RGB) -> float:
    red, green, blue = colour
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def difference(one: RGB, other: RGB) -> int:
    """Larger the less alike two colours look. The eye weighs green most."""
    return sum(weight * (a - b) ** 2 for weight, a, b in zip((3, 4, 2), one, other, strict=True))
