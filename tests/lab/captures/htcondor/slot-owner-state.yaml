entry: htcondor/slot-owner-state
tested_on: HTCondor 23.9
scenario: f0956c1438cb
remedy: e5625d324108
verdict: diagnosed
output: |+
  Name               OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

  slot1@node01       LINUX      X86_64 Owner     Idle      0.000 2048  0+00:00:10
  slot2@node01       LINUX      X86_64 Owner     Idle      0.000 2048  0+00:00:10

                 Total Owner Claimed Unclaimed Matched Preempting  Drain Backfill BkIdle

    X86_64/LINUX     2     2       0         0       0          0      0        0      0

           Total     2     2       0         0       0          0      0        0      0
  START = (LoadAvg - CondorLoadAvg) <= 0.3
   # at: /etc/condor/condor_config.local, line 3
   # raw: START = (LoadAvg - CondorLoadAvg) <= 0.3

...
