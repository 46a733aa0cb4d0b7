"""Small Tiled files, as text."""


def properties(**values):
    items = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{items}</properties>"


TILES = (
    f'<tile id="0">{properties(terrain="Forest", height=2)}</tile>'
    f'<tile id="1">{properties(terrain="water")}</tile>'
    f'<tile id="2">{properties(height=5)}</tile>'
    f'<tile id="3" type="spawn">{properties(side=1)}</tile>'
)


def tmx(body, width=3, height=2, orientation="orthogonal", infinite=0, tiles=TILES):
    return (
        f'<map orientation="{orientation}" width="{width}" height="{height}" tilewidth="32" '
        f'tileheight="16" infinite="{infinite}"><tileset firstgid="1">{tiles}</tileset>{body}</map>'
    )


def layer(data, encoding="csv", compression="", size=(3, 2)):
    return (
        f'<layer name="Ground" width="{size[0]}" height="{size[1]}">'
        f'<data encoding="{encoding}" compression="{compression}">{data}</data></layer>'
    )


def objects(*items):
    return f"<objectgroup>{''.join(items)}</objectgroup>"


def spawn(side, x, y, width=0, height=0):
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object class="spawn" {place}>{properties(side=side)}</object>'
