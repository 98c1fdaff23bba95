c_tests += [
  {'name': 'import', 'sources': files('import.c')},
  {'name': 'ldtk', 'sources': files('ldtk.c')},
  {'name': 'ldtk-look', 'sources': files('ldtk-look.c')},
]
