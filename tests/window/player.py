"""Plays a level in the player's window."""

import os
import unittest

from desktop import Program, xdotool
from editing import EDITOR, EditorTest

PLAYER = os.path.join(os.path.dirname(EDITOR), "..", "player", "playfield-player")


class Player(EditorTest):
    def play(self, *files):
        self.editor = Program([PLAYER, *files], "org.playfield.Player")
        self.addCleanup(lambda: self.assertEqual(self.editor.stop(), ""))
        return self.editor

    def test_pause_win_and_restart(self):
        self.make_room()
        player = self.play(self.path)
        self.wait_for_game("playing")
        player.keys("p")
        self.wait_for_game("paused")
        xdotool("keydown", "d")
        try:
            self.wait_for_game("won")
        finally:
            xdotool("keyup", "d")
        player.keys("r")
        self.wait_for_game("playing")

    def test_a_missing_file_is_named(self):
        self.play(self.path).find(f"{self.path}: No such file or directory")


if __name__ == "__main__":
    unittest.main()
