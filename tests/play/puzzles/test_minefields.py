from msgspec.structs import replace

from engine.play.puzzles.hints import next_step
from engine.play.puzzles.minefields.crossing import NEXT_TURN, Deduction, Reasoner, cross
from engine.play.puzzles.proof import prove
from engine.rules.model.commands import Flag, Move
from engine.rules.referee import apply
from tests.play.puzzles.boards import FIELD, opening


def walk(state, move):
    for command in move, *NEXT_TURN:
        if not state.status.outcome:
            apply(state, command)


def test_all_that_is_deduced_is_true_and_some_fields_need_a_guess():
    crossed = 0
    for seed in range(25):
        state, reasoner = opening(replace(FIELD, seed=seed)), Reasoner()
        while not state.status.outcome and (move := reasoner.next_move(state.view(0))):
            assert state.mines.keys().isdisjoint(move.path)
            walk(state, move)
        assert all(is_mined == (pos in state.mines) for pos, is_mined in reasoner.mined.items())
        assert bool(state.status.outcome) == prove(replace(FIELD, seed=seed)).is_sound
        crossed += bool(state.status.outcome)
    assert 0 < crossed < 25


def test_the_grade_is_worked_out_afresh():
    crossing = cross(opening(FIELD))
    assert sum(not one.is_plain for one in crossing.deductions) == 1
    assert prove(replace(FIELD, grade=4)).grade == 2


def test_hints_alone_get_a_player_across():
    state, kinds = opening(FIELD), set()
    for _ in range(80):
        if state.status.outcome:
            break
        step = next_step(view := state.view(0))
        kinds.add(len(step.numbers) if isinstance(step, Deduction) else 0)
        mines = (
            [pos for pos in step.mined if step.mined[pos]] if isinstance(step, Deduction) else []
        )
        for pos in mines:
            apply(state, Flag(0, pos, True))
        if not mines:
            walk(state, Reasoner().next_move(view))
    assert (state.status.outcome.winners, kinds) == ((0,), {0, 1, 2})


def test_a_wrong_flag_is_the_first_thing_that_a_hint_puts_right():
    state, reasoner = opening(FIELD), Reasoner()
    for move in (c for c in prove(FIELD).line if isinstance(c, Move)):
        reasoner.next_move(view := state.view(0))
        clear = [p for p, mined in reasoner.mined.items() if not (mined or view.chart.is_swept(p))]
        if clear:
            break
        walk(state, move)
    apply(state, Flag(0, clear[0], True))
    assert next_step(state.view(0)).mined == {clear[0]: False}
