library_sources += files(
  'cells.c',
  'json.c',
  'source.c',
  'tree.c',
)

library_private_deps += [
  dependency('expat', include_type: 'system'),
  dependency('json-c', version: '>= 0.15', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
]

library_sources += files(
  'import.c',
  'ldtk/art.c',
  'ldtk/atlas.c',
  'ldtk/background.c',
  'ldtk/entities.c',
  'ldtk/fields.c',
  'ldtk/level.c',
  'ldtk/nodes.c',
  'ldtk/project.c',
  'ldtk/tiles.c',
  'ldtk/values.c',
)
