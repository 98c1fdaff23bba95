test('tool', python, args: [files('tool.py'), playfield_tool], env: test_env, suite: 'cli')
test('strangers', python, args: [files('strangers.py'), playfield_tool], env: test_env, suite: 'cli')
