test_includes = include_directories('..')

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support.c',
    include_directories: test_includes,
    dependencies: playfield_dep,
  ),
  include_directories: test_includes,
  dependencies: playfield_dep,
)
