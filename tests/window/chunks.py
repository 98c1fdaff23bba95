"""The platformer's chunk grid tool, and the same overlay during play."""

import unittest

from desktop import wait_for
from editing import EditorTest, objects_of, property_of, write_json

AWAKE = (0x33, 0xe6, 0x73)


class ChunksTest(EditorTest):
    def setUp(self):
        """A small view starts at the left, and a platform bridges from it to a crate."""
        super().setUp()
        level = self.make_room()
        level["nextobjectid"] = 5
        level["properties"] += [{"name": name, "type": "int", "value": value} for name, value in (
            ("view_width", 200), ("view_height", 120), ("chunk_width", 80), ("chunk_height", 80),
            ("active_margin", 40))]
        level["layers"][1]["objects"] += [
            {"id": 3, "name": "Ferry", "type": "platform", "x": 200, "y": 340, "width": 160,
             "height": 20},
            {"id": 4, "name": "Cargo", "type": "crate", "x": 320, "y": 300, "width": 40,
             "height": 40}]
        write_json(self.path, level)
        self.open()

    def take_tool(self):
        self.editor.keys("g")
        self.editor.find("Woken by the camera")

    def shows_awake(self):
        return AWAKE in (colour for _, colour in self.editor.screenshot().getcolors(1 << 24))

    def test_chain_follows_the_frame(self):
        self.take_tool()
        self.editor.click(self.pixel(340, 315))
        self.editor.find("Cargo ← Ferry ← Camera")
        self.editor.drag(self.pixel(120, 380), self.pixel(200, 380), self.pixel(320, 380))
        self.editor.find("Cargo ← Camera")
        self.editor.click(self.pixel(700, 60))
        self.editor.find("The selected object is not awake.")
        self.editor.press("Move the Camera to Where Most Is Awake")
        self.editor.find("Cargo ← Camera")

    def test_edits_are_saved(self):
        self.take_tool()
        self.editor.drag(self.pixel(240, 420), self.pixel(250, 420), self.pixel(262, 420))
        self.editor.drag(self.pixel(160, 480), self.pixel(180, 480), self.pixel(202, 480))
        self.editor.keys("2")
        self.editor.drag(self.pixel(530, 50), self.pixel(600, 100), self.pixel(670, 150))
        self.editor.keys("3")
        self.editor.click(self.pixel(230, 350))
        level = self.saved()
        self.assertEqual(property_of(level, "active_margin"), 60)
        self.assertEqual(property_of(level, "chunk_width"), 120)
        self.assertEqual([[area[key] for key in ("x", "y", "width", "height")]
                          for area in objects_of(level, "keep_active")], [[520, 40, 160, 120]])
        self.assertIs(property_of(objects_of(level, "platform")[0], "static"), True)

    def test_typing_and_the_warning(self):
        self.take_tool()
        self.editor.press("Active margin", "spin button")
        self.editor.keys("ctrl+a")
        self.editor.type("0\n")
        self.assertEqual(property_of(self.saved(), "active_margin"), 0)
        self.editor.press("Draw Keep-Active Areas (2)")
        self.editor.drag(self.pixel(20, 50), self.pixel(400, 100), self.pixel(780, 100))
        self.editor.press("Go to the Problem")
        self.editor.find("Keep active 5")

    def test_overlay_during_play(self):
        self.editor.keys("F5")
        self.wait_for_game("playing")
        self.assertFalse(self.shows_awake())
        self.editor.keys("F4")
        wait_for(self.shows_awake, "the overlay")


if __name__ == "__main__":
    unittest.main()
