library_sources += files(
  'arcs.c',
  'canvas.c',
  'descriptor.c',
  'game.c',
  'hud.c',
  'lint.c',
  'overlay.c',
  'painter.c',
  'particles.c',
  'record.c',
  'run.c',
  'solver.c',
  'survey.c',
  'timeline.c',
  'trace.c',
  'trail.c',
)
library_sources += hud_resources
