bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: support_dep),
  dependencies: support_dep,
)
