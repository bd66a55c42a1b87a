title: Slots sit in the Owner state because START demands an idle machine
weight: warning
match:
  - phrase: "(LoadAvg - CondorLoadAvg) <="
    with_any: ["Owner Idle", "Owner state", "to Owner", "in Owner", "as Owner"]
  - phrase: "KeyboardIdle >"
    unless: [condor_status -const, condor_status -constraint]
    with_any: ["Owner Idle", "Owner state"]
symptoms:
  - condor slots stay in Owner state
  - the second condor slot changes to Owner state when one job runs
  - condor slots go to Owner when the load rises
  - HTCondor uses only one CPU of a hyperthreaded machine
  - condor START expression with LoadAvg leaves slots unused
  - desktops in the condor pool show Owner all day
cause: >-
  The `START` expression is a desktop policy: it allows little or no non-Condor load (`LoadAvg - CondorLoadAvg`) and wants an idle
  keyboard. A running job briefly counts as outside load, and a login as keyboard use, so the other slots fall to Owner. Current versions
  enter Owner only through `IS_OWNER`, False by default, so this concerns old pools and desktop policies.
steps:
  - do: See which clause fails. A load above the limit in `START`, or a small `KeyboardIdle`, explains each Owner slot.
    run: condor_status -af:h Name State LoadAvg CondorLoadAvg KeyboardIdle Start
  - by: admin
    do: On the node, find the file that sets the policy.
    run: condor_config_val -verbose START IS_OWNER
changes:
  - by: admin
    do: Let the node always accept jobs.
    when: the node is dedicated to HTCondor
    file: condor_config.local
    set: |
      START = True
      IS_OWNER = False
      SUSPEND = False
      PREEMPT = False
    apply: condor_reconfig
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: admin
    do: Loosen the load limit and shorten the `KeyboardIdle` clause.
    when: people also work at the machine
    file: condor_config.local
    set: START = (KeyboardIdle > 5 * 60) && ((LoadAvg - CondorLoadAvg) <= 0.5 || (State != "Unclaimed" && State != "Owner"))
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/startd.rst
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
examples:
  - |
    slot1@cn04 LINUX X86_64 Claimed Busy 0.980 2048 0+00:01:10
    slot2@cn04 LINUX X86_64 Owner   Idle 0.110 2048 0+00:00:55
    START = KeyboardIdle > 900 && (LoadAvg - CondorLoadAvg) <= 0.05
counterexamples:
  - START = (KeyboardIdle > 900) && ((LoadAvg - CondorLoadAvg) <= 0.3 || (State != "Unclaimed" && State != "Owner"))
