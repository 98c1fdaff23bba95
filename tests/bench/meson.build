bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: support_dep),
  dependencies: support_dep,
)

benchmark(
  'search',
  executable('bench-search', 'search.c', course_sources, dependencies: bench_dep),
  timeout: 600,
)

benchmark(
  'blit',
  executable('bench-blit', 'blit.c', dependencies: [bench_dep, pixman_dep, sdl_dep]),
  timeout: 300,
)

benchmark(
  'render',
  executable('bench-render', 'render.c', render_scenes, dependencies: bench_dep),
  timeout: 300,
)
benchmark(
  'tool',
  executable('bench-tool', 'tool.c', dependencies: bench_dep),
  args: [playfield_tool, meson.project_source_root()],
  timeout: 300,
)

benchmark(
  'formats',
  executable('bench-formats', 'formats.c', dependencies: bench_dep),
  args: playfield_tool,
  timeout: 600,
)

benchmark('limits', python, args: [files('limits.py'), playfield_tool], env: test_env, timeout: 300)

benchmark(
  'activation',
  executable('bench-activation', 'activation.c', course_sources, dependencies: bench_dep),
  timeout: 300,
)

benchmark(
  'editor',
  executable('bench-editor', 'editor.c', render_scenes, dependencies: [bench_dep, editor_core_dep]),
  timeout: 300,
)

benchmark(
  'bubbles',
  executable('bench-bubbles', 'bubbles.c', plain_bubbles_sources, dependencies: bench_dep),
  timeout: 300,
)

benchmark(
  'asteroids',
  executable('bench-asteroids', 'asteroids.c', dependencies: bench_dep),
  timeout: 300,
)

benchmark(
  'runner',
  executable(
    'bench-runner',
    'runner.c',
    pilot_sources,
    dependencies: [bench_dep, dependency('librsvg-2.0', include_type: 'system')],
  ),
  args: meson.project_source_root() / 'data' / 'art',
  timeout: 300,
)

benchmark(
  'startup',
  python,
  args: [
    files('startup.py'),
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
    playfield_editor,
    playfield_player,
  ],
  env: test_env,
  timeout: 300,
)

benchmark('frames', executable('bench-frames', 'frames.c', pilot_sources, dependencies: bench_dep))

benchmark('proofs', executable('bench-proofs', 'proofs.c', dependencies: bench_dep), timeout: 300)

benchmark(
  'playtest',
  executable('bench-playtest', 'playtest.c', dependencies: [bench_dep, editor_core_dep]),
  timeout: 300,
)

foreach name, program : {'window': playfield_editor, 'frame-rate': playfield_player}
  benchmark(
    name,
    python,
    args: [files(name + '.py'), program, meson.project_source_root() / 'data'],
    env: test_env,
    timeout: 300,
  )
endforeach

benchmark(
  'growth',
  python,
  args: [files('growth.py'), playfield_tool, meson.project_source_root() / 'data'],
  timeout: 300,
)
