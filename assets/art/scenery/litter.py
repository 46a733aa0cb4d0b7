"""The small things that lie on the ground."""

from assets.art.raster.picture import Picture, Pictures, from_text
from engine.render.colour.palette import index

_LEGEND = {
    "d": index("grass", 1),
    "g": index("grass", 2),
    "l": index("grass", 5),
    "r": index("bloom", 1),
    "p": index("bloom", 2),
    "y": index("bloom", 3),
    "v": index("bloom", 4),
    "w": index("bloom", 5),
    "1": index("stone", 1),
    "2": index("stone", 2),
    "3": index("stone", 3),
    "4": index("stone", 5),
    "b": index("wood", 2),
    "e": index("leaf", 2),
    "f": index("leaf", 4),
    "a": index("leaf", 3),
    "s": index("straw", 4),
    "o": index("shallows", 5),
    "k": index("ink", 0),
    "c": index("ink", 2),
}
_LITTER = {
    "stump": (
        ".2... .ck.. .ck.k .ckk. .ck.. .ck.. cckk.",
        "2..2 c2ck cckk cckk",
        "..2.. ..k.. k.k.. .ck.. ..ck. ..ck. ..ck. .cckk",
        ".22. cckk cckk ckkkk",
    ),
    "tuft": (
        "..l... l.l..l g.gl.g .dgdd.",
        "...l... .l.l... .g.g.l. ldgdgg. .dddd..",
        "l..l .lg. .dd.",
        ".l..... .g.l..l lg.g.lg .dgd.d.",
    ),
    "flowers": (
        ".w..... wyw..w. .w..wyw .d...w. .....d.",
        ".p.... pyp... .r..p. .d.prp ....d.",
        "y...... d..y... ...d..y .y....d .d.....",
        "...v.. v.vwv. d..v.v ...d.d",
    ),
    "pebbles": (
        ".443... 43332.. 33221.4 .111..2",
        "43.... 21.43. ...221",
        "..44.. .4332. 433221 .2211.",
        "4...43 2...21 ..3...",
    ),
    "reeds": (
        "..b... ..b.b. f.e.b. e.e.e. .ee.e. .efe.. oeeeo.",
        ".b... .b..f .e.f. .e.e. .eee. o.o.o",
        "..443.. .43332. o32221o .oo.oo.",
        ".fff.... fffee... .eee..ff .....fee",
    ),
    "leaves": (
        "aa..... .e...ss ...f... ..ee...",
        "..ss... a...... ee..aa. .....e.",
        ".f...a .ee..e ...s..",
        "ss..a.. ...ee.. .a....f",
    ),
    "toadstools": (
        ".rrr... rwrrr.. ..w..rr ..w..w.",
        ".pp. pwpp .w.. .wd.",
        "....rr. .r.rrwr rrr.w.. .w..w..",
        ".bb... bbbb.b .w...w",
    ),
    "scrub": (
        "b..b..b .b.b.b. ..bbb.. .ddddd.",
        "..p... ..f.f. f.e.e. eeeee. .dddd.",
        ".f..f. f.ee.f .eeee. ..dd..",
        ".b.b b.b. .bb. .ddd",
    ),
    "bones": (
        "w.....w .wwwww. ..1w1.. ..www.. ...wd..",
        ".w.w.w. w.w.w.. wwwwwww .ddddd.",
        "w....w wwwwww wddddw",
        "dd..... ..dd.dd ....d.. ...d...",
    ),
    "drift": (
        "..lll... .lllllg. llllgggd .ggddd..",
        "dd...... ...dd... ..g..... ......dd",
        ".lll. ll332 .3221 ..dd.",
        ".ll..... lllg.ll. .gd.llgd",
    ),
    "twigs": (
        "b...b .b.b. ..b.. .gdg.",
        ".r..r r.b.b .beb. ..b.. .gdg.",
        "..l.. .lel. .eee. leeel ..b..",
        "b..b. .b.b. .gdgg",
    ),
}


def pictures() -> Pictures:
    for kind, drawings in _LITTER.items():
        for variant, drawing in enumerate(drawings):
            pixels = from_text(drawing, _LEGEND)
            height, width = pixels.shape
            yield f"litter/{kind}/{variant}", Picture(pixels, (width // 2, height - 1))
