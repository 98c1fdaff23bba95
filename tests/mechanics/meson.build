course_sources = files('course.c')
plain_bubbles_sources = files('plain-bubbles.c')

c_tests += [
  {'name': 'activation', 'sources': files('activation.c')},
  {'name': 'bubble-board', 'sources': [files('bubble-board.c'), plain_bubbles_sources]},
  {'name': 'bubble-shot', 'sources': [files('bubble-shot.c'), plain_bubbles_sources]},
  {'name': 'solids', 'sources': [files('solids.c'), course_sources]},
]
