"""Holds the source tree to its own rules of which way includes point."""

import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]

# What each folder may include, besides itself and whatever those may.
BELOW = {
    "base": [],
    "gfx": ["base"],
    "level": ["base"],
    "formats": ["gfx", "level"],
    "render": ["gfx", "level"],
    "mechanics": ["gfx", "level"],
    "play": ["formats", "render", "mechanics"],
    "games": ["play"],
    "sound": ["play"],
    "view": ["games", "sound"],
    "playfield.h": ["games", "sound"],
    "app": ["view"],
    "cli": ["games"],
    "model": ["games"],
    "tools": ["model"],
    "ui": ["tools", "view"],
    "modes": ["ui"],
}
MAY_USE = {"gtk/": {"view", "app", "ui", "modes"}, "adwaita": {"view", "app", "ui", "modes"},
           "SDL": {"view"}}

# The headers in common/ that are not installed. Every other one is listed in common/playfield.h.
PRIVATE = """
    formats/*/* formats/bytes formats/cells formats/census* formats/frozen-bubble formats/json*
    formats/print formats/source formats/tree formats/xml* games/*/* games/parts gfx/kernels*
    gfx/pixel gfx/png-rows mechanics/sheet render/cache render/figure render/pass render/sample
    render/scenery render/sources
""".split()


def sources(*suffixes):
    return sorted(path.relative_to(ROOT) for top in ("common", "editor", "player")
                  for path in (ROOT / top).rglob("*") if path.suffix in suffixes)


def reach(folder):
    return {folder}.union(*(reach(lower) for lower in BELOW[folder]))


def includes(path):
    return re.findall(r'^#include ([<"])(.*)[>"]', (ROOT / path).read_text(), re.MULTILINE)


class Structure(unittest.TestCase):
    def test_includes_point_one_way(self):
        wrong = [f"{path}: {name}" for path in sources(".c", ".h") for mark, name in includes(path)
                 if mark == '"' and "/" in name and name.split("/")[0] not in reach(path.parts[1])]
        self.assertEqual(wrong, [])

    def test_toolkits_stay_in_the_windows(self):
        wrong = [f"{path}: {name}" for path in sources(".c", ".h") for _, name in includes(path)
                 for toolkit, folders in MAY_USE.items()
                 if name.startswith(toolkit) and path.parts[1] not in folders]
        self.assertEqual(wrong, [])

    def test_each_header_of_the_library_is_either_public_or_private(self):
        public = {name for _, name in includes("common/playfield.h")} | {"playfield.h"}
        headers = [path.relative_to("common") for path in sources(".h") if "common" in path.parts]
        wrong = [str(path) for path in headers
                 if (str(path) in public) == any(path.match(name + ".h") for name in PRIVATE)]
        self.assertEqual(wrong, [], "list each in common/playfield.h, or in PRIVATE above")
        self.assertEqual([f"{header}: {name}" for header in sorted(public)
                          for mark, name in includes(f"common/{header}")
                          if mark == '"' and name not in public], [], "private, so not installed")


if __name__ == "__main__":
    unittest.main()
