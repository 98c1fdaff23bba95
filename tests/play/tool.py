"""Runs playfield-tool's play as a script would. Usage: tool.py TOOL."""
import json
import pathlib
import subprocess
import sys
import tempfile
import unittest

from PIL import Image

REFERENCE = pathlib.Path(__file__).resolve().parent.parent / 'fixtures' / 'reference'
ROOM, INPUTS = REFERENCE / 'room.tmj', REFERENCE / 'room.inputs.json'


def play(*arguments):
    return subprocess.run([TOOL, 'play', *arguments], capture_output=True, encoding='utf-8')


class PlayTest(unittest.TestCase):
    def setUp(self):
        self.scratch = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_trace_ends_in_the_line_printed_without_it(self):
        lines = play(ROOM, '--replay', INPUTS, '--trace').stdout.splitlines()
        self.assertEqual([json.loads(line)['tick'] for line in lines], list(range(1, 901)))
        self.assertEqual(play(ROOM, '--replay', INPUTS).stdout.splitlines(), lines[-1:])

        last = json.loads(lines[-1])
        self.assertEqual(last['active_area'], {'x': -340, 'y': -230, 'width': 1280, 'height': 860})
        self.assertEqual(last['active_chunks'], [[x, y] for y in (-1, 0, 1) for x in range(-2, 3)])
        self.assertEqual(last['objects'], [{'id': 1, 'kind': 'player', 'x': 520, 'y': 160,
                                            'width': 40, 'height': 40, 'static': False,
                                            'active': True}])

    def test_space_follows_its_reference(self):
        lines = play(REFERENCE / 'space.tmj', '--replay', REFERENCE / 'space.inputs.json',
                     '--trace').stdout.splitlines()
        wanted = (REFERENCE / 'space.trace.jsonl').read_text().splitlines()
        for ours, theirs in zip(map(json.loads, lines), map(json.loads, wanted), strict=True):
            self.assertEqual((ours['tick'], ours['status'], ours['rocks'], ours['missiles']),
                             (theirs['tick'], 'playing', 0, 0))
            for key, value in theirs['player'].items():
                self.assertAlmostEqual(ours['player'][key], value, delta=1e-6, msg=theirs)

    def test_screenshot_is_the_view(self):
        play(ROOM, '--replay', INPUTS, '--screenshot', self.scratch / 'end.png').check_returncode()
        with Image.open(self.scratch / 'end.png') as picture:
            self.assertEqual(picture.size, (960, 540))
            self.assertNotEqual(picture.getpixel((720, 250)), picture.getpixel((480, 250)))

    def test_failures(self):
        empty = self.scratch / 'empty.tmj'
        empty.write_text(ROOM.read_text().replace('"player"', '"tree"'))
        for arguments, status, words in [
            ([ROOM], 2, '--replay'),
            ([ROOM, '--replay', ROOM], 2, 'inputs'),
            ([empty, '--replay', INPUTS], 1, 'empty.tmj: there is no player'),
        ]:
            result = play(*arguments)
            self.assertEqual((result.returncode, result.stdout), (status, ''))
            self.assertIn(words, result.stderr)


if __name__ == '__main__':
    TOOL = sys.argv.pop(1)
    unittest.main()
