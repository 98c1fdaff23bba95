"""A private desktop on which the real programs are driven with real pointer and key events.

Importing this starts an X server, a window manager and a session bus, which end with the test.
Widgets are found through accessibility, as a screen reader would find them.
"""

import atexit
import os
import re
import shutil
import subprocess
import tempfile
import time

PATIENCE = int(os.environ.get("PLAYFIELD_TEST_PATIENCE", 30))  # seconds
HOME = tempfile.mkdtemp(prefix="playfield-desktop-")
_services = []


def _start(*command, **options):
    _services.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
    return _services[-1]


def _first_line(*command):
    return _start(*command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()


@atexit.register
def _stop():
    for service in reversed(_services):
        with service:
            service.terminate()
    shutil.rmtree(HOME, ignore_errors=True)


def wait_for(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.03)
    return value


def output(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True).stdout


for _name in [name for name in os.environ if name.startswith(("XDG_", "WAYLAND_", "AT_SPI"))]:
    del os.environ[_name]
os.environ.update(HOME=HOME, XDG_RUNTIME_DIR=HOME, GDK_BACKEND="x11", GSK_RENDERER="cairo",
                  GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", LC_ALL="C.UTF-8",
                  LANGUAGE="", ADW_DISABLE_PORTAL="1", SDL_AUDIODRIVER="dummy")
os.makedirs(f"{HOME}/.config/gtk-4.0")
os.makedirs(f"{HOME}/.local/share")
with open(f"{HOME}/.config/gtk-4.0/settings.ini", "w") as _settings:
    _settings.write("[Settings]\ngtk-enable-animations=false\ngtk-font-name=Cantarell 11\n")
os.environ["DISPLAY"] = ":" + _first_line(
    "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-dpi", "96",
    "-screen", "0", os.environ.get("PLAYFIELD_TEST_SCREEN", "1440x900") + "x24")
os.environ["DBUS_SESSION_BUS_ADDRESS"] = _first_line(
    "dbus-daemon", "--session", "--nofork", "--print-address", f"--address=unix:dir={HOME}")
_start("openbox", stdout=subprocess.DEVNULL)
wait_for(lambda: "window id" in output("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox")

import pyatspi  # noqa: E402  It connects to the bus when it is imported.
from gi.repository import Gio, GLib  # noqa: E402
from PIL import ImageGrab  # noqa: E402

# GTK 4.8 has no accessibility cache, which the client would remark on for each program.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


def xdotool(*words):
    subprocess.run(["xdotool", *(str(word) for word in words)], check=True)


class Program:
    """A running program. Places are on the screen, in pixels."""

    def __init__(self, command, application_id, **environment):
        self.application_id = application_id
        self.log = tempfile.TemporaryFile("a+")
        self.excused = ""  # a pattern for what is no complaint
        self.process = subprocess.Popen([str(word) for word in command], stdout=self.log,
                                        stderr=self.log, cwd=HOME,
                                        env={**os.environ, **environment})
        self.scale = int(environment.get("GDK_SCALE", 1))
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        wait_for(lambda: self._alive() and self._active_window(), "the window")

    def _alive(self):
        assert self.process.poll() is None, f"the program has ended:\n{self.complaints()}"
        return True

    def _active_window(self):
        if output("xdotool", "getactivewindow", "getwindowpid").strip() == str(self.process.pid):
            return output("xdotool", "getactivewindow").strip()

    def complaints(self):
        """What it has written to standard error."""
        self.log.seek(0)
        return re.sub(self.excused, "", self.log.read())

    def stop(self):
        """Ends it, and returns its complaints."""
        self.process.kill()
        self.process.wait()
        with self.log:
            return self.complaints()

    def busy(self, thread=None):
        """The processor time of its main thread so far, or of another, in milliseconds."""
        with open(f"/proc/{self.process.pid}/task/{thread or self.process.pid}/schedstat") as file:
            return int(file.read().split()[0]) / 1e6

    def stacks(self):
        """What each of its threads is doing, with the main one last."""
        if not shutil.which("gdb"):
            return "Install gdb to see the program's stacks."
        return output("gdb", "-batch", "-nx", "-p", self.process.pid,
                      "-ex", "thread apply all backtrace 60")

    def title(self):
        return output("xdotool", "getactivewindow", "getwindowname").strip()

    def wait_for_title(self, title):
        wait_for(lambda: self._alive() and self.title() == title, f"the title {title!r}")

    def ask_actions(self, method, arguments=None):
        """Calls on the window's actions, and so waits until the program is listening."""
        return self.bus.call_sync(
            self.application_id, "/" + self.application_id.replace(".", "/") + "/window/1",
            "org.gtk.Actions", method, arguments, None, 0, PATIENCE * 1000).unpack()

    def activate(self, name):
        self.ask_actions("Activate", GLib.Variant("(sava{sv})", (name, [], {})))

    def action(self, name):
        """Whether one of the window's actions is enabled, and its state."""
        enabled, _, state = self.ask_actions("Describe", GLib.Variant("(s)", (name,)))[0]
        return enabled, state[0] if state else None

    def widgets(self):
        """Every widget that is shown in the newest window."""
        def below(widget):
            yield widget
            for child in widget:
                if child is not None:
                    yield from below(child)

        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.cache.NONE)
                return list(below(application[-1])) if len(application) else []
        return []

    def find(self, name, role=None):
        name = name.replace("_", "")  # Mnemonics show in some names.
        names = name, f"{name} {name}"  # GTK 4.8 says a plain button's text twice.

        def look():
            try:
                return [widget for widget in self.widgets() if widget.name.replace("_", "") in names
                        and role in (None, widget.getRoleName()) and self._is_shown(widget)]
            except (GLib.Error, RecursionError):  # A widget went away during the search.
                return None

        return wait_for(lambda: self._alive() and look(), f"the widget {name!r}")[0]

    def _is_shown(self, widget):
        return "Component" in widget.get_interfaces() and self.extents(widget).width > 0

    @staticmethod
    def extents(widget):
        return widget.get_extents(pyatspi.WINDOW_COORDS)

    def box(self, name, role=None):
        """A widget's left, top, width and height."""
        box = self.extents(self.find(name, role))
        report = output("xwininfo", "-id", wait_for(self._active_window, "a window"))
        left, top = (int(line.split()[-1]) for line in report.splitlines() if "Absolute" in line)
        border = 5  # With no compositor, GTK draws a frame around the window's contents.
        return (left + (box.x + border) * self.scale, top + (box.y + border) * self.scale,
                box.width * self.scale, box.height * self.scale)

    def middle(self, name, role=None):
        left, top, width, height = self.box(name, role)
        return left + width // 2, top + height // 2

    def press(self, name, role=None):
        self.click(self.middle(name, role))

    @staticmethod
    def move(place):
        xdotool("mousemove", round(place[0]), round(place[1]), "sleep", 0.04)

    def click(self, place, button=1, holding=None):
        self.drag(place, button=button, holding=holding)

    def drag(self, start, *places, button=1, holding=None):
        self.move(start)
        xdotool(*(["keydown", holding] if holding else []), "mousedown", button, "sleep", 0.04)
        for place in places:
            self.move(place)
        xdotool("mouseup", button, *(["keyup", holding] if holding else []), "sleep", 0.04)

    @staticmethod
    def keys(*keys):
        xdotool("key", "--delay", 40, *keys)

    @staticmethod
    def type(text):
        xdotool("type", "--delay", 8, "--", text.replace("\n", "\r"))  # "\r" is the Enter key.

    @staticmethod
    def screenshot():
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).convert("RGB")
