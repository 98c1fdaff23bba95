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
