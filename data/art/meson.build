art_resources = gnome.compile_resources('art-resources', 'art.gresource.xml', c_name: 'pf_art')
