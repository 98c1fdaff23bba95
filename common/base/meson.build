library_sources += files(
  'error.c',
  'file.c',
  'i18n.c',
  'path.c',
  'pool.c',
  'random.c',
  'shared.c',
)
