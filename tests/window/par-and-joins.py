"""What the solver adds to the panels of Bubbles and the runner."""

import unittest

from editing import EditorTest, layer_of, objects_of, property_of, write_json


class ParAndJoins(EditorTest):
    def test_par_is_watched_and_made_a_puzzle(self):
        level = self.copy_template("bubbles")
        level["layers"][0]["data"] = [1, 1, 0, 0, 0, 0, 2, 2] + [0] * 8 * 12
        level["properties"] = [{"name": "game", "type": "string", "value": "bubbles"},
                               {"name": "queue", "type": "string", "value": "2,1,1,1"}]
        write_json(self.path, level)
        editor = self.open()
        editor.find("Par: 2 shots")
        editor.press("Watch Par")
        self.wait_for_game("won")
        editor.keys("Escape")
        editor.press("Make Puzzle")
        level = self.saved()
        self.assertEqual([property_of(level, name) for name in ("queue", "shot_limit")], ["2,1", 2])

    def test_a_failing_join_is_played(self):
        level = self.copy_template("runner")
        ground = layer_of(level, "Ground")
        gap = next(item for item in objects_of(level, "segment") if item["name"] == "Gap")
        for row in range(ground["height"]):
            ground["data"][row * ground["width"] + gap["x"] // 40 + 3] = max(ground["data"])
        write_json(self.path, level)
        editor = self.open()
        editor.keys("g")
        editor.find("Problems 2")
        editor.press("Joins Between Segments")
        editor.find("Start, then Gap, at starting speed: no route found")
        editor.keys("Down", "Down", "Right")
        editor.find("Hill, then Gap, at top speed: no route found")
        editor.keys("Return")
        self.wait_for_game("lost")


if __name__ == "__main__":
    unittest.main()
