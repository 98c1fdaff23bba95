render_scenes = files('scenes.c')

c_tests += [
  {'name': 'frames', 'sources': [files('frames.c'), render_scenes]},
  {'name': 'layers', 'sources': [files('layers.c'), render_scenes]},
  {'name': 'zoom', 'sources': [files('zoom.c'), render_scenes]},
]

test(
  'tmxrasterizer',
  python,
  args: [files('peer.py'), playfield_tool],
  env: test_env,
  suite: 'cli',
  timeout: 300,
)
