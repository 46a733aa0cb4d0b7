"""What each sound is made of. Everything tuned is in D, so that sounds which overlap agree."""

from collections.abc import Callable

from assets.synth.voices import Wave, bell, clang, echoed, hiss, horn, mix, note, pluck, sweep


def sounds() -> dict[str, Wave]:
    boom = mix((0, 1, sweep(140, 38, 0.6)), (0, 1.3, hiss(60, 900, 0.7)))
    thud = mix((0, 1, sweep(220, 70, 0.16)), (0, 0.7, hiss(200, 1600, 0.09)))
    tick = mix((0, 1, sweep(1300, 800, 0.035)), (0, 0.3, hiss(2000, 5000, 0.015)))
    rustle = hiss(1200, 4200, 0.2, 0.04)
    return {
        "click": tick,
        "select": _tune(pluck, "A4 D5", 0.05, 0.16),
        "refuse": _tune(pluck, "F3 D3", 0.09, 0.16),
        "step": mix((0, 1, hiss(250, 1300, 0.07, 0.008)), (0, 0.5, sweep(150, 90, 0.05))),
        "strike": mix((0, 0.8, hiss(900, 4000, 0.12, 0.06)), (0.06, 0.6, clang(880, 0.22))),
        "arrow": mix((0, 0.7, pluck(note("D3"), 0.12)), (0.02, 1, hiss(2200, 5000, 0.24, 0.07))),
        "hit": thud,
        "death": mix((0, 0.6, _tune(pluck, "A3 F3 D3", 0.1, 0.35)), (0.24, 1, thud)),
        "blast": mix((0, 0.4, sweep(300, 1200, 0.08)), (0.04, 1, boom)),
        "mine": mix((0, 0.6, tick), (0.07, 1, boom), (0.07, 0.7, hiss(900, 4500, 0.3))),
        "shove": mix((0, 1, thud), (0.04, 0.7, hiss(300, 1100, 0.26, 0.05))),
        "splash": mix(
            (0, 1, hiss(700, 4200, 0.5, 0.025)),
            (0, 0.5, sweep(180, 520, 0.1)),
            (0.17, 0.25, sweep(500, 1100, 0.06)),
            (0.28, 0.15, sweep(700, 1500, 0.05)),
        ),
        "heal": echoed(_tune(bell, "D5 F#5 A5 D6", 0.07, 0.35)),
        "lay": mix((0, 1, hiss(200, 1200, 0.14, 0.02)), (0.14, 0.5, tick), (0.21, 0.6, tick)),
        "probe": mix((0, 0.8, hiss(500, 2500, 0.08)), (0.07, 0.5, echoed(bell(note("A5"), 0.2)))),
        "flag": mix((0, 0.7, hiss(600, 2600, 0.08, 0.03)), (0.05, 1, sweep(420, 700, 0.08))),
        "spot": echoed(_tune(bell, "E5 A5", 0.07, 0.22)),
        "ambush": mix(
            (0, 1, thud), (0, 0.5, horn(note("D4"), 0.4)), (0, 0.5, horn(note("G#4"), 0.4))
        ),
        "beacon": mix(
            (0, 1, hiss(150, 1300, 0.6, 0.15)), (0.12, 0.5, _tune(bell, "D4 A4 D5", 0.1, 0.7))
        ),
        "gallop": mix(
            *((at, 0.7, thud) for at in (0, 0.07, 0.2, 0.27)), (0.1, 0.6, clang(660, 0.3))
        ),
        "flare": mix(
            (0, 0.5, sweep(700, 2400, 0.25)),
            (0.05, 0.8, hiss(3000, 8000, 0.7, 0.03)),
            (0.1, 0.4, echoed(bell(note("D6"), 0.5))),
        ),
        "fire": mix(
            (0, 1, hiss(120, 1100, 0.9, 0.16)),
            *((at, 0.7, hiss(1800, 6000, 0.02)) for at in (0.14, 0.25, 0.31, 0.47, 0.55, 0.72)),
        ),
        "smoke": mix((0, 0.7, sweep(260, 110, 0.08)), (0.03, 1, hiss(1400, 5200, 0.85, 0.12))),
        "fuse": mix((0, 0.5, tick), (0.02, 1, hiss(3500, 7500, 0.25, 0.05))),
        "rubble": mix(
            (0, 1, boom), *((0.2 + 0.09 * n, 0.6 - 0.08 * n, thud) for n in (0, 1, 3, 4, 6))
        ),
        "decoy": mix(
            (0, 1, sweep(330, 200, 0.06)), (0.13, 1, sweep(370, 220, 0.06)), (0.2, 0.5, rustle)
        ),
        "unmask": mix((0, 0.8, rustle), (0.04, 0.7, _tune(pluck, "A4 G#4 G4 D4", 0.08, 0.18))),
        "lift": mix(
            (0, 1, hiss(300, 1800, 0.5, 0.22)), (0.1, 0.35, _tune(pluck, "D4 A4 E5", 0.08, 0.2))
        ),
        "crouch": mix((0, 1, rustle), (0.06, 0.5, pluck(note("D3"), 0.2))),
        "blaze": mix(
            (0, 1, hiss(100, 1500, 1, 0.25)),
            (0.15, 0.5, echoed(_tune(horn, "D4 A4 D5", 0.13, 0.5))),
        ),
        "name": echoed(_tune(bell, "A4 E5 A4", 0.12, 0.45)),
        "charged": echoed(_tune(pluck, "D5 A5 D6", 0.05, 0.25)),
        "power": echoed(mix((0, 1, thud), (0.14, 1, thud), (0.28, 0.7, _chord("D3 A3 D4 A4")))),
        "chime": echoed(_tune(bell, "A5 D6 A5 D6", 0.17, 0.7)),
        "turn": echoed(_tune(horn, "A3 D4", 0.15, 0.32)),
        "victory": echoed(
            mix((0, 1, _tune(horn, "A3 D4 F#4 A4", 0.14, 0.18)), (0.6, 0.6, _chord("D4 F#4 A4 D5")))
        ),
        "defeat": echoed(
            mix((0, 1, _tune(horn, "A4 G4 F4 E4", 0.24, 0.3)), (1, 0.6, _chord("D3 A3 D4 F4")))
        ),
    }


def _tune(voice: Callable[[float, float], Wave], notes: str, beat: float, ring: float) -> Wave:
    return mix(*((n * beat, 1, voice(note(name), ring)) for n, name in enumerate(notes.split())))


def _chord(notes: str) -> Wave:
    return _tune(horn, notes, 0.012, 1)
