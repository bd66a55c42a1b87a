title: Removed or completed jobs do not leave the queue
symptoms:
  - my condor jobs are stuck in state X after condor_rm
  - completed HTCondor jobs stay in condor_q with status C
  - condor_rm does not get rid of my jobs
  - removed condor jobs are still listed days later
  - spooled HTCondor jobs never leave the queue after finishing
  - jobs still show X in condor_q after being removed
cause: A removed job waits for clean-up on a node or grid site that does not answer. A completed job stays while `leave_in_queue` is true, as for spooled jobs whose output has not been fetched.
steps:
  - do: See which case it is.
    run: condor_q {job} -af:lr JobStatus LeaveJobInQueue GridJobId
changes:
  - by: user
    do: Fetch the output, then remove the job.
    when: it is completed
    apply: condor_transfer_data {job}
    basis: suggested
  - by: user
    do: Drop it from the queue.
    when: it stays in state X
    apply: condor_rm -forcex {job}
    risk: A remote copy of the job may keep running.
    undo: Note its GridJobId first, so that the remote site can remove it.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_rm.V6/rm.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
