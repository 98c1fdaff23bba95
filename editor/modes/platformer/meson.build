mode_core_sources += files('chunk-marks.c', 'chunk-tool.c', 'chunks.c', 'reach-marks.c')
mode_ui_sources += files('chunk-panel.c', 'mode.c')
mode_ui_sources += gnome.compile_resources(
  'platformer-resources',
  'platformer.gresource.xml',
  c_name: 'ed_platformer',
)
