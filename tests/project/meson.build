test('structure', python, args: files('structure.py'), env: test_env, suite: 'project')
