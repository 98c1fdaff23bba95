c_tests += [
  {'name': 'painter', 'sources': [files('painter.c'), course_sources]},
  {'name': 'stage', 'sources': [files('stage.c'), course_sources]},
  {'name': 'survey', 'sources': [files('survey.c'), course_sources]},
]
