title: A file transfer plugin crashed or gave no usable result
match:
  - "file transfer plugin {plugin} exited with code"
  - "no valid classads in output file"
  - "did not report a TransferError message"
  - "exited unexpectedly without producing an error message"
  - "did not produce valid response; missing"
gives_way_to: [htcondor/url-not-found, htcondor/url-access-denied]
cause: The plugin ended without writing a proper result. It may lack its interpreter or a library on that node, or not understand `-infile` and `-outfile`.
steps:
  - do: Run the plugin by hand in an interactive job. It must print its `SupportedMethods`.
    run: ./{plugin} -classad
  - by: admin
    do: Read the plugin's own output in that slot's StarterLog.
changes:
  - by: user
    do: If you supply the plugin, make it run on the nodes, or drop it and use the pool's own.
    file: submit file
    remove: transfer_plugins
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/PelicanPlatform/pelican/issues/210
examples:
  - "file transfer plugin box_plugin.py exited with code 127, unable to open output file /scratch/dir_81/.box_plugin.py.out"
