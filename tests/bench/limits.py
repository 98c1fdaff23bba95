"""Times the tool's refusal of files that break a limit only at their end. Its argument is the tool.

The peak memory is in brackets, and is never less than this script's own.
"""

import os
import subprocess
import sys
import tempfile
import time

TOOL = sys.argv[1]
JSON = '{"type":"map","width":8,"height":8,"tilewidth":8,"tileheight":8,"layers":['
XML = '<map width="8" height="8" tilewidth="8" tileheight="8">\n'
NOTE = "A long note, as engines keep with their objects. " * 7
JSON_OBJECT = ('{"id":1,"name":"","x":1.5,"y":2,"width":32,"height":32,"properties":'
               f'[{{"name":"note","type":"string","value":"{NOTE}"}}]}},\n')
XML_OBJECT = ('<object id="1" x="1.5" y="2" width="32" height="32"><properties>\n'
              f' <property name="note" value="{NOTE}"/>\n</properties></object>\n')
ROW = "17," * 8192 + "\n"

# A file is pairs of a text and how often it is repeated.
FILES = {
    "2,000,001 objects, JSON": [(JSON + '{"type":"objectgroup","objects":[', 1),
                                (JSON_OBJECT, 2_000_000), ("{}]}]}", 1)],
    "The same as TMX": [(XML + "<objectgroup>", 1), (XML_OBJECT, 2_000_001),
                        ("</objectgroup></map>", 1)],
    "A fifth layer of 8192², JSON arrays":
        [(JSON, 1)] + [('{"type":"tilelayer","data":[', 1), (ROW, 8191), ("0]},", 1)] * 5,
    "The same as TMX CSV":
        [(XML, 1)] + [('<layer><data encoding="csv">', 1), (ROW, 8191),
                      ("0</data></layer>", 1)] * 5,
    "A layer of 8193 × 8192 as base64":
        [(JSON + '{"type":"tilelayer","encoding":"base64","data":"', 1), ("AAAA" * 10924, 8192),
         ('","width":8193,"height":8192}]}', 1)],
    "Groups 65 deep, after 2 million objects":
        [(JSON + '{"type":"objectgroup","objects":[', 1), (JSON_OBJECT, 1_999_999), ("{}]},", 1),
         ('{"type":"group","layers":[', 65), ("]}", 66)],
}


def write(path, pieces):
    with open(path, "w", encoding="utf-8") as file:
        for text, count in pieces:
            for start in range(0, count, 100):
                file.write(text * min(100, count - start))


def refuse(path):
    """The milliseconds and the peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen([TOOL, "info", path], stderr=subprocess.PIPE, text=True) as tool:
        message = tool.stderr.read()
        usage = os.wait4(tool.pid, 0)[2]
    assert "the limit of" in message and "1 GiB" not in message, message
    return (time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024


print("| Work | Ours | Peer | Ratio | Target |\n|---|---:|---|---:|---|")
with tempfile.TemporaryDirectory() as folder:
    level = os.path.join(folder, "level")
    for name, contents in FILES.items():
        write(level, contents)
        taken, megabytes = min(refuse(level) for _ in range(3))
        print(f"| {name}: a file of {os.path.getsize(level) >> 20} MB ({megabytes:.0f} MB) "
              f"| {taken:.0f} ms | | | 1000 ms, {'met' if taken <= 1000 else 'MISSED'} |")
