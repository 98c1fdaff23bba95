c_tests += [
  {'name': 'file', 'sources': files('file.c')},
  {'name': 'geometry', 'sources': files('geometry.c')},
  {'name': 'path', 'sources': files('path.c')},
  {'name': 'pool', 'sources': files('pool.c')},
  {'name': 'random', 'sources': files('random.c')},
  {'name': 'shared', 'sources': files('shared.c')},
]
