"""Uses the editor at random, and fails if it crashes, hangs or writes anything to standard error.

PLAYFIELD_MONKEY_ACTIONS and PLAYFIELD_MONKEY_SEED say how long and which way. The choices follow
from the seed, but what they hit also depends on how fast dialogs come up. An editor that gives no
answer for PLAYFIELD_TEST_PATIENCE seconds has hung, and the failure shows its threads' stacks.
"""

import collections
import contextlib
import os
import random
import signal
import subprocess
import time
import unittest

from desktop import PATIENCE, output, wait_for, xdotool
from editing import BUILT_IN, EDITOR, TOOL, EditorTest
from gi.repository import Gio, GLib

ACTIONS = int(os.environ.get("PLAYFIELD_MONKEY_ACTIONS", 300))
SEED = int(os.environ.get("PLAYFIELD_MONKEY_SEED", 1))
GAMES = "platformer", "runner", "bubbles", "asteroids"
KEYS = ("Escape Return Tab shift+Tab space Left Right Up Down shift+Left shift+Down Delete Home "
        "Page_Down Menu ctrl+Tab ctrl+z ctrl+z ctrl+y ctrl+1 1 2").split()
TEXTS = "0 1 7 40 -3 2.5 300 0.001 99999 999999999 player <b>%s& play layer true".split()
# The monkey leaves these at once, since they lead out of the test's folder.
WAYS_OUT = "Open", "Save Level", "Choose a F", "Choose an", "Locate", "About", "Export"
SLOW_COMMANDS = "quit", "about", "open", "shortcuts"
# GTK 4.8 logs these in a bare program too: the first when a menu opens while a button is held down,
# and the second now and then for the two arrows of its file chooser's path bar.
GTK_FAULTS = (r"\n.* Broken accounting of active state .*\n"
              r"|(\n.* Trying to snapshot GtkButton .*\n){2}")


@contextlib.contextmanager
def held(editor):
    """The editor finds all that is sent meanwhile at once, as it does when it has been busy."""
    def stop():
        editor.process.send_signal(signal.SIGSTOP)
        if output("timeout", 1, "xdotool", "getmouselocation"):
            return True
        editor.process.send_signal(signal.SIGCONT)  # GTK had the X server to itself just then.

    wait_for(stop, "the editor to stop")
    try:
        yield
        editor.bus.flush_sync()
    finally:
        editor.process.send_signal(signal.SIGCONT)


def send(editor, path, interface, method, arguments):
    editor.bus.call(editor.application_id, "/org/playfield/Editor" + path, interface, method,
                    arguments, None, 0, -1, None)


def send_file(editor, path):
    send(editor, "", "org.freedesktop.Application", "Open",
         GLib.Variant("(asa{sv})", ([Gio.File.new_for_commandline_arg(path).get_uri()], {})))


def send_command(editor, name):
    send(editor, "/window/1", "org.gtk.Actions", "Activate",
         GLib.Variant("(sava{sv})", (name, [], {})))


