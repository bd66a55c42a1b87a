title: No file transfer plugin handles this URL scheme
match:
  - "FILETRANSFER: plugin for type {scheme} not found"
  - "plugin for type {scheme} not found!"
  - "URL transfers are disabled by configuration"
  - "user-supplied plugin {name} not allowed"
cause: The execute node has no working plugin for the URL's scheme, the scheme is misspelled, or URL transfers are turned off.
steps:
  - do: List the schemes that the nodes offer.
    run: condor_status -af HasFileTransferPluginMethods | sort | uniq -c
changes:
  - by: user
    do: Use one of those schemes, or fetch the file in the job script.
    basis: suggested
  - by: admin
    do: Install the plugin and add it to the list.
    file: condor_config.local
    add: FILETRANSFER_PLUGINS = $(FILETRANSFER_PLUGINS), {plugin}
    values: {plugin: the plugin's full path}
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
examples:
  - "FILETRANSFER:1:FILETRANSFER: plugin for type gsiftp not found!"
