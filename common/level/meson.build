library_sources += files(
  'grid.c',
  'layer.c',
  'level.c',
  'object.c',
  'picture.c',
  'property.c',
  'resolve.c',
  'tileset.c',
  'wang.c',
)
