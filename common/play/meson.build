library_sources += files(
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
  'trace.c',
)
library_sources += hud_resources
