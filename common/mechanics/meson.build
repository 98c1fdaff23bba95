library_sources += files('activation.c', 'solids-build.c', 'solids.c')
