c_tests += [
  {'name': 'digests', 'sources': files('digests.c')},
  {'name': 'painter', 'sources': [files('painter.c'), course_sources]},
  {'name': 'record', 'sources': [files('record.c'), course_sources]},
  {'name': 'solver', 'sources': [files('solver.c'), course_sources]},
  {'name': 'stage', 'sources': [files('stage.c'), course_sources]},
  {'name': 'survey', 'sources': [files('survey.c'), course_sources]},
  {'name': 'timeline', 'sources': [files('timeline.c'), course_sources]},
]

test('play', python, args: [files('tool.py'), playfield_tool], env: test_env, suite: 'cli')
test('check', python, args: [files('check.py'), playfield_tool], env: test_env, suite: 'cli')
