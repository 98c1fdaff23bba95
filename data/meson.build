subdir('art')
subdir('icons')
subdir('levels')
