"""Works the real editor on very large levels, and times how long each thing holds up its window.

A figure is processor time of the editor's main thread, with the toolkit's layout and its presenting
without a GPU: all of it for a step of a gesture, and for a command the longest stretch in which the
editor answered nothing. A job's work is not in it, nor the wait of up to 100 ms before its progress
shows; bench-editor times that work. Nor is the drawing of a level with over 65,536 objects, which a
worker does. To run only some of the cases at the end, name them.
"""

import json
import math
import os
import random
import sys
import time

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "window"))
from desktop import HOME, Program, wait_for, xdotool  # noqa: E402
from PIL import Image  # noqa: E402

EDITOR, DATA = (os.path.abspath(sys.argv.pop(1)) for _ in range(2))
FRAME, WAIT = 16.7, 100  # milliseconds: the limits for a step of a gesture, and for a command
MEADOW = {"firstgid": 1, "source": f"{DATA}/art/meadow.tsj"}
CELL = 40
ANIMATED = 81
SOLID = {"name": "solid", "type": "bool", "value": True}
PLATFORMER = {"name": "game", "type": "string", "value": "platformer"}


def tile_layer(side, share, kinds=56):
    """Unless it is full, its middle columns are clear."""
    def cell(column):
        filled = share == 1 or (random.random() < share and abs(column - side / 2) > 4)
        return str(random.randint(1, kinds)) if filled else "0"

    rows = [",".join(map(cell, range(side))) for _ in range(61)]
    return (f'{{"type": "tilelayer", "width": {side}, "height": {side}, '
            f'"data": [{",".join(random.choices(rows, k=side))}]}}')


def object_layer(count, side, gid):
    return json.dumps({"type": "objectgroup", "objects": [
        {"id": 1 + index, "gid": gid, "width": CELL, "height": CELL,
         "x": random.randrange(side * CELL), "y": random.randrange(side * CELL)}
        for index in range(count)]})


def write_level(side, layers, **members):
    head = {"type": "map", "orientation": "orthogonal", "width": side, "height": side,
            "tilewidth": CELL, "tileheight": CELL, "tilesets": [MEADOW], **members}
    named = (f'{{"id": {1 + index}, "name": "Layer {1 + index}", {layer[1:]}'
             for index, layer in enumerate(layers))
    with open(f"{HOME}/level.tmj", "w") as file:
        file.write(f'{json.dumps(head)[:-1]}, "layers": [{",".join(named)}]}}')
    return file.name


