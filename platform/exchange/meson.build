platform_sources += files('entry_json.c', 'exchange.c', 'folder.c', 'news.c', 'outgoing.c')
