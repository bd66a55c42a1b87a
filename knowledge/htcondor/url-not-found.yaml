title: A URL in the job's file transfer does not exist
match:
  - "No namespace found for path"
  - phrase: "The URL you requested could not be found"
    with_any: [FILETRANSFER, curl_plugin, using protocol]
  - phrase: "returned error: 404"
    with_any: [FILETRANSFER, curl_plugin, files failure at]
  - phrase: "404 Not Found"
    with_any: [FILETRANSFER, stash_plugin, files failure at]
cause: The server or federation does not know the path. It is usually a typo or wrong case in `transfer_input_files`, `transfer_output_remaps` or `output_destination`. OSDF URLs take three slashes, as in `osdf:///`. The file may also have been purged, or the job that should have uploaded it failed.
steps:
  - do: Check the spelling, then try the URL by hand with `curl -I` or `pelican object ls`.
    run: condor_q {job} -af:l TransferInput TransferOutputRemaps OutputDestination
changes:
  - by: user
    do: Correct the URL and resubmit.
    basis: reported
sources:
  - https://github.com/PelicanPlatform/pelican/issues/1109
  - https://github.com/htcondor/htcondor/blob/main/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
examples:
  - "failed to get namespace information for remote URL osdf:///nosuch/a.txt: 404: No namespace found for path."
