"""Times each program from its start until a sample is on the screen, beside an empty window."""

import ctypes
import os
import statistics
import subprocess
import sys
import time

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "window"))
from desktop import wait_for  # noqa: E402

EMPTY, EDITOR, PLAYER = sys.argv[1:]
SAMPLE = "resource:///org/playfield/levels/platformer/01-first-steps.tmj"
RUNS = 15
TARGET = 1.5

# A screenshot takes longer than the differences that matter here, so Xlib is asked for one pixel.
xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))


def middle_pixel():
    image = ctypes.c_void_p(xlib.XGetImage(display, xlib.XDefaultRootWindow(display),
                                           700, 460, 1, 1, ctypes.c_ulong(0xffffff), 2))
    pixel = xlib.XGetPixel(image, 0, 0)
    xlib.XDestroyImage(image)
    return pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255


def milliseconds_until(command, is_shown):
    wait_for(lambda: max(middle_pixel()) == 0, "an empty screen")
    start = time.perf_counter()
    with subprocess.Popen(command) as program:
        while not is_shown(middle_pixel()) and program.poll() is None:
            time.sleep(0.001)
        elapsed = time.perf_counter() - start
        assert program.poll() is None, f"{command[0]} has ended"
        program.terminate()
    return elapsed * 1000


def is_lit(pixel):
    return max(pixel) > 200


def is_art(pixel):
    return max(pixel) - min(pixel) > 16


CASES = [([EMPTY], is_lit), ([EDITOR, SAMPLE], is_art), ([PLAYER, SAMPLE], is_art)]
rounds = [[milliseconds_until(*case) for case in CASES] for _ in range(RUNS)]
empty, *ours = (statistics.median(times) for times in zip(*rounds))
for name, taken in zip(("Editor", "Player"), ours):
    verdict = "met" if taken <= TARGET * empty else "MISSED"
    print(f"| {name}: start to the first frame of a sample | {taken:.0f} ms "
          f"| an empty window, {empty:.0f} ms | {taken / empty:.2f}x as long "
          f"| within {TARGET}x, {verdict} |")