class Editor(Program):
    def __init__(self, subject, path):
        super().__init__([EDITOR, path], "org.playfield.Editor",
                         XDG_STATE_HOME=f"{HOME}/{subject}")
        self.subject = subject
        wait_for(lambda: self.action("select-all")[0], "the level")
        self.longest_stall(0)
        self.opening = self.busy()
        self.centre = 560, 460
        self.move(self.centre)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert not (complaints := self.stop()), complaints

    def is_asleep(self):
        with open(f"/proc/{self.process.pid}/stat") as file:
            return file.read().rpartition(")")[2].split()[0] == "S"

    def settle(self):
        def is_quiet():
            before = self.busy()
            time.sleep(0.04)
            return self._alive() and self.is_asleep() and self.busy() == before

        wait_for(is_quiet, "the editor to go quiet")

    def longest_stall(self, before, is_over=None):
        """Questions it until it has had nothing else to do for longer than a job's bar rests, or
        for as long after `is_over`."""
        longest = quiet = 0
        while quiet < 15:
            time.sleep(0.01)
            self.action("undo")
            spent, before = (now := self.busy()) - before, now
            longest = max(longest, spent)
            quiet = quiet + 1 if (is_over() if is_over else spent < 1) else 0
        return longest

    def row(self, work, taken, limit):
        target = "" if limit is None else f"{limit} ms, {'met' if taken <= limit else 'MISSED'}"
        print(f"| Window, {self.subject}: {work} | {taken:.1f} ms | | | {target} |", flush=True)

    def do(self, *keys):
        """Presses keys, one at a time, and returns the longest stall."""
        stalls = []
        for key in keys:
            before = self.busy()
            xdotool("key", key)
            stalls.append(self.longest_stall(before))
        return max(stalls)

    def time_keys(self, work, *keys):
        self.row(work, self.do(*keys), WAIT)

    def time_steps(self, work, step, count=7):
        """The median of several steps, each of which is left to finish."""
        costs = []
        for index in range(count):
            before = self.busy()
            step(index)
            self.settle()
            costs.append(self.busy() - before)
        self.row(work, sorted(costs)[count // 2], FRAME)

    def time_hover(self, work):
        x, y = self.centre
        self.time_steps(work, lambda index: xdotool("mousemove", x + 45 * (index + 1), y))

    def time_drag(self, work, button=1):
        xdotool("mousemove", *self.centre, "mousedown", button)
        self.settle()
        self.time_hover(work)
        xdotool("mouseup", button)
        self.longest_stall(0)

    def time_sweep(self, work, reach=300, button=1):
        x, y = self.centre
        self.move((x - reach, y - reach))
        stalls = []
        for step in ("mousedown", button), ("mousemove", x + reach, y + reach), ("mouseup", button):
            before = self.busy()
            xdotool(*step)
            stalls.append(self.longest_stall(before))
        self.row(work, max(stalls), WAIT)
        self.move(self.centre)

    def time_idle(self, when):
        """Once the proof has ended, every thread is counted."""
        def total():
            try:
                return sum(map(self.busy, os.listdir(f"/proc/{self.process.pid}/task")))
            except OSError:  # A thread has ended.
                return total()

        def used_in(seconds):
            before = total()
            time.sleep(seconds)
            return max(0, total() - before)

        wait_for(lambda: used_in(0.5) < 5, "the proof to end")
        self.row(f"processor time in an idle second, {when}", round(used_in(1), 1), 0)


def large_map():
    layers = [tile_layer(4096, share) for share in (1, 0.3, 0.1)]
    with Editor("4096² × 3 layers", write_level(4096, layers)) as editor:
        editor.do("ctrl+0")
        editor.time_keys("fill 15 million cells, and undo", "f", "Return", "b", "ctrl+z")
        for key, tool in ("b", "brush"), ("e", "eraser"), ("t", "terrain brush"), ("p", "shapes"):
            editor.do(key)
            editor.time_drag(f"a step of the {tool}")
        editor.time_drag("a step of panning", button=2)
        editor.time_keys("undo", "ctrl+z", "ctrl+z")
        editor.time_keys("the slowest step of zooming out", *["ctrl+minus"] * 11)
        editor.time_keys("fit the level", "ctrl+slash")
        for key, tool in ("p", "a shape"), ("r", "a selection"):
            editor.do(key)
            editor.time_sweep(f"drag {tool} across it all")
        editor.do("ctrl+shift+a", "b")
        editor.time_sweep("pick the largest stamp", button=3)
        editor.time_sweep("draw it across it all")
        editor.do("r", "ctrl+0")
        editor.time_keys("select all", "ctrl+a")
        editor.time_keys("flip it all", "x")
        editor.time_keys("cut it all and paste it", "ctrl+x", "ctrl+shift+v")
        editor.time_keys("move it all by a cell", "Right")
        editor.time_drag("a step of dragging it all")
        editor.time_keys("merge a layer down", "ctrl+e")


def other_grids():
    layers = [tile_layer(2048, share) for share in (1, 0.3, 0.1)]
    for grid in "isometric", "hexagonal":
        path = write_level(2048, layers, orientation=grid, tileheight=20, hexsidelength=10,
                           staggeraxis="y", staggerindex="odd")
        with Editor(f"{grid} 2048² × 3 layers", path) as editor:
            editor.do("ctrl+0")
            editor.time_drag("a step of the brush")
            editor.time_keys("the slowest step of zooming out", *["ctrl+minus"] * 9)


def many_objects():
    with Editor("50,000 objects", write_level(512, [object_layer(50000, 512, 30)])) as editor:
        editor.do("ctrl+0")
        editor.time_hover("a step of hovering")
        editor.time_keys("select all, and show their properties", "ctrl+a")
        editor.time_drag("a step of dragging them all")
        editor.time_keys("duplicate them all, and undo", "ctrl+d", "ctrl+z")
        editor.time_keys("fit the level", "ctrl+shift+a", "ctrl+slash")
        editor.time_hover("a step of hovering with all in view")
        editor.do("ctrl+a")
        set_property(editor, "Rotation", "30")


def set_property(editor, name, text):
    editor.do("alt+p")
    editor.press(name, "spin button")
    editor.keys("ctrl+a")
    editor.type(text)
    editor.longest_stall(0)
    editor.time_keys("set a property of them all", "Return")
    editor.press("Canvas")


def crowd():
    with Editor("500,000 objects", write_level(512, [object_layer(500000, 512, 30)])) as editor:
        editor.do("ctrl+0")
        editor.time_keys("select all, and show their properties", "ctrl+a")
        editor.time_keys("duplicate them all, and undo", "ctrl+d", "ctrl+z")
        set_property(editor, "Rotation", "30")
        editor.time_keys("fit the level", "ctrl+slash")


def many_points():
    turns = [2 * math.pi * index / 30000 for index in range(30000)]
    radii = [random.uniform(4000, 5000) for _ in turns]
    shape = {"id": 1, "x": 128 * CELL, "y": 128 * CELL, "polygon": [
        {"x": radius * math.cos(turn), "y": radius * math.sin(turn)}
        for turn, radius in zip(turns, radii)]}
    path = write_level(256, [json.dumps({"type": "objectgroup", "objects": [shape]})])
    with Editor("a jagged polygon of 30,000 points", path) as editor:
        editor.time_keys("select it, and move it by a pixel", "ctrl+a", "Right")


def large_game():
    ground = tile_layer(4096, 0.1).replace("{", f'{{"properties": {json.dumps([SOLID])}, ', 1)
    things = json.loads(object_layer(100000, 4096, 0))
    for thing in things["objects"]:
        thing["type"] = random.choice(["diamond", "walker", "crate"])
    things["objects"][0].update(type="player", x=2048 * CELL, y=2048 * CELL)
    path = write_level(4096, [ground, json.dumps(things)], properties=[PLATFORMER])
    with Editor("a platformer of 4096² with 100,000 objects", path) as editor:
        editor.do("b")
        editor.time_drag("a step of the brush")
        before = editor.busy()
        editor.keys("F5")
        stall = editor.longest_stall(before, lambda: editor.action("pause")[0])
        editor.row("start a playtest", stall, WAIT)
        editor.keys("Escape")
        editor.longest_stall(0)
        editor.time_drag("a step of the brush, with the trail")


def crowded_games():
    """Each game's own tool and marks, with far more objects than a level is likely to have."""
    def things(count, kinds, width, height):
        return [{"id": 1 + index, "type": random.choice(kinds) if index else "player",
                 "x": random.randrange(width * CELL), "y": random.randrange(height * CELL),
                 "width": CELL, "height": CELL} for index in range(count)]

    segments = [{"id": 10 ** 6 + index, "type": "segment", "x": index * 32 * CELL, "y": 0,
                 "width": 32 * CELL, "height": 18 * CELL} for index in range(500)]
    for game, width, height, objects in (
            ("platformer", 512, 512, things(500000, ["diamond", "walker"], 512, 512)),
            ("runner", 16000, 18, things(500000, ["diamond"], 16000, 17) + segments),
            ("asteroids", 32, 18, things(100000, ["rock"], 32, 18))):
        objects[0].update(x=(width // 2 + 2) * CELL, y=height // 2 * CELL)  # The view opens there.
        path = write_level(width, [json.dumps({"type": "objectgroup", "objects": objects})],
                           height=height, properties=[{**PLATFORMER, "value": game}])
        with Editor(f"{game} with {round(len(objects), -4):,} objects", path) as editor:
            editor.do("ctrl+0")
            before = editor.busy()
            editor.keys("g")
            until = time.monotonic() + 3  # What the tool shows is worked out in the background.
            editor.row("choose its tool", editor.longest_stall(
                before, lambda: time.monotonic() > until), WAIT)
            editor.time_sweep("drag with it", reach=160)
            editor.time_keys("fit the level, and zoom in", "ctrl+slash", *["ctrl+plus"] * 3)


def large_art():
    def draw():
        Image.frombytes("RGB", (4096, 4096), random.randbytes(3 * 4096 ** 2)).save(
            f"{HOME}/next.png", compress_level=1)

    draw()
    os.rename(f"{HOME}/next.png", f"{HOME}/art.png")
    sheet = {"firstgid": 1, "name": "Art", "image": "art.png", "imagewidth": 4096,
             "imageheight": 4096, "tilewidth": 64, "tileheight": 64}
    path = write_level(64, [tile_layer(64, 1)], tilesets=[sheet], tilewidth=64, tileheight=64)
    with Editor("an image of 4096²", path) as editor:
        draw()
        before = editor.busy()
        os.rename(f"{HOME}/next.png", f"{HOME}/art.png")
        time.sleep(0.2)
        editor.row("reload it", editor.longest_stall(before), WAIT)


def many_layers():
    with Editor("500 layers", write_level(64, [tile_layer(64, 0.01)] * 500)) as editor:
        editor.row("start, until it is quiet", editor.opening, None)
        editor.time_drag("a step of the brush")
        editor.time_keys("switch, add and undo", "ctrl+Page_Down", "ctrl+shift+n", "ctrl+z")


def many_tiles():
    Image.frombytes("RGB", (1600, 1600), random.randbytes(3 * 1600 ** 2)).save(
        f"{HOME}/sheet.png", compress_level=1)
    sheet = {"firstgid": 1, "name": "Sheet", "image": "sheet.png", "imagewidth": 1600,
             "imageheight": 1600, "tilewidth": 16, "tileheight": 16, "columns": 100,
             "tilecount": 10000}
    path = write_level(256, [tile_layer(256, 1, 10000)], tilesets=[sheet], tilewidth=16,
                       tileheight=16)
    with Editor("10,000 tiles", path) as editor:
        editor.time_drag("a step of the brush")
        editor.time_keys("the slowest step of zooming", "ctrl+minus", *["ctrl+plus"] * 4)
        editor.centre = editor.middle("Tile Sheet")
        editor.move(editor.centre)
        editor.time_steps("a step of scrolling the palette", lambda _: xdotool("click", 5))


def idle():
    with Editor("a sample", f"{DATA}/levels/platformer/01-first-steps.tmj") as editor:
        editor.time_idle("once its proof is done")
        editor.keys("F5")
        wait_for(lambda: not editor.action("select-all")[0], "the playtest")
        xdotool("keydown", "Right", "sleep", 0.5, "keyup", "Right", "key", "Escape")
        wait_for(lambda: editor.action("select-all")[0], "the playtest to end")
        time.sleep(4)  # The sound device is closed only after a moment's silence.
        editor.time_idle("from four seconds after a playtest")
    cells = json.dumps({"type": "tilelayer", "width": 200, "height": 200,
                        "data": [ANIMATED] + [0] * 39999})
    with Editor("an animated tile", write_level(200, [cells])) as editor:
        editor.keys("ctrl+0")
        editor.time_idle("with it out of view")


CASES = (large_map, other_grids, many_objects, crowd, many_points, large_game, crowded_games,
         large_art, many_layers, many_tiles, idle)
for case in CASES:
    if case.__name__ in sys.argv[1:] or not sys.argv[1:]:
        case()
