trial_sources = [files('trial.c'), course_sources]
pilot_sources = files('pilot.c')

c_tests += [
  {
    'name': 'bubbles',
    'sources': [files('allocations.c', 'bubbles.c'), course_sources, plain_bubbles_sources],
  },
  {'name': 'bundled', 'sources': files('bundled.c')},
  {'name': 'hints', 'sources': files('hints.c')},
  {'name': 'joins', 'sources': [files('joins.c'), course_sources]},
  {'name': 'movement', 'sources': [files('movement.c'), trial_sources]},
  {'name': 'objects', 'sources': [files('objects.c'), trial_sources]},
  {'name': 'random-play', 'sources': [files('allocations.c', 'random-play.c'), trial_sources]},
  {'name': 'runner', 'sources': [files('allocations.c', 'runner.c'), course_sources, pilot_sources]},
  {'name': 'search', 'sources': [files('search.c'), trial_sources]},
]

flight_sources = [files('flight.c'), course_sources]
c_tests += [
  {'name': 'asteroids', 'sources': [files('asteroids.c'), flight_sources]},
  {'name': 'asteroids-hits', 'sources': [files('asteroids-hits.c'), flight_sources]},
  {'name': 'asteroids-play', 'sources': [files('allocations.c', 'asteroids-play.c'), flight_sources]},
]

c_tests += {'name': 'proofs', 'sources': [files('proofs.c'), flight_sources]}
