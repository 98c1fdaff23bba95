c_tests += [
  {'name': 'file', 'sources': files('file.c')},
  {'name': 'geometry', 'sources': files('geometry.c')},
  {'name': 'path', 'sources': files('path.c')},
  {'name': 'shared', 'sources': files('shared.c')},
]
