subdir('art')
subdir('hud')
subdir('icons')
subdir('levels')