class Monkey(EditorTest):
    def setUp(self):
        super().setUp()
        self.random = random.Random(SEED)
        self.recent = collections.deque(maxlen=25)
        self.done = collections.Counter()
        self.screen = [int(side) for side in output("xdotool", "getdisplaygeometry").split()]
        self.levels = [f"{BUILT_IN}templates/{game}.tmj" for game in GAMES]
        for template in self.levels[:]:
            self.levels.append(f"{self.folder}/{os.path.basename(template)}")
            subprocess.run([TOOL, "convert", template, self.levels[-1]], check=True)
        self.begin()

    def begin(self):
        self.start(self.random.choice(self.levels), G_DEBUG="fatal-criticals")
        self.editor.excused = GTK_FAULTS
        self.main_window = output("xdotool", "getactivewindow").strip()
        self.commands = sorted(set(self.editor.ask_actions("List")[0]) - set(SLOW_COMMANDS))

    def front(self):
        """The active window's title, id and box; None between one window and the next."""
        lines = output("xdotool", "getactivewindow", "getwindowname", "getwindowgeometry",
                       "--shell").splitlines()
        if len(lines) < 6:
            return None
        window, *box = (line.split("=")[1] for line in lines[1:6])
        return lines[0], window, [int(number) for number in box]

    def place(self, left=0.0, right=1.0, top=0.0):
        """Somewhere in that share of the window, away from its frame and its title bar."""
        x, y, width, height = self.box
        return (x + 12 + round((width - 24) * self.random.uniform(left, right)),
                y + 56 + round((height - 68) * self.random.uniform(top, 1)))

    def input(self, *words):
        self.recent.append(" ".join(str(word) for word in words))
        xdotool(*words)

    def run_command(self, name):
        self.recent.append(name)
        self.editor.activate(name)

    def command(self):
        self.run_command(self.random.choice(self.commands))

    def tool(self):
        self.run_command(self.random.choice([name for name in self.commands if "tool-" in name]))

    def play(self):
        self.run_command(self.random.choice(["play", "play-here"]))

    def stop_playing(self):
        self.run_command("escape")

    def close_tab(self):
        self.run_command("close")

    def save(self):
        self.run_command("save")

    def open_level(self):
        self.recent.append(self.random.choice(self.levels))
        subprocess.run([EDITOR, self.recent[-1]], check=True, timeout=PATIENCE)

    def rewrite_level(self):
        """As another program would."""
        target = self.random.choice(self.levels[len(GAMES):])
        self.recent.append(f"rewrite {target}")
        subprocess.run([TOOL, "convert", self.random.choice(self.levels[:len(GAMES)]), target],
                       check=True)

    def key(self):
        self.input("key", self.random.choice(KEYS))

    def text(self):
        self.input("type", "--delay", 1, "--", self.random.choice(TEXTS) + "\r")

    def click(self, left=0.0, top=0.0):
        self.input("mousemove", *self.place(left, top=top), "click", "--delay", 1, "--repeat",
                   self.random.choice([1, 1, 1, 2]), self.random.choice([1] * 8 + [3, 4, 5]))

    def click_sidebar(self):
        self.click(left=0.76)

    def click_bottom(self):
        self.click(top=0.7)

    def drag(self):
        """Now and then with a key held, or with one pressed before the button is let go."""
        area = self.random.choice([(0.05, 0.75)] * 4 + [(0.76, 1)])
        button = self.random.choice([1] * 6 + [2, 3])
        held = self.random.choice([None] * 4 + ["shift", "ctrl"])
        words = ["mousemove", *self.place(*area), "mousedown", button]
        for _ in range(self.random.randint(1, 3)):
            words += ["mousemove", *self.place(*area)]
        if self.random.random() < 0.15:
            words += ["key", self.random.choice(KEYS + ["F5", "ctrl+w", "e", "v"])]
        words += ["mouseup", button]
        self.input(*(["keydown", held, *words, "keyup", held] if held else words))

    def hurry(self):
        """Several things with no frame in between."""
        commands = self.random.choices(self.commands, k=self.random.randint(1, 5))
        level = self.random.choice([None] * 16 + self.levels)
        self.recent.append(f"at once: {level} {commands}, and the next line")
        with held(self.editor):
            if level:
                send_file(self.editor, level)
            for name in commands:
                send_command(self.editor, name)
            self.random.choice([self.key, self.click, self.drag])()

    def leave(self):
        self.input("key", "Escape")

    def answer(self):
        self.input("key", self.random.choice(["Return", "alt+d", "alt+r"]))

    def has_strayed(self, x, y, width, height):
        """Off the screen, by more than the frame that xdotool counts twice."""
        return not (0 <= x <= max(self.screen[0] - width, 0) + 60
                    and 0 <= y <= max(self.screen[1] - height, 0) + 60)

    def front_or_raise(self):
        """A right click on a dialog opens the window manager's menu, where the next keys can
        minimise the editor, move it or send it to another desktop. In any program, GTK 4.8 logs a
        critical warning for a menu whose button is off the screen."""
        if not (front := self.front()):
            output("xdotool", "windowactivate", self.main_window)
        elif self.has_strayed(*front[2]):
            output("xdotool", "windowmove", front[1], 0, 0)
            return None
        return front

    def act(self):
        title, window, self.box = wait_for(self.front_or_raise, "a window")
        if window == self.main_window:
            weights = {self.command: 24, self.tool: 6, self.drag: 22, self.click: 10,
                       self.click_sidebar: 16, self.key: 10, self.text: 3, self.play: 1,
                       self.stop_playing: 4, self.save: 0.5, self.close_tab: 1,
                       self.open_level: 1.5, self.rewrite_level: 0.3, self.hurry: 2}
        elif title.startswith(WAYS_OUT):
            weights = {self.leave: 1}
        else:
            weights = {self.click: 3, self.click_bottom: 2, self.drag: 1, self.key: 2,
                       self.text: 2, self.answer: 2, self.leave: 2}
        action = self.random.choices(list(weights), weights.values())[0]
        self.done[action.__name__] += 1
        action()
        self.editor.action("quit")

    def test_nothing_goes_wrong(self):
        for number in range(ACTIONS):
            try:
                self.act()
            except (GLib.Error, AssertionError, subprocess.SubprocessError) as error:
                if fault := self.fault():
                    self.fail_at(number, f"{error}\n{fault}")
                self.begin()
            if self.editor.complaints():
                self.fail_at(number, "It has complained.")
            if number % 500 == 499:
                print(number + 1, dict(self.done), flush=True)

    def fail_at(self, number, fault):
        self.fail("\n".join([f"at action {number} of seed {SEED}, after:", *self.recent,
                             self.editor.complaints(), fault]))

    def fault(self):
        """Why the editor has not answered; None if its last tab was closed, which ends it."""
        editor = self.editor
        if editor.process.poll() is None:
            stacks, busy = editor.stacks(), editor.busy()
            try:
                editor.process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                return (f"{stacks}\nIt hangs. In {PATIENCE} s more, its main thread has worked for "
                        f"{editor.busy() - busy:.0f} ms, and is now at:\n{editor.stacks()}")
        status = editor.process.returncode
        return f"It has ended with status {status}." if status or editor.complaints() else None


