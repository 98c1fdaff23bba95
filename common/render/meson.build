library_sources += files(
  'backdrops.c',
  'cache.c',
  'figure.c',
  'objects.c',
  'overview.c',
  'patches.c',
  'renderer.c',
  'resized.c',
  'sample.c',
  'scenery.c',
  'shapes.c',
  'sources.c',
  'survey.c',
  'text.c',
  'tiles.c',
)

library_private_deps += dependency('pangocairo', include_type: 'system')
