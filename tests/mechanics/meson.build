course_sources = files('course.c')

c_tests += [
  {'name': 'activation', 'sources': files('activation.c')},
  {'name': 'solids', 'sources': [files('solids.c'), course_sources]},
]
