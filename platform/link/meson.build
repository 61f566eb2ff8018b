# A library of its own, so that `upright` never links libmosquitto.
mosquitto = dependency('libmosquitto', version: '>= 2.0')
link = declare_dependency(
  link_with: static_library(
    'upright-link',
    'checks.c',
    'client.c',
    'discovery.c',
    'link.c',
    'message.c',
    'offers.c',
    'proof.c',
    'ranking.c',
    'report_json.c',
    'reports.c',
    'sharing.c',
    dependencies: [platform, mosquitto],
  ),
  dependencies: [platform, mosquitto],
)
