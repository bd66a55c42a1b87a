title: Jobs spend a long time transferring files
symptoms:
  - condor jobs are stuck transferring input for hours
  - condor_q shows jobs waiting in the file transfer queue
  - HTCondor job finished computing but hangs transferring output
  - condor file transfer is very slow with many jobs
  - condor slots sit unused while big input sandboxes are copied
  - hundreds of condor jobs show the transfer arrow for ages before running
cause: Sandboxes pass through the access point, which limits concurrent transfers (100 each way by default). Large or very many files fill that queue, and its disk or network.
steps:
  - do: "`TransferQueued` true means that the job is waiting for its turn."
    run: condor_q -af:jh TransferringInput TransferringOutput TransferQueued TransferInputSizeMB
changes:
  - by: user
    do: Pack small files into one archive, name only what you need in `transfer_output_files`, and fetch large shared inputs by URL.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/schedd.rst
