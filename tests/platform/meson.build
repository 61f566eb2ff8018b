unit_tests += ['platform/log', 'platform/priority', 'platform/wall_clock']

subdir('audio')
subdir('cli')
subdir('display')
subdir('gpu')
subdir('input')
subdir('link')
subdir('logo')
subdir('script')
subdir('storage')
subdir('window')
