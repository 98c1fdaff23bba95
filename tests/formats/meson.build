c_tests += [{'name': 'ldtk', 'sources': files('ldtk.c')}]
