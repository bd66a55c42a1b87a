title: The connection broke during HTCondor's file transfer
weight: broad
match:
  - "Failed to receive GoAhead message from"
  - "Failed to send GoAhead message"
  - "Failed to receive download acknowledgment from"
  - "Failed to connect to transfer queue manager for job"
  - "Failed to receive transfer queue response from"
  - "Could not initiate file transfer"
  - "Repeated attempts to transfer output failed for unknown reasons"
  - "File transfer failed, forcing disconnect"
  - "File transfer failed (killed by signal"
  - "FileTransfer: Unable to connect to server"
  - "FileTransfer: Unable to start transfer with server"
cause: One side of the transfer went away. The job may have been evicted or removed, a firewall may have dropped the waiting connection, or the access point is overloaded.
steps:
  - do: See whether transfers are queueing on the access point. Long queues point at its disk, none at the node or network.
    run: condor_status -schedd -af:h Name TransferQueueNumWaitingToUpload TransferQueueNumWaitingToDownload
  - by: admin
    do: Compare ShadowLog with the node's StarterLog at that time. The side that logged first has the reason.
changes:
  - by: user
    do: Release the job if it is held. Send fewer, larger files, and big ones by URL.
    apply: condor_release {job}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_client/dc_transfer_queue.cpp
examples:
  - "Failed to receive GoAhead message from 10.0.0.4."
