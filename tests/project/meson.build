test('structure', python, args: files('structure.py'), env: test_env, suite: 'project')
test('art', python, args: files('art.py'), env: test_env, suite: 'project')
