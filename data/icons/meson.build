action_icons = [
  'brush',
  'chunks',
  'dim-layers',
  'duplicate',
  'ellipse',
  'eraser',
  'eye-closed',
  'eye-open',
  'fill',
  'filled',
  'flip-horizontal',
  'flip-vertical',
  'grid',
  'group-layer',
  'image-layer',
  'line',
  'locked',
  'minimap',
  'mirror',
  'move',
  'object-layer',
  'objects',
  'point',
  'polygon',
  'polyline',
  'random',
  'reach',
  'rectangle',
  'rotate-left',
  'rotate-right',
  'segments',
  'select-rectangle',
  'select-same',
  'select-wand',
  'shapes',
  'shot',
  'snap',
  'terrain',
  'text',
  'tile-layer',
  'tileset',
  'unlocked',
  'velocity',
]

# GTK takes a millisecond to draw a symbolic SVG, so the usual size is also there as a PNG, which
# `./dev art` makes.
icon_files = []
foreach name : action_icons
  icon_files += [
    '<file alias="scalable/actions/pf-@0@-symbolic.svg">actions/pf-@0@-symbolic.svg</file>'.format(name),
    '<file alias="16x16/actions/pf-@0@-symbolic.symbolic.png">drawn/pf-@0@-symbolic.png</file>'.format(name),
  ]
endforeach

# Each program has them under its own resource path, where GTK looks by itself. A path that is added
# later can make it read every icon theme again.
icon_resources = {}
foreach id : application_ids
  list = configure_file(
    input: 'icons.gresource.xml.in',
    output: id + '-icons.gresource.xml',
    configuration: {'BASE': '/' + id.replace('.', '/'), 'ACTIONS': '\n'.join(icon_files)},
  )
  icon_resources += {id: gnome.compile_resources(id + '-icons', list, c_name: 'pf_icons')}
endforeach

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
foreach id : application_ids
  install_data('apps' / id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
  install_data('apps' / id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
endforeach
