pixman_dep = dependency('pixman-1', include_type: 'system')
pictures_dep = declare_dependency(
  link_with: static_library('pictures', 'pictures.c', dependencies: support_dep),
)

c_tests += [
  {'name': 'blit', 'sources': files('blit.c'), 'deps': [pictures_dep, pixman_dep]},
  {'name': 'image', 'sources': files('image.c'), 'deps': pictures_dep},
  {'name': 'image-file', 'sources': files('image-file.c'), 'deps': [pictures_dep, pixbuf_dep]},
  {'name': 'mask', 'sources': files('mask.c'), 'deps': pictures_dep},
  {'name': 'rotation', 'sources': files('rotation.c'), 'deps': pictures_dep},
]
