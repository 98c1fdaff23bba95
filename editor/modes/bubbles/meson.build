mode_core_sources += files('bubble-edits.c', 'bubble-marks.c', 'shot-tool.c')
mode_ui_sources += files('bubble-palette.c', 'bubble-panel.c', 'mode.c', 'par-row.c', 'shot-strip.c')
mode_ui_sources += gnome.compile_resources(
  'bubbles-resources',
  'bubbles.gresource.xml',
  c_name: 'ed_bubbles',
)
