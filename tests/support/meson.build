support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: playfield_dep),
  include_directories: include_directories('..'),
  dependencies: playfield_dep,
)
