library_sources += files(
  'error.c',
  'file.c',
  'i18n.c',
  'path.c',
  'pool.c',
  'random.c',
  'shared.c',
  'watcher.c',
)

configure_file(
  output: 'places.h',
  configuration: {'PF_LOCALE_FROM_LIBRARY': '"@0@"'.format(locale_from_library)},
)
library_private_deps += dependency('dl')
