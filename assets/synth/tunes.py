"""The four tracks, each in a mode of D so that the effects agree with it. See notation.py."""

from assets.synth.band import bass, drum, flute, lute, pad, reed, shaker
from assets.synth.notation import Part, Section, Track


def _title() -> Track:
    """A slow air in the Dorian mode: a question, its answer, a higher strain, the answer again."""
    opening = "D4 - E4 F4 - A4 | G4 - F4 E4 - C4 | D4 - F4 A4 - D5 | C5 - B4 A4 - - |"
    question = opening + "A4 - G4 A4 - C5 | G4 - F4 E4 - G4 | B4 - A4 G4 - D4 | E4 - - - - ."
    answer = opening + "C5 - D5 C5 - A4 | B4 - A4 G4 - B4 | A4 - G4 E4 - C4 | D4 - - - - ."
    high = """F5 - - C5 - F5 | E5 - D5 C5 - G4 | B4 - C5 D5 - G5 | F5 - E5 D5 - - |
              C5 - D5 F5 - A5 | G5 - F5 E5 - C5 | D5 - C5 B4 - G4 | A4 - - - - ."""
    descant = """A5 - - F5 - - | E5 - - G5 - - | F5 - - - - - | E5 - - - - . |
                 F5 - - - - - | D5 - - - - - | C5 - - - - E5 | D5 - - - - ."""
    band = (
        Part(lute, 0.5, "1 2 3 4 3 2"),
        Part(pad, 0.16, "1+2+3 - - - - -"),
        Part(bass, 0.35, "R - - - - - | R - - F - -"),
    )
    beat = Part(drum, 0.4, "D2 . . . . A2")
    asking, answering = "Dm C Dm Am F C G Am", "Dm C Dm Am F G Am Dm"
    form = (
        Section("Dm G Dm C", band),
        Section(asking, (*band, Part(flute, 0.5, question))),
        Section(answering, (*band, Part(reed, 0.5, answer))),
        Section("F C G Dm F C G Am", (*band, beat, Part(flute, 0.42, high))),
        Section(answering, (*band, beat, Part(reed, 0.5, answer), Part(flute, 0.22, descant))),
    )
    return Track(eighth=0.33, metre=6, form=form)


def _battle() -> Track:
    """An unhurried march. It is heard longest, so its tune rests for a third of the time."""
    march = """D4 - - A4 A4 - G4 A4 | F4 - E4 F4 D4 - - - | E4 - - G4 G4 - E4 C4 |
               D4 - - - - - . . | F4 - - A4 C5 - A4 C5 | E5 - D5 C5 G4 - - - |
               A4 - G4 A4 E4 - C4 E4 | D4 - - - - - . ."""
    trio = """B4 - - C5 D5 - B4 G4 | D5 - E5 D5 B4 - - - | A4 - - D5 F5 - E5 F5 |
              D5 - - - A4 - - - | C5 - - A4 F4 - A4 C5 | E5 - - D5 C5 - G4 - |
              B4 - A4 B4 G4 - B4 - | A4 - - - - - . ."""
    chords = Part(pad, 0.15, "1+2+3 - - - - - - -")
    tread = (
        chords,
        Part(bass, 0.35, "R - - R F - - - | R - - - R - F -"),
        Part(drum, 0.4, "D2 . . A2 D2 . . . | D2 . . A2 D2 . A2 A2"),
    )
    picking = Part(lute, 0.42, "1 3 2 1 3 2 4 3")
    rattle = Part(shaker, 0.4, ". . R . . . R R")
    lull = (chords, Part(bass, 0.35, "R - - - - - - -"), Part(lute, 0.6, "1 2 3 5 - - 4 -"))
    marching = "Dm Dm C Dm F C Am Dm"
    form = (
        Section("Dm Dm C C", (*tread, picking)),
        Section(marching, (*tread, picking, Part(reed, 0.48, march))),
        Section("G G Dm Dm F C G Am", (*tread, picking, rattle, Part(flute, 0.38, trio))),
        Section(marching, (*tread, rattle, Part(lute, 0.8, march))),
        Section("Bb F C Dm Bb F Gm Am", lull),
    )
    return Track(eighth=0.305, metre=8, form=form)


def _tension() -> Track:
    """The Phrygian mode, with seven to the bar so that it never settles."""
    warning = """A4 - - - - G4 A4 | F4 - - - D4 - - | G4 - - - Bb4 - G4 | A4 - - - - . . |
                 Bb4 - - - D5 - C5 | Bb4 - - - G4 - - | G4 - F4 - Eb4 - - | D4 - - - - . ."""
    alarm = """D5 - - - Bb4 - D5 | G5 - F5 - D5 - - | F5 - - - D5 - C5 | A4 - - - - . . |
               Bb4 - C5 - D5 - F5 | Eb5 - - - C5 - - | Bb4 - - - G4 - F4 | Eb4 - - - - . ."""
    pulse = (
        Part(lute, 0.44, "1 2 1 2 1 3 2"),
        Part(pad, 0.17, "1+2+3 - - - - - -"),
        Part(bass, 0.35, "R - R - R - -"),
        Part(drum, 0.42, "D2 D2 . . D2 . ."),
    )
    rattle = Part(shaker, 0.4, ". R . R . R R")
    circling = "Dm Dm Eb Dm Gm Eb Cm Dm"
    form = (
        Section("Dm Dm Eb Dm", pulse),
        Section(circling, (*pulse, Part(reed, 0.48, warning))),
        Section("Gm Gm Dm Dm Bb Cm Eb Eb", (*pulse, rattle, Part(flute, 0.38, alarm))),
        Section(circling, (*pulse, rattle, Part(flute, 0.42, warning))),
        Section("Bb Gm Cm Eb", (*pulse, Part(lute, 0.5, "6 - - - 5 - -"))),
    )
    return Track(eighth=0.27, metre=7, form=form)


def _result() -> Track:
    """A waltz in the Mixolydian mode, warm enough for the winner and wistful for the loser."""
    home = """F#4 - - G4 A4 - | B4 - - - D5 - | A4 - - G4 F#4 - | E4 - - - - . |
              G4 - - A4 B4 - | A4 - F#4 - D4 - | E4 - G4 - E4 - | D4 - - - - ."""
    away = """D5 - - - B4 - | D5 - E5 - D5 - | F#5 - - E5 D5 - | C5 - - - A4 - |
              B4 - - A4 G4 - | B4 - - - D5 - | E5 - - D5 C5 - | A4 - - - - ."""
    floor = (Part(pad, 0.16, "1+2+3 - - - - -"), Part(bass, 0.35, "R - - - - -"))
    strum, ripple = Part(lute, 0.3, ". . 2+3 - 2+3 -"), Part(lute, 0.46, "1 2 3 4 3 2")
    homeward = "D G D Am G D C D"
    form = (
        Section(homeward, (*floor, strum, Part(flute, 0.48, home))),
        Section("Bm G D Am Em G C Am", (*floor, ripple, Part(flute, 0.42, away))),
        Section(homeward, (*floor, ripple, Part(reed, 0.48, home))),
        Section("G D Em C", (*floor, Part(lute, 0.55, "1 2 3 4 5 -"))),
    )
    return Track(eighth=0.35, metre=6, form=form)


TRACKS = {"title": _title(), "battle": _battle(), "tension": _tension(), "result": _result()}
