title: The node's policy suspends running jobs
match:
  - "Number of processes actually suspended"
symptoms:
  - my HTCondor jobs keep getting suspended and unsuspended when someone uses the machine
  - condor_q shows my jobs in state S
  - condor pauses jobs on desktops when the keyboard is active
  - HTCondor freezes my running job while the machine's owner is active
cause: The node's `SUSPEND` expression became true, normally through keyboard activity or outside load under a desktop policy, or someone ran `condor_suspend`.
steps:
  - by: admin
    do: On the node, see the policy and where it is set.
    run: condor_config_val -verbose WANT_SUSPEND SUSPEND CONTINUE
changes:
  - by: admin
    do: Stop suspending jobs, and resume those that are suspended now.
    when: the node is dedicated to HTCondor
    file: condor_config.local
    set: |
      SUSPEND = False
      CONTINUE = True
    apply: condor_reconfig
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_event.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
examples:
  - "Number of processes actually suspended: 2"
