tool_sources = files(
  'command.c',
  'convert.c',
  'info.c',
  'import.c',
  'main.c',
  'play.c',
  'render.c',
)

playfield_tool = executable(
  'playfield-tool',
  tool_sources,
  dependencies: [playfield_dep, dependency('json-c', include_type: 'system')],
  install: true,
  install_rpath: '$ORIGIN' / '..' / get_option('libdir'),
)
