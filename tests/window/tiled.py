"""Edits Tiled's own examples, and has Tiled read the result. It needs the corpus."""

import base64
import os
import shutil
import subprocess
import unittest
import zlib

from editing import EditorTest, read_json

EXAMPLES = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "..", "..", "shared",
                        "corpus", "tiled-examples")


def export(source, target, *options):
    subprocess.run(["tiled", *options, "--export-map", "json", source, target], check=True,
                   capture_output=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


def read_by_tiled(path):
    """The gids of the topmost tile layer, which both examples compress, and the rest of the map."""
    export(path, f"{path}.json")
    level = read_json(f"{path}.json")
    top = [layer for layer in level["layers"] if "data" in layer][-1]
    return memoryview(zlib.decompress(base64.b64decode(top.pop("data")))).cast("I"), level


@unittest.skipUnless(os.path.isdir(EXAMPLES), "no corpus beside the source tree")
class BesideTiled(EditorTest):
    def check(self, name):
        export(f"{EXAMPLES}/{name}.tmx", self.path, "--embed-tilesets")
        shutil.copy(self.path, f"{self.folder}/before.tmj")
        self.open().click(self.cell(20, 15))
        self.saved()
        before, rest_before = read_by_tiled(f"{self.folder}/before.tmj")
        after, rest_after = read_by_tiled(self.path)
        changed = [(index, gid) for index, gid in enumerate(after) if gid != before[index]]
        self.assertEqual(changed, [(15 * rest_before["width"] + 20, 1)])
        self.assertEqual(rest_after, rest_before)

    def test_desert(self):
        self.check("desert")

    def test_orthogonal_outside(self):
        self.check("orthogonal-outside")


if __name__ == "__main__":
    unittest.main()
