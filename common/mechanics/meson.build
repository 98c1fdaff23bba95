library_sources += files('activation.c', 'solids-build.c', 'solids.c')
library_sources += files('bubble-board.c', 'bubble-shot.c')
