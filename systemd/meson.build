libexec = get_option('prefix') / get_option('libexecdir') / 'upright'
paths = {'bindir': get_option('prefix') / get_option('bindir'), 'libexec': libexec}
units = 'lib/systemd/system'

foreach unit : ['upright.service', 'upright-link.service', 'upright-request@.service']
  configure_file(input: unit + '.in', output: unit, configuration: paths, install_dir: units)
endforeach
install_data('upright-link.path', 'upright-request@.path', install_dir: units)
install_data('answer-request', 'mount-usb', install_dir: libexec, install_mode: 'rwxr-xr-x')
install_data('70-upright.rules', install_dir: 'lib/udev/rules.d')
install_data('sysusers.conf', rename: 'upright.conf', install_dir: 'lib/sysusers.d')
install_data('tmpfiles.conf', rename: 'upright.conf', install_dir: 'lib/tmpfiles.d')
