title: The storage server refused the job's URL transfer
match:
  - phrase: "403 Forbidden"
    with_any: [FILETRANSFER, stash_plugin, files failure at]
  - phrase: "returned error: 403"
    with_any: [FILETRANSFER, curl_plugin, files failure at]
  - phrase: "returned error: 401"
    with_any: [FILETRANSFER, curl_plugin, files failure at]
  - "requested by $_CONDOR_CREDS not set"
cause: The job has no token for that storage, the token does not cover the path, or the upload would overwrite an object that may not be replaced.
steps:
  - do: See which tokens the job asked for, and check that the path lies in your own area.
    run: condor_q {job} -af OAuthServicesNeeded
changes:
  - by: user
    do: Ask for the storage's token, and give uploads names that are not yet taken.
    file: submit file
    set: use_oauth_services = {service}
    values: {service: the token service that your site names}
    basis: suggested
sources:
  - https://github.com/PelicanPlatform/pelican/pull/999
  - https://github.com/htcondor/htcondor/blob/main/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
examples:
  - "FILETRANSFER:1:non-zero exit (1) from stash_plugin. |Error: failed connection setup: server returned 403 Forbidden"
