pixman_dep = dependency('pixman-1', include_type: 'system')

c_tests += [
  {'name': 'blit', 'sources': files('blit.c', 'pictures.c'), 'deps': pixman_dep},
]
