trial_sources = [files('trial.c'), course_sources]

c_tests += [
  {'name': 'bubbles', 'sources': [files('allocations.c', 'bubbles.c'), plain_bubbles_sources]},
  {'name': 'bundled', 'sources': files('bundled.c')},
  {'name': 'movement', 'sources': [files('movement.c'), trial_sources]},
  {'name': 'objects', 'sources': [files('objects.c'), trial_sources]},
  {'name': 'random-play', 'sources': [files('allocations.c', 'random-play.c'), trial_sources]},
  {'name': 'runner', 'sources': [files('allocations.c', 'runner.c'), course_sources]},
]
