title: HTCondor put the job on hold
role: fallback
match:
  - phrase: "Code {code} Subcode"
    with_any: [held, hold, condor, htcondor, evicted, "Error from"]
  - "HoldReasonCode = {code}"
  - "going into Hold state (code {code},"
cause: The job is held with code {code}. It stays in the queue and does not run until it is released.
steps:
  - do: Read the full reason. For file errors the subcode is the Unix errno (2 missing, 13 permission, 28 disk full, 122 quota).
    run: condor_q {job} -af HoldReasonCode HoldReasonSubCode HoldReason
changes:
  - by: user
    do: Once the reason is dealt with, release the job. Edits to the submit file need a new submission instead.
    apply: condor_release {job}
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/hold-table.rst
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_holdcodes.h
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - |
    012 (412.000.000) 2026-03-02 10:15:07 Job was held.
        Code 77 Subcode 0
codes:
  1:
    title: Someone held the job with condor_hold
    match: "via condor_hold (by user"
    cause: The job's owner, an administrator or a script ran `condor_hold`; the reason names the account. If it was not you, ask before releasing the job.
  2:
    title: A Globus GRAM gatekeeper reported an error
    cause: An old grid-universe job failed at the remote gatekeeper; the subcode is the GRAM error number. Current HTCondor has no GRAM, so submit to the site's HTCondor-CE or ARC CE instead.
  3:
    title: The job's own periodic_hold or on_exit_hold expression held it
    weight: broad
    match:
      - "The job attribute PeriodicHold expression"
      - "The job attribute OnExitHold expression"
    cause: A policy in the submit file, often added by a workflow tool, became true. `on_exit_hold` usually means that the program exited non-zero; `periodic_hold`, that it passed a time or size limit.
    steps:
      - do: Compare the expression with the job's values, and read the job's `error` file.
        run: condor_q {job} -af:lr PeriodicHold OnExitHold ExitCode RemoteWallClockTime
  4:
    title: The job's credentials are invalid
    weight: broad
    cause: The proxy, token or Kerberos credential that the job needs is missing, unreadable or expired. Renew it where the job expects it.
  6:
    title: The job's executable could not be started
    weight: broad
    match:
      - phrase: "Failed to execute '"
        with_any: ["Error from slot1", "Error from slot2", "Error from glidein", condor_exec.exe, "Error from starter"]
    cause: The starter could not run the executable. Subcode 2 is a missing file or interpreter, 8 a missing `#!` line or wrong architecture, 13 a missing execute permission.
  7:
    also: [9]
    title: The job's output or error file could not be opened
    weight: broad
    cause: The directory named in `output` or `error` is missing or not writable from the execute node (code 7) or, when streaming, on the access point (code 9). Create it before releasing the job.
  8:
    also: [10]
    title: The job's standard input file could not be opened
    match:
      - phrase: "as standard input"
        with_all: [Failed to open, errno]
      - "unable to establish standard input stream"
    cause: The file named by `input` is missing or unreadable where the job runs. Correct the path, or set `should_transfer_files = YES` so that it is copied.
  11:
    also: [18]
    title: The file transfer protocol broke down
    cause: Shadow and starter got a message that they did not expect, usually after a cut connection or between very different versions. Release the job; if it recurs on one node, send the administrators its name.
  12:
    title: Output files could not be transferred back
    weight: broad
    match:
      - "Transfer output files failure"
      - "STARTER at {address} failed to send file(s)"
      - "SHADOW failed to receive file(s) from"
    cause: The job ran, but its output did not arrive. Subcode 2 usually means that the job did not create a file in `transfer_output_files`, or that the destination directory is missing; 13, 28 and 122 mean no permission, space or quota.
  13:
    title: Input files could not be transferred to the execute node
    weight: broad
    match:
      - "Transfer input files failure"
      - "SHADOW at {address} failed to send file(s)"
      - "STARTER failed to receive file(s) from"
    cause: The job never started. Subcode 2 means that the executable or an input file in `transfer_input_files` does not exist relative to `initialdir`; 13 that it is unreadable; 256 that a URL plugin failed.
  14:
    title: The job's initial directory cannot be accessed
    match:
      - "Cannot access initial working directory"
    cause: The submit directory, or `initialdir`, was deleted or renamed, is not mounted, or needs a Kerberos or AFS ticket that the daemon lacks. Restore it, or resubmit from a directory that the access point can always reach.
  15:
    title: The job was submitted on hold
    match: "submitted on hold at user's request"
    cause: The submit file has `hold = True`, so the job waits for `condor_release`.
  16:
    title: The job is held while its input is spooled
    match: "Spooling input data files"
    cause: With `-spool` or `-remote` a job is held until its input has reached the schedd. If it stays held, the upload never finished; from Python, `Schedd.spool()` must follow `submit(spool=True)`. Remove the job and submit again, since releasing does not send the files.
  17:
    also: [24]
    title: No condor_shadow on the access point can run this job
    cause: The job's universe needs a shadow that is not installed, typically the standard universe, which was removed. Resubmit with `universe = vanilla`.
  19:
    also: [48]
    title: The site's prepare-job hook failed
    match:
      - "Shadow prepare hook failed"
      - "Submit-side job hook execution failed"
    cause: A site script that runs before each job, on the execute node (19) or the access point (48), could not run or returned failure. Send the reason to the administrators, who will find its output in StarterLog or ShadowLog.
  20:
    title: The job missed its deferred start time
    match: "missed its execution time"
    cause: No slot was ready at `deferral_time` or the cron time. Resubmit with a wider `deferral_window` and a longer `deferral_prep_time`.
  21:
    title: The execute node's policy held the job
    weight: broad
    cause: The node's `WANT_HOLD` expression became true. With the stock policies, subcode 101 is too many CPUs used, 102 memory, 103 run time and 104 disk; sites may number them differently. Raise the matching `request_` value.
  22:
    title: The job's event log could not be opened
    match:
      - "Failed to initialize user log"
    cause: The directory of the `log` file is missing, over quota or not writable on the access point; on AFS or Kerberized NFS the credential may have expired. Create the directory, or resubmit with `log` on a local disk.
  23:
    title: HTCondor could not switch to the job owner's account
    weight: broad
    cause: The account is unknown on that machine or, on Windows, its password is not stored. Ask the administrators to check it with `id`; on Windows run `condor_store_cred add`.
  25:
    title: The job's cron schedule is invalid
    cause: One of `cron_minute`, `cron_hour`, `cron_day_of_month`, `cron_month` or `cron_day_of_week` is out of range or malformed. Correct it and resubmit.
  26:
    title: The site's SYSTEM_PERIODIC_HOLD policy held the job
    weight: broad
    match:
      - "The system macro SYSTEM_PERIODIC_HOLD expression"
      - "put on hold by SYSTEM_PERIODIC_HOLD"
    cause: A site rule on memory, disk, run time or restarts became true. The job will be held again unless you raise the request that the rule tests.
    steps:
      - do: Read the rule on the access point.
        run: condor_config_val -dump SYSTEM_PERIODIC_HOLD
  28:
    also: [29, 30, 31]
    title: glexec or PrivSep could not change the sandbox's owner
    cause: An old execute node failed to hand the job directory to the user or back, often because the proxy expired or is not mapped there. Renew the proxy and report the node.
  32:
    also: [33]
    title: The job's files exceed the transfer size limit
    match:
      - "max total download bytes exceeded"
      - "max total upload bytes exceeded"
    cause: Input (32) or output (33) is larger than `MAX_TRANSFER_INPUT_MB` or `MAX_TRANSFER_OUTPUT_MB` allows. List only what you need in `transfer_output_files`, and move large data by URL or shared storage.
  34:
    title: The job used more memory or disk than it requested
    weight: broad
    cause: The job passed a limit of its slot. Subcode 104 is disk, so raise `request_disk`; 102 or 0 is memory, so raise `request_memory`.
  35:
    title: The job's Docker image could not be used
    weight: broad
    cause: The node could not pull or start the image. Check the name and tag in `docker_image`, and that the image is public and built for the node's architecture.
  36:
    title: The job failed to checkpoint
    match: "Starter failed to upload checkpoint"
    cause: The job did not exit as promised when asked to checkpoint, or its checkpoint could not be stored. Check that it exits with `checkpoint_exit_code` and writes every file in `transfer_checkpoint_files`.
  37:
    title: The EC2 job's description or keys are wrong
    cause: Subcodes 1 and 2 mean a missing key file, 4 a missing service URL, 9 refused keys, 10 an unusable SSH key pair, 20 a cancelled request. Check `ec2_access_key_id`, `ec2_secret_access_key` and `grid_resource`.
  38:
    also: [39]
    title: HTCondor's EC2 support is misconfigured or met an internal error
    cause: Code 39 means that `EC2_GAHP` is not defined on the access point; 38 that the grid resource type or the remote job's state was not as expected. The administrators should read the GridmanagerLog.
  40:
    also: [41]
    title: The EC2 service was unreachable or ended the instance
    cause: A request to the cloud failed (40), or the service was down or terminated the instance abnormally (41). Check the URL in `grid_resource` and the instance's state in the provider's console.
  42:
    title: An EC2 instance may have been left running
    cause: HTCondor could not confirm that it ended the instance or spot request. Look in the provider's console and end it there, since it may still be billed.
  43:
    also: [44]
    title: The job's PreCmd or PostCmd script failed
    match:
      - "Pre script failed, putting job on hold"
      - "Post script failed, putting job on hold"
    cause: The script named in `+PreCmd` (43) or `+PostCmd` (44) failed on the execute node. Check that it is transferred, executable, and exits 0.
  45:
    title: The container failed its test before the job started
    weight: broad
    cause: Apptainer could not start the image on that node. Check the image path, and run `apptainer test` on the image yourself.
  46:
    also: [47]
    title: The job ran longer than its allowed duration
    weight: broad
    cause: It passed `allowed_job_duration` (46) or `allowed_execute_duration` (47). Raise the limit, shorten the job or make it checkpoint.
  49:
    title: The job's primary Unix group could not be set
    match:
      - "Could not install primary unix group"
      - "Cannot install primary group"
    cause: The group that the job asks for is not one of the owner's groups on that machine. Compare it with the output of `id`.