class Findings(EditorTest):
    def test_a_tab_is_closed_in_the_middle_of_play(self):
        self.make_room()
        editor = self.start(self.path, f"{BUILT_IN}templates/asteroids.tmj", MALLOC_PERTURB_="165")
        editor.wait_for_title("Untitled")
        editor.keys("F5")
        self.wait_for_game("playing")
        editor.keys("ctrl+w")
        editor.wait_for_title("level.tmj")
        editor.keys("F5")
        self.wait_for_game("playing")

    def test_a_tooltip_that_comes_up_after_a_dialog_does_no_harm(self):
        self.make_room()
        editor = self.open()
        x, y = editor.middle("Tileset Menu")
        editor.move((x + 1, y))
        editor.move((x, y))
        editor.action("resize")  # It has seen the pointer by the time that it answers.
        editor.activate("resize")
        editor.wait_for_title("Resize Map")
        time.sleep(1)  # Nothing shows whether a tooltip is still to come.
        editor.keys("Tab", "Escape")
        editor.wait_for_title("level.tmj")

    def open_three_tabs(self):
        """Returns the place of the last one's close button."""
        self.make_room()
        editor = self.start(self.path, *(f"{BUILT_IN}templates/{game}.tmj" for game in GAMES[2:]))
        editor.wait_for_title("Untitled 2")
        left, top, width, height = editor.box("AdwTabBar")
        return left + width - 26, top + height // 2

    def test_a_close_button_is_clicked_twice_while_the_editor_is_busy(self):
        button = self.open_three_tabs()
        editor = self.editor
        editor.move(button)
        with held(editor):
            xdotool("click", "--delay", 1, "--repeat", 2, 1)
        editor.wait_for_title("Untitled")
        editor.keys("ctrl+w")
        editor.wait_for_title("level.tmj")

    def test_a_level_replaces_the_start_page_under_the_pointer(self):
        button = self.open_three_tabs()
        editor = self.editor
        editor.activate("new")
        editor.wait_for_title("Playfield Editor")
        editor.move(button)
        subprocess.run([EDITOR, f"{BUILT_IN}templates/runner.tmj"], check=True)
        editor.wait_for_title("Untitled 3")
        wait_for(lambda: all(editor.extents(tab).width > 100 for tab in editor.widgets()
                             if tab.name == "AdwTab"), "room for every tab")

    def test_a_level_is_zoomed_before_it_is_first_shown(self):
        self.make_room()
        editor = self.start(f"{BUILT_IN}templates/runner.tmj")
        editor.wait_for_title("Untitled")
        with held(editor):
            send_file(editor, self.path)
            send_command(editor, "zoom-actual")
        editor.wait_for_title("level.tmj")
        editor.activate("infinite")  # Now only the view limits the grid.
        editor.find("Infinite map")
        self.assertTrue(self.saved()["infinite"])

    def test_escape_stops_a_playtest_while_a_message_shows(self):
        self.make_room()
        editor = self.open()
        editor.activate("recall-stamp-9")  # It says that there is none.
        editor.keys("F5")
        self.wait_for_game("playing")
        editor.keys("Escape")
        wait_for(lambda: not editor.action("pause")[0], "the playtest to stop")


if __name__ == "__main__":
    unittest.main()
