mode_core_sources += files('drift-marks.c', 'launch.c', 'waves.c')
mode_ui_sources += files('mode.c', 'time-strip.c', 'waves-panel.c')
mode_ui_sources += gnome.compile_resources(
  'asteroids-resources',
  'asteroids.gresource.xml',
  c_name: 'ed_asteroids',
)
