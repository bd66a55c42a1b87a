title: A URL transfer plugin reported an error
weight: broad
match:
  - "FILETRANSFER:1:non-zero exit"
  - "Pelican Client Error"
  - phrase: "( URL file ="
    with_any: [FILETRANSFER, using protocol, plugin]
cause: The plugin that fetches or stores a URL for the job failed; the text after `Error` is its own. Timeouts, name lookups, 5xx replies and short downloads are usually passing faults of one server or site.
steps:
  - do: Try the URL from the access point with `curl -I` or `pelican object get`. If that works, note whether the failures share a site and report it.
changes:
  - by: user
    do: Retry such holds a few times.
    when: the URL itself works
    file: submit file
    set: periodic_release = (HoldReasonCode == 12 || HoldReasonCode == 13) && NumHolds < 4
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/PelicanPlatform/pelican/issues/2768
examples:
  - "FILETRANSFER:1:non-zero exit (1) from /usr/libexec/condor/curl_plugin. |Error: Could not resolve host: data.example.org"
