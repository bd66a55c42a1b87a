title: A URL transfer ran past the plugin's time limit
match:
  - "File transfer plugin {plugin} timed out after"
cause: HTCondor killed the plugin after `MAX_FILE_TRANSFER_PLUGIN_LIFETIME` (20 hours unless the site lowered it). The server stalled, or the data is too large for the link.
steps:
  - do: Time the same transfer by hand. A normal speed points at that node's network.
changes:
  - by: user
    do: Release the job so that it tries elsewhere, or split the data.
    apply: condor_release {job}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
examples:
  - "File transfer plugin /usr/libexec/condor/curl_plugin timed out after 3600 seconds."
