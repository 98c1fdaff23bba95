test_includes = include_directories('..')

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support.c',
    include_directories: test_includes,
    dependencies: playfield_dep,
  ),
  include_directories: test_includes,
  dependencies: playfield_dep,
)

handovers_dep = []
if get_option('b_sanitize') == 'thread'
  handovers_dep = declare_dependency(
    sources: files('handovers.c'),
    link_args: '-Wl,--wrap=g_task_run_in_thread,--wrap=g_idle_add_once',
  )
  # What GLib itself allocates and copies, under locks that ThreadSanitizer cannot see.
  test_env.set('TSAN_OPTIONS', 'ignore_noninstrumented_modules=1:halt_on_error=1')
endif
