tool_sources = files(
  'brush.c',
  'fill.c',
  'hand.c',
  'handles.c',
  'kit.c',
  'move.c',
  'objects.c',
  'paint.c',
  'pick.c',
  'select.c',
  'terrain-brush.c',
  'tool.c',
)
