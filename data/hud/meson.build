hud_resources = gnome.compile_resources('hud-resources', 'hud.gresource.xml', c_name: 'pf_hud')
