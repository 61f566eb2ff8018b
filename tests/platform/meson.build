unit_tests += ['platform/log']

subdir('audio')
subdir('cli')
subdir('display')
subdir('gpu')
subdir('input')
subdir('script')
subdir('storage')
subdir('window')
