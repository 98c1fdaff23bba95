c_tests += [
  {'name': 'cells', 'sources': files('cells.c')},
  {'name': 'census', 'sources': files('census.c', 'levels.c')},
  {'name': 'frozen-bubble', 'sources': files('frozen-bubble.c')},
  {'name': 'import', 'sources': files('import.c')},
  {'name': 'ldtk', 'sources': files('ldtk.c')},
  {'name': 'ldtk-look', 'sources': files('ldtk-look.c')},
  {'name': 'tiled', 'sources': files('tiled.c', 'levels.c')},
  {'name': 'tiled-faults', 'sources': files('tiled-faults.c', 'levels.c')},
  {'name': 'tiled-peer', 'sources': files('tiled-peer.c', 'levels.c')},
  {'name': 'tiled-random', 'sources': files('tiled-random.c', 'levels.c')},
  {'name': 'watching', 'sources': files('watching.c', 'levels.c')},
]
