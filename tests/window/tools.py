"""Paints, selects, moves and places with the pointer and the keys."""

import unittest

from desktop import wait_for, xdotool
from editing import EditorTest, objects_of, property_of, tiles_of

FLOOR = {(column, 11): 56 for column in range(20)}
FLIP_X = 0x80000000


def block(left, top, width, height, gid):
    return {(left + x, top + y): gid for x in range(width) for y in range(height)}


class Tools(EditorTest):
    def setUp(self):
        super().setUp()
        self.make_room()
        self.open()

    def painted(self):
        return {cell: gid for cell, gid in tiles_of(self.saved()).items() if FLOOR.get(cell) != gid}

    def test_paint_undo_save_play_and_return(self):
        editor = self.editor
        editor.drag(self.cell(2, 3), self.cell(6, 3))
        editor.drag(self.cell(5, 7), self.cell(5, 10))  # A wall that would stop the player.
        editor.keys("ctrl+z")
        self.assertEqual(self.painted(), block(2, 3, 5, 1, 1))

        editor.keys("r")
        editor.drag(self.cell(2, 2), self.cell(4, 4))
        editor.move(editor.middle("Undo"))
        left, top, width, height = editor.box("Canvas")
        canvas = (left, top, left + width, top + height)
        before = editor.screenshot().crop(canvas).tobytes()
        editor.keys("F5")
        self.wait_for_game("playing")
        xdotool("keydown", "Right")
        try:
            self.wait_for_game("won")
        finally:
            xdotool("keyup", "Right")
        editor.keys("Escape")
        wait_for(lambda: editor.action("trail")[0], "editing")
        self.assertEqual(editor.action("trail"), (True, True))
        editor.keys("shift+t")
        wait_for(lambda: editor.screenshot().crop(canvas).tobytes() == before,
                 "the same view and selection under the trail")
        self.assertEqual(editor.title(), "level.tmj")

    def test_shapes_fill_eraser_and_lines(self):
        editor = self.editor
        editor.keys("p")
        editor.press("Fill Shapes")
        editor.drag(self.cell(2, 1), self.cell(6, 5))
        editor.click(self.cell(0, 11), button=3)
        editor.keys("f")
        editor.click(self.cell(4, 3))
        editor.keys("e")
        editor.click(self.cell(2, 5))
        editor.click(self.cell(6, 5), holding="shift")
        self.assertEqual(self.painted(), {**block(2, 1, 5, 4, 1), **block(3, 2, 3, 3, 56)})

    def test_lifted_stamp_flips_and_is_recalled(self):
        editor = self.editor
        editor.click(self.cell(3, 10))
        editor.drag(self.cell(3, 10), self.cell(4, 11), button=3)
        editor.keys("x", "ctrl+4")
        editor.click(self.cell(0, 11), button=3)
        editor.keys("4")
        editor.click(self.cell(14, 2))
        self.assertEqual(self.painted(),
                         {(3, 10): 1, (15, 2): 1 | FLIP_X, **block(14, 3, 2, 1, 56 | FLIP_X)})

    def test_terrain_joins_up(self):
        self.editor.keys("t")
        self.editor.drag(self.cell(4, 4), self.cell(6, 4))
        self.assertEqual(self.painted(), {(4, 4): 3, (5, 4): 16, (6, 4): 14})

    def test_tiles_and_objects_move_and_paste_together(self):
        editor = self.editor
        editor.drag(self.cell(3, 5), self.cell(4, 5))
        editor.keys("o")
        editor.press("Diamond", "table cell")
        editor.click(self.cell(3, 4))
        editor.keys("r")
        editor.drag(self.cell(3, 4), self.cell(5, 6))
        editor.keys("v")
        editor.drag(self.cell(4, 5), self.cell(6, 3), self.cell(8, 2))
        editor.keys("ctrl+c")
        editor.move(self.cell(15, 6))
        editor.keys("ctrl+v")
        level = self.saved()
        diamonds = [(item["x"] // 40, item["y"] // 40) for item in objects_of(level, "diamond")]
        self.assertEqual(tiles_of(level), FLOOR | block(7, 2, 2, 1, 1) | block(14, 6, 2, 1, 1))
        self.assertEqual(diamonds, [(7, 1), (14, 5)])
        editor.keys("ctrl+z")
        self.assertEqual(len(objects_of(self.saved(), "diamond")), 1)

    def test_objects_are_drawn_resized_and_inspected(self):
        editor = self.editor
        editor.keys("o")
        editor.press("Polygon", "table cell")
        for x, y in (400, 40), (520, 40), (520, 160), (400, 40):
            editor.click(self.pixel(x, y))
        editor.press("Rectangle", "table cell")
        editor.drag(self.cell(2, 2), self.cell(4, 3))
        editor.keys("v")
        editor.drag(self.pixel(200, 160), self.pixel(243, 205))
        editor.press("Name", "text")
        editor.type("vault")  # Each of these letters is also a tool's key.
        editor.press("Add a Custom Property")
        editor.find("Property Name")
        editor.type("loot\n")
        editor.press("loot", "text")
        editor.type("<b>%s</b>")
        polygon, box = objects_of(self.saved(), "")
        self.assertEqual([(point["x"], point["y"]) for point in polygon["polygon"]],
                         [(0, 0), (120, 0), (120, 120)])
        self.assertEqual([box[key] for key in ("name", "x", "y", "width", "height")],
                         ["vault", 80, 80, 160, 120])
        self.assertEqual(property_of(box, "loot"), "<b>%s</b>")
        self.assertEqual(editor.action("tool-move"), (True, True))

    def test_panning_and_zooming_keep_the_cell_under_the_pointer(self):
        editor = self.editor
        editor.drag(self.cell(5, 5), self.cell(7, 5), button=2)
        editor.drag(self.cell(5, 5), self.cell(5, 6), holding="space")
        editor.click(self.cell(4, 4))
        editor.move(self.cell(15, 8))
        editor.click(self.cell(15, 8), button=4, holding="ctrl")
        editor.find("150%")
        editor.click(self.cell(15, 8))
        self.assertEqual(self.painted(), {(2, 3): 1, (13, 7): 1})

    def test_painting_by_keyboard_alone(self):
        self.editor.move(self.cell(5, 5))
        self.editor.keys("Up", "Return", "Right", "Right", "shift+Return")
        self.assertEqual(self.painted(), block(5, 4, 3, 1, 1))


if __name__ == "__main__":
    unittest.main()
