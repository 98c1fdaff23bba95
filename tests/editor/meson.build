workbench_dep = declare_dependency(
  link_with: static_library(
    'workbench',
    'workbench.c',
    dependencies: [support_dep, editor_core_dep],
  ),
  dependencies: editor_core_dep,
)

foreach name : [
  'asteroids',
  'bubbles',
  'chunks',
  'drafts',
  'easel',
  'ghost',
  'history',
  'objects',
  'painting',
  'progress',
  'project',
  'proof',
  'renumbering',
  'segments',
  'selecting',
  'structure',
  'terrain',
]
  c_tests += {
    'name': 'editor-' + name,
    'sources': [files(name + '.c'), name in ['chunks', 'ghost', 'proof'] ? course_sources : []],
    'deps': [workbench_dep, name == 'proof' ? handovers_dep : []],
    'suite': 'editor',
  }
endforeach
