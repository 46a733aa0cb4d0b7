from engine.content.maps.library import user_maps
from engine.grid.position import pack
from engine.ui.editor.editor_screen import EditorScreen
from engine.ui.editor.playtest import PlaytestScreen
from engine.ui.editor.tools import Tool
from engine.ui.input.bindings import Intent
from tests.ui.players import PadPlayer


class PadMapper(PadPlayer):
    @property
    def board(self):
        return self.top.drawing.board

    def take_up(self, tool):
        while self.top.toolset.tool is not tool:
            self.do(Intent.DANGER)

    def from_menu(self, label):
        self.do(Intent.MENU)
        self.press(label)


def test_a_map_is_built_saved_and_played_with_a_pad_alone():
    mapper = PadMapper(EditorScreen)
    editor = mapper.top
    mapper.do(Intent.UP)
    mapper.do(Intent.END_TURN)
    mapper.take_up(Tool.ZONE)
    mapper.do(Intent.FLAG)
    mapper.do(Intent.FLAG)
    mapper.choose(pack(6, 12))
    mapper.take_up(Tool.BEACON)
    for x in (1, 6, 3):
        mapper.choose(pack(x, 6))
    mapper.from_menu("Undo")
    assert set(editor.file_actions.draft.map.beacons) == {pack(1, 6), pack(6, 6), pack(11, 6)}

    mapper.from_menu("Save")
    mapper.press("title", "q", "Done")
    assert list(user_maps()) == ["q"]

    mapper.from_menu("Playtest")
    assert isinstance(mapper.top, PlaytestScreen)
    mapper.from_menu("Leave")
    assert mapper.app.screens == [editor]
