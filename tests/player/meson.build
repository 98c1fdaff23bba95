c_tests += [{'name': 'input', 'sources': files('input.c'), 'deps': game_view_dep}]
