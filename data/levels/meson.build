level_resources = gnome.compile_resources(
  'level-resources',
  'levels.gresource.xml',
  c_name: 'pf_levels',
)
