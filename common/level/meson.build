library_sources += files(
  'grid.c',
  'layer.c',
  'level.c',
  'object.c',
  'outline.c',
  'picture.c',
  'property.c',
  'renumber.c',
  'resolve.c',
  'tileset.c',
  'topology.c',
  'wang.c',
)
