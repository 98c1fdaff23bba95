library_sources += files(
  'cells.c',
  'json-level.c',
  'json.c',
  'source.c',
  'tiled/art.c',
  'tiled/external.c',
  'tiled/extra.c',
  'tiled/field.c',
  'tiled/ids.c',
  'tiled/layer.c',
  'tiled/map.c',
  'tiled/object.c',
  'tiled/packing.c',
  'tiled/picture.c',
  'tiled/property.c',
  'tiled/reader.c',
  'tiled/relocate.c',
  'tiled/terrain.c',
  'tiled/text.c',
  'tiled/tile-data.c',
  'tiled/tileset.c',
  'tiled/wang.c',
  'tiled/writer.c',
  'tree.c',
  'xml.c',
)

library_private_deps += [
  dependency('expat', include_type: 'system'),
  dependency('json-c', version: '>= 0.15', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
]

library_sources += files(
  'batch.c',
  'export.c',
  'frozen-bubble.c',
  'game-file.c',
  'import-write.c',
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

library_sources += files('replay.c')
