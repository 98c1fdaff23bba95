# Each folder adds its widgets to the first list, and what needs no GTK to the second, which the
# tests link too.
mode_ui_sources = files('modes.c')
mode_core_sources = []

subdir('platformer')
subdir('asteroids')
subdir('runner')
subdir('bubbles')
