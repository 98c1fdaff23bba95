"""Times playfield-tool on inputs of size n and 8n, along every dimension that a level has.

    growth.py TOOL DATA [--scale N] [WORD…]

Each row is the processor time at 8n over that at n, both less the time for a tiny input of the same
kind. Linear work gives 8, and quadratic work 64. A row is the command that grows most; with words,
each command of the cases that have one in their names gets a row.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

FACTOR = 8
TARGET = 16
NOISE = 2  # milliseconds; a time at n counts as no less
TINY = 4
CASES = []

parser = argparse.ArgumentParser()
parser.add_argument("tool", type=os.path.abspath)
parser.add_argument("data", type=Path)
parser.add_argument("words", nargs="*")
parser.add_argument("--scale", type=float, default=1)
options = parser.parse_intermixed_args()

COMMANDS = {
    "convert": ["convert", "level.tmj", "out.tmx"],
    "convert back": ["convert", "out.tmx", "out.tmj"],
    "check": ["check", "level.tmj"],
    "render": ["render", "level.tmj", "out.png"],
    "play": ["play", "level.tmj", "--replay", "inputs.json", "--screenshot", "out.png"],
    "export": ["export", "level.tmj", "out"],
    "check game": ["check", "game.json"],
    "export game": ["export", "game.json", "out"],
    "import": ["import", "project.ldtk", "out"],
}
FILES = ("convert", "convert back", "check", "render", "export")
ALL = FILES + ("play",)
GAME = ("check", "play")


def case(name, size, commands):
    """Registers a function that gives the files for a size: a level, or them all by name."""
    return lambda make: CASES.append((name, size, commands, make))


# Parts of levels.

def properties(**values):
    types = {str: "string", bool: "bool", int: "int", float: "float"}
    return [{"name": name, "type": types[type(value)], "value": value}
            for name, value in values.items()]


def numbered(count):
    return properties(**{f"s{i}": i for i in range(count)})


def thing(kind, x, y, width=40, height=40, **more):
    return {"type": kind, "x": x, "y": y, "width": width, "height": height, **more}


def spread(i):
    """One to a tile, in rows that go on below the map."""
    return 80 + i % 256 * 40, 400 + i // 256 * 40


def objects(items, **more):
    return {"type": "objectgroup", "objects": list(items), **more}


def tiles(data, width, **more):
    return {"type": "tilelayer", "width": width, "height": len(data) // width, "data": data, **more}


def sheet(first=1, **more):
    return {"firstgid": first, "name": "meadow", "image": "meadow.png", "imagewidth": 320,
            "imageheight": 440, "tilewidth": 40, "tileheight": 40, "columns": 8, "tilecount": 88,
            **more}


def collection(count, describe):
    entries = [{"id": i, "image": "meadow.png", "imagewidth": 320, "imageheight": 440,
                "width": 40, "height": 40, **describe(i)} for i in range(count)]
    return {"firstgid": 100, "name": "things", "tilewidth": 40, "tileheight": 40, "columns": 0,
            "tilecount": count, "tiles": entries}


def each_gid(gids):
    return objects(thing("diamond", *spread(i), gid=gid) for i, gid in enumerate(gids))


def number(layers, ids):
    for layer in layers:
        layer["id"] = ids["layer"] = ids["layer"] + 1
        for item in layer.get("objects", []):
            item["id"] = ids["object"] = ids["object"] + 1
        number(layer.get("layers", []), ids)


def level(*layers, game="platformer", settings=(), tilesets=(), ground=True, **more):
    """The objects of `layers` are numbered from 1."""
    floor = tiles([0] * 8 + [1] * 4, 4, properties=properties(solid=True))
    layers = [*layers, objects([thing("player", 6, 42, 28, 38)]), *([floor] if ground else [])]
    number(layers, {"layer": 0, "object": 0})
    return {"type": "map", "orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 40,
            "tileheight": 40, "properties": properties(game=game) + list(settings),
            "tilesets": [sheet(), *tilesets], "layers": layers, **more}


def ring(count):
    return [{"x": i * 0.01, "y": i % 2} for i in range(count)]


# Tiled's dimensions.

@case("tile layers", 150, ALL)
def _(n):
    return level(*(tiles([2] * 12, 4) for _ in range(n)))


@case("tile layers, each with its own offset", 150, ALL)
def _(n):
    return level(*(tiles([2] * 12, 4, offsetx=i / n) for i in range(n)))


@case("object layers", 1000, ALL)
def _(n):
    return level(*(objects([thing("diamond", i % 50, 0)]) for i in range(n)))


@case("layers in a group of many properties", 1000, ALL)
def _(n):
    members = [objects([thing("diamond", *spread(i))]) for i in range(n)]
    return level({"type": "group", "layers": members, "properties": numbered(n)})


@case("image layers", 1000, ALL)
def _(n):
    return level(*({"type": "imagelayer", "image": "dot.png", "offsetx": i % 99} for i in range(n)))


@case("groups", 1000, ALL)
def _(n):
    return level(*({"type": "group", "layers": [objects([])]} for _ in range(n)))


@case("tilesets", 500, ALL)
def _(n):
    return level(each_gid(100 * (i + 1) for i in range(n)),
                 tilesets=[sheet(100 * (i + 1)) for i in range(n)])


@case("tileset files", 200, ALL)
def _(n):
    uses = [{"firstgid": 100 * (i + 1), "source": f"{i}.tsj"} for i in range(n)]
    marks = properties(**{f"playfield:columns:{i}.tsj": 8 for i in range(n)})
    users = each_gid(use["firstgid"] for use in uses)
    return {"level.tmj": level(users, tilesets=uses, settings=marks),
            **{use["source"]: sheet(type="tileset") for use in uses}}


@case("tiles with properties, frames and shapes", 500, ALL)
def _(n):
    def describe(i):
        return {"properties": properties(value=i),
                "animation": [{"tileid": tile, "duration": 100 + i} for tile in (i, n - 1 - i)],
                "objectgroup": objects([thing("", 0, 0, id=1)])}
    tileset = collection(n, describe)
    tileset["tiles"].reverse()
    return level(each_gid(range(100, 100 + n)), tilesets=[tileset])


@case("frames, shapes and uses of one tile", 1000, ALL)
def _(n):
    tile = {"id": 0, "animation": [{"tileid": i % 88, "duration": 10} for i in range(n)],
            "objectgroup": objects(thing("", 0, 0, id=i + 1) for i in range(n)),
            "properties": numbered(n)}
    return level(objects(thing("", 0, 40, 4, 4, gid=100) for _ in range(n)),
                 tilesets=[sheet(100, tiles=[tile])])


def wang_set(count):
    return {"name": "set", "type": "corner", "tile": -1,
            "colors": [{"name": "a", "color": "#ff0000", "probability": 1, "tile": -1}],
            "wangtiles": [{"tileid": count - 1 - i, "wangid": [0, 1] * 4} for i in range(count)]}


@case("wang sets", 1000, FILES)
def _(n):
    return level(tilesets=[sheet(100, wangsets=[wang_set(2)] * n)])


@case("tiles of a wang set", 3000, FILES)
def _(n):
    return level(tilesets=[sheet(100, tilecount=n, wangsets=[wang_set(n)])])


def template(**more):
    return {"type": "template", "object": thing("diamond", 0, 0, **more)}


def instances(names):
    return objects({"template": name, "x": spread(i)[0], "y": spread(i)[1],
                    "properties": properties(s1=i)} for i, name in enumerate(names))


@case("templates", 200, ALL)
def _(n):
    names = [f"{i}.tj" for i in range(n)]
    return {"level.tmj": level(instances(names)), **{name: template() for name in names}}


@case("properties and instances of a template", 1500, ALL)
def _(n):
    return {"level.tmj": level(instances(["a.tj"] * n)), "a.tj": template(properties=numbered(n))}


@case("templates and tiles of their tileset", 300, ("check", "render"))
def _(n):
    names = [f"{i}.tj" for i in range(n)]
    made = {**template(gid=1), "tileset": {"firstgid": 1, "source": "a.tsj"}}
    return {"level.tmj": level(instances(names)), **{name: made for name in names},
            "a.tsj": {**collection(n, lambda i: {}), "type": "tileset"}}


@case("properties", 4000, ALL)
def _(n):
    return level(settings=numbered(n))


@case("members of a class property", 4000, FILES)
def _(n):
    return level(settings=[{"name": "a", "type": "class", "propertytype": "b",
                            "value": {f"s{i}": i for i in range(n)}}])


@case("unknown keys", 4000, FILES)
def _(n):
    return level(**{f"key{i}": i for i in range(n)})


@case("texts", 400, ("convert", "render"))
def _(n):
    return level(objects(thing("", 0, 0, text={"text": f"{i}"}) for i in range(n)))


@case("object references", 1500, ALL)
def _(n):
    return level(objects(thing("diamond", *spread(i), properties=[
        {"name": "other", "type": "object", "value": n - i}]) for i in range(n)))


@case("polygon points", 4000, ALL)
def _(n):
    return level(objects([thing("flyer", 0, 0, polygon=ring(n))]))


@case("chunks of an infinite map", 1500, ("convert", "convert back", "check", "export", "play"))
def _(n):
    chunks = [{"x": 2 * (n - i), "y": 2, "width": 2, "height": 2, "data": [1] * 4}
              for i in range(n)]
    return level({"type": "tilelayer", "chunks": chunks}, ground=False, infinite=True)


@case("rows of chunks, from the bottom up", 150, ("convert", "convert back", "check", "play"))
def _(n):
    chunks = [{"x": 0, "y": 64 * (n - i), "width": 1, "height": 1, "data": [1]} for i in range(n)]
    return level({"type": "tilelayer", "chunks": chunks}, ground=False, infinite=True)


# The games' dimensions.

@case("movers with paths", 1000, GAME)
def _(n):
    paths = [thing("", *spread(i), polyline=ring(3)) for i in range(n)]
    movers = [thing("platform", *spread(i), properties=[
        {"name": "path", "type": "object", "value": n - i}]) for i in range(n)]
    return level(objects(paths + movers))


ONE_CHUNK = properties(chunk_width=100000, chunk_height=100000)


@case("crates and walkers in one chunk", 1000, GAME)
def _(n):
    rows = [thing("wall", 0, spread(i)[1] + 30, 11000, 10) for i in range(0, n, 256)]
    return level(objects([thing("walker" if i % 3 else "crate", *spread(i), 30, 30)
                          for i in range(n)] + rows), settings=ONE_CHUNK)


@case("walkers that leave one chunk together", 2000, GAME)
def _(n):
    return level(objects([thing("walker", 200 + i % 90, 280, 20, 20) for i in range(n)]
                         + [thing("diamond", 0, 4000)]))


@case("bridges over one chunk border", 2000, GAME)
def _(n):
    return level(objects(thing("flyer", 300, 200) for _ in range(n)))


@case("crates on one platform", 100, GAME)
def _(n):
    deck = thing("platform", 200, 240, 40 * n, 20, properties=properties(travel_x=400))
    return level(objects([deck] + [thing("crate", 200 + 40 * i, 200) for i in range(n)]))


@case("crates in one falling stack", 300, GAME)
def _(n):
    stack = [thing("crate", 100, -40 * i) for i in range(n)]
    return level(objects(stack + [thing("keep_active", 0, -40 * n, 200, 40 * n)]))


@case("keys and doors", 1500, GAME)
def _(n):
    return level(objects(thing(("key", "door", "keep_active")[i % 3], *spread(i))
                         for i in range(n)))


@case("rocks", 500, GAME)
def _(n):
    rocks = [thing("rock", 200 + i % 900, 200 + i % 400, properties=properties(wave=1 + i % 99))
             for i in range(n)]
    return level(objects(rocks), game="asteroids", ground=False, width=32, height=18)


def runner(n, more_layers=lambda starts: []):
    """Segments of two widths, each with a gap, a row of diamonds and now and then a walker."""
    widths = [16 + i % 2 * 4 for i in range(n)]
    starts = [i * 20 for i in range(n)]
    row = [int(x < width and x - i % 3 not in (8, 9))
           for i, width in enumerate(widths) for x in range(20)]
    things = [thing("segment", x * 40, -120, width * 40, 240) for x, width in zip(starts, widths)]
    things += [thing("diamond", (x + i) * 40, 0) for x in starts for i in range(12)]
    things += [thing("walker", (x + 5) * 40, 40) for x in starts[1::5]]
    floor = tiles([0] * 2 * len(row) + row, len(row), properties=properties(solid=True))
    return level(objects(things), floor, *more_layers(starts), game="runner", ground=False,
                 width=len(row))


@case("segments", 60, GAME)
def _(n):
    return runner(n)


@case("segments, each with its own layers", 100, ("play",))
def _(n):
    return runner(n, lambda starts: [objects([thing("diamond", x * 40, -40)]) for x in starts * 4])


@case("layers of one segment", 200, ("play",))
def _(n):
    return runner(2, lambda starts: [objects([thing("diamond", 40, -40)]) for _ in range(n)])


@case("levels of a game", 60, ("check game", "export game"))
def _(n):
    names = [f"{i}.tmj" for i in range(n)]
    return {"game.json": {"title": "Many", "levels": names}, **{name: level() for name in names}}


# LDtk's dimensions.

def ldtk_tileset(uid, **more):
    return {"identifier": f"t{uid}", "uid": uid, "relPath": "dot.png", "pxWid": 26, "pxHei": 21,
            "tileGridSize": 8, **more}


def ldtk_layer(uid=1, kind="Entities", **more):
    return {"__identifier": f"l{uid}", "__type": kind, "__gridSize": 8, "layerDefUid": uid, **more}


def entity(i, **more):
    return {"__identifier": "e", "iid": f"e{i}", "defUid": i, "px": [0, 0], "__pivot": [0, 0],
            "width": 8, "height": 8, **more}


def project(levels, **definitions):
    levels = [{"identifier": f"level{i}", "iid": f"{i}", "pxWid": 64, "pxHei": 64,
               "layerInstances": layers} for i, layers in enumerate(levels)]
    return {"project.ldtk": {"jsonVersion": "1.5.3", "defaultGridSize": 8, "levels": levels,
                             "defs": {"tilesets": [ldtk_tileset(0)], **definitions}}}


@case("LDtk levels", 100, ("import",))
def _(n):
    return project([[ldtk_layer(entityInstances=[entity(0)])]] * n)


@case("LDtk entities and their definitions", 1000, ("import",))
def _(n):
    def field(i):
        return {"__identifier": "a", "__type": "EntityRef", "__value": {"entityIid": f"e{i // 2}"}}
    things = [entity(i, fieldInstances=[field(i)]) for i in range(n)]
    return project([[ldtk_layer(entityInstances=things)]], entities=[{"uid": i} for i in range(n)])


@case("LDtk layers and their definitions", 1000, ("import",))
def _(n):
    return project([[ldtk_layer(i) for i in range(n)]],
                   layers=[{"uid": i, "__type": "Entities", "gridSize": 8} for i in range(n)])


@case("LDtk tilesets", 1000, ("import",))
def _(n):
    things = [entity(i, __tile={"tilesetUid": i, "x": 0, "y": 0, "w": 8, "h": 8}) for i in range(n)]
    return project([[ldtk_layer(entityInstances=things)]],
                   tilesets=[ldtk_tileset(i) for i in range(n)])


@case("LDtk tags of a tile", 2000, ("import",))
def _(n):
    tags = [{"enumValueId": f"tag{i}", "tileIds": [0]} for i in range(n)]
    return project([[]], tilesets=[ldtk_tileset(0, enumTags=tags)])


@case("LDtk IntGrid values and groups", 1000, ("import",))
def _(n):
    definition = {"uid": 1, "__type": "IntGrid", "gridSize": 8,
                  "intGridValuesGroups": [{"uid": i} for i in range(n)],
                  "intGridValues": [{"value": n - i, "groupUid": i} for i in range(n)]}
    return project([[ldtk_layer(kind="IntGrid", __cWid=1, __cHei=1, intGridCsv=[1])]],
                   layers=[definition])


@case("LDtk tiles in one stack", 2000, ("import",))
def _(n):
    stack = [{"px": [i % 3, 0], "src": [0, 0], "a": 1 - i % 2 / 2} for i in range(n)]
    return project([[ldtk_layer(kind="Tiles", __tilesetDefUid=0, gridTiles=stack)]])


# Measuring.

def write(folder, files):
    folder.mkdir(parents=True)
    shutil.copy(options.data / "art/meadow.png", folder)
    shutil.copy(options.data / "../tests/fixtures/ldtk/sheet.png", folder / "dot.png")
    files = {"level.tmj": files} if "layers" in files else files
    for name, value in {"inputs.json": {"seed": 1, "inputs": [{"ticks": 30}]}, **files}.items():
        (folder / name).write_text(json.dumps(value))


def milliseconds(folder, command):
    shutil.rmtree(folder / "out", ignore_errors=True)
    with tempfile.TemporaryFile("w+") as output:
        tool = subprocess.Popen([options.tool, *COMMANDS[command]], cwd=folder, stdout=output,
                                stderr=output)
        _, status, usage = os.wait4(tool.pid, 0)
        tool.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        # A check may find problems, such as that there is no goal.
        assert tool.returncode in (0, command.startswith("check")), f"{folder}: {output.read(999)}"
    return (usage.ru_utime + usage.ru_stime) * 1000


def print_row(work, ours, peer, ratio, target):
    print(f"| {work:<56} | {ours:>10} | {peer:<24} | {ratio:>6} | {target:<18} |", flush=True)


def measure(root, name, size, commands, make):
    """Prints the command that grows most."""
    sizes = (TINY, size, FACTOR * size)
    rows = []
    for n in sizes:
        write(root / name / str(n), make(n))
    for command in commands:
        tiny, small, large = (min(milliseconds(root / name / str(n), command) for _ in range(runs))
                              for n, runs in zip(sizes, (3, 3, 2)))
        small, large = max(small - tiny, 0), max(large - tiny, 0)
        rows.append((large / max(small, NOISE), command, small, large))
    for ratio, command, small, large in rows if options.words else [max(rows)]:
        before = f"{small:.0f} ms" if small >= NOISE else f"counted as {NOISE} ms"
        print_row(f"{sizes[2]:,} {name}: {command}", f"{large:.0f} ms",
                  f"{size:,}, {before}", f"{ratio:.1f}x as long",
                  f"within {TARGET}x, {'met' if ratio <= TARGET else 'MISSED'}")


print_row("work", "ours", "peer", "ratio", "target")
print_row("---", "---:", "---", "---:", "---")
with tempfile.TemporaryDirectory() as temporary:
    for name, size, commands, make in CASES:
        if not options.words or any(word in name for word in options.words):
            measure(Path(temporary), name, int(size * options.scale), commands, make)
