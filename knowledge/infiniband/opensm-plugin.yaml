title: OpenSM could not load an event plugin
weight: warning
match:
  - Failed to open event plugin
  - OpenSM version mismatch - plugin was built against
cause: The plugin in `event_plugin_name` is missing or was built for another OpenSM. The subnet manager runs without it.
steps:
  - by: admin
    do: See which plugins are named.
    run: grep ^event_plugin_name /etc/opensm/opensm.conf /etc/rdma/opensm.conf
changes:
  - by: admin
    do: Install the plugin from the same release as OpenSM, or take it out of the setting.
    basis: suggested
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_event_plugin.c
examples: '0x01 -> Failed to open event plugin "libarmgr.so" : "unknown error"'
