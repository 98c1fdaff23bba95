test('tool', python, args: [files('tool.py'), playfield_tool], env: test_env, suite: 'cli')
