"""Edits levels that are so large that the work leaves the main thread."""

import base64
import collections
import random
import struct
import unittest
import zlib

from desktop import wait_for
from editing import EditorTest, layer_of, read_json, write_json


class Jobs(EditorTest):
    def open_large(self, side, **members):
        """Every cell has tile 5."""
        level = self.make_room()
        cells = zlib.compress(struct.pack("<I", 5) * side ** 2, 1)
        layer_of(level, "Ground").update(width=side, height=side, encoding="base64",
                                         compression="zlib", data=base64.b64encode(cells).decode())
        level.update(width=side, height=side, properties=[], **members)
        write_json(self.path, level)
        return self.open()

    def saved_tiles(self):
        """How many cells have each gid."""
        cells = zlib.decompress(base64.b64decode(layer_of(self.saved(), "Ground")["data"]))
        return collections.Counter(memoryview(cells).cast("I"))

    def select_all(self):
        self.editor.keys("r", "ctrl+a")
        wait_for(lambda: self.editor.action("copy")[0], "the selection")

    def test_a_fill_a_command_and_a_drag_are_carried_out(self):
        editor = self.open_large(1100)
        editor.keys("f")
        editor.click(self.cell(550, 550))
        self.assertEqual(self.saved_tiles(), {1: 1100 ** 2})
        self.select_all()
        editor.keys("x")
        self.assertEqual(self.saved_tiles(), {0x80000001: 1100 ** 2})
        editor.keys("v")
        editor.drag(self.cell(550, 550), self.cell(551, 550), self.cell(552, 550))
        self.assertEqual(self.saved_tiles(), {0x80000001: 1098 * 1100, 0: 2 * 1100})

    def test_cancelling_leaves_the_level_as_it_was(self):
        editor = self.open_large(4096, orientation="hexagonal", hexsidelength=20, staggeraxis="y",
                                 staggerindex="odd")
        self.select_all()
        editor.keys("z", "Delete", "Escape")  # A turn takes seconds, and Delete is ignored.
        editor.keys("ctrl+shift+a")
        wait_for(lambda: not editor.action("copy")[0], "the editor to take keys again")
        self.assertEqual((editor.title(), editor.action("undo")[0]), ("level.tmj", False))

    def test_a_slow_save_can_be_cancelled(self):
        """Noise takes zlib very long at its greatest effort."""
        level = self.make_room()
        noise = struct.pack("<262144I", *random.Random(1).choices([0, 2], k=512 ** 2))
        layer = {"type": "tilelayer", "width": 512, "height": 512, "encoding": "base64",
                 "compression": "zlib", "data": base64.b64encode(zlib.compress(noise, 1)).decode()}
        level.update(width=512, height=512, properties=[], compressionlevel=9, layers=[layer] * 40)
        write_json(self.path, level)
        editor = self.open()
        editor.click(self.cell(256, 256))
        editor.wait_for_title("• level.tmj")
        editor.keys("ctrl+s")
        editor.press("Cancel", "push button")
        editor.find("The level was not saved")
        self.assertEqual((editor.title(), read_json(self.path)), ("• level.tmj", level))

    def test_nothing_is_lost_that_is_typed_for_a_crowd(self):
        def objects():
            return layer_of(read_json(self.path), "Objects")["objects"]

        level = self.make_room()
        layer_of(level, "Objects")["objects"] = [
            {"id": 1 + index, "x": index % 800, "y": index % 479} for index in range(70000)]
        level.update(properties=[], nextobjectid=70001)
        write_json(self.path, level)
        editor = self.open()
        self.select_all()
        editor.keys("alt+p")
        editor.press("Rotation", "spin button")
        editor.keys("ctrl+a", "3", "0", "Return", "Up", "Up")
        editor.press("Name", "text")
        editor.type("one of a great many")
        editor.press("Opacity", "spin button")
        editor.keys("ctrl+a", "period", "5", "ctrl+s")  # Saving has to wait for that last edit.
        wait_for(lambda: "name" in objects()[0], "a save")
        self.assertEqual({(item["rotation"], item["name"], item["opacity"]) for item in objects()},
                         {(60, "one of a great many", 0.5)})


if __name__ == "__main__":
    unittest.main()
