workbench_dep = declare_dependency(
  link_with: static_library(
    'workbench',
    'workbench.c',
    dependencies: [support_dep, editor_core_dep],
  ),
  dependencies: editor_core_dep,
)

foreach name : ['bubbles', 'asteroids', 'history', 'objects', 'painting', 'selecting', 'structure', 'terrain']
  c_tests += {
    'name': 'editor-' + name,
    'sources': files(name + '.c'),
    'deps': [workbench_dep],
    'suite': 'editor',
  }
endforeach

c_tests += {
  'name': 'editor-proof',
  'sources': [files('proof.c'), course_sources],
  'deps': [workbench_dep, handovers_dep],
  'suite': 'editor',
}

c_tests += {
  'name': 'editor-chunks',
  'sources': [files('chunks.c'), course_sources],
  'deps': [workbench_dep],
  'suite': 'editor',
}

c_tests += {
  'name': 'editor-segments',
  'sources': files('segments.c'),
  'deps': [workbench_dep],
  'suite': 'editor',
}

foreach name : ['drafts', 'renumbering']
  c_tests += {
    'name': 'editor-' + name,
    'sources': files(name + '.c'),
    'deps': [workbench_dep],
    'suite': 'editor',
  }
endforeach

c_tests += {
  'name': 'ghost',
  'sources': [files('ghost.c'), course_sources],
  'deps': [editor_core_dep],
  'suite': 'editor',
}
