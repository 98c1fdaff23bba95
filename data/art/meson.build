rsvg_convert = find_program('rsvg-convert')

# Tilesets and skies are saved beside users' levels, so they ship as PNG, which any tool opens.
art_images = []
foreach theme : ['cavern', 'meadow']
  foreach part : ['', '-sky', '-far', '-middle', '-near']
    art_images += custom_target(
      input: theme + part + '.svg',
      output: '@BASENAME@.png',
      command: [rsvg_convert, '--output', '@OUTPUT@', '@INPUT@'],
    )
  endforeach
endforeach
foreach name : ['bubbles', 'space-sky']
  art_images += custom_target(
    input: name + '.svg',
    output: '@BASENAME@.png',
    command: [rsvg_convert, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

art_resources = gnome.compile_resources(
  'art-resources',
  'art.gresource.xml',
  c_name: 'pf_art',
  dependencies: art_images,
)
