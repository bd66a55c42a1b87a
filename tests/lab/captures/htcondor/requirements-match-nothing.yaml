entry: htcondor/requirements-match-nothing
tested_on: HTCondor 23.9
scenario: a4e7b6e77f79
remedy: 59e5b7d76240
verdict: diagnosed
output: |+
  Submitting job(s).
  1 job(s) submitted to cluster 1.


  -- Schedd: node01 : <127.0.0.1:9618?... @ 01/02/27 13:40:33
  OWNER BATCH_NAME    SUBMITTED   DONE   RUN    IDLE  TOTAL JOB_IDS
  alice ID: 1        1/2  13:40      _      _      1      1 1.0

  Total for query: 1 jobs; 0 completed, 0 removed, 1 idle, 0 running, 0 held, 0 suspended
  Total for alice: 1 jobs; 0 completed, 0 removed, 1 idle, 0 running, 0 held, 0 suspended
  Total for all users: 1 jobs; 0 completed, 0 removed, 1 idle, 0 running, 0 held, 0 suspended

  000 (001.000.000) 2027-01-02 13:40:23 Job submitted from host: <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=schedd_57_acfc>
  ...


  -- Schedd: node01 : <127.0.0.1:9618?...
  The Requirements expression for job 1.000 is

      (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") &&
      (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) &&
      ((TARGET.FileSystemDomain == MY.FileSystemDomain) ||
        (TARGET.HasFileTransfer))

  Job 1.000 defines the following attributes:

      DiskUsage = 1
      FileSystemDomain = "node01"
      RequestDisk = DiskUsage (kb)
      RequestMemory = 65536 (mb)

  slot1@node01 has the following attributes:

      TARGET.Arch = "X86_64"
      TARGET.Disk = 12340300 (kb)
      TARGET.FileSystemDomain = "node01"
      TARGET.HasFileTransfer = true
      TARGET.Memory = 4096 (mb)
      TARGET.OpSys = "LINUX"

  The Requirements expression for job 1.000 reduces to these conditions:

           Slots
  Step    Matched  Condition
  -----  --------  ---------
  [0]           1  TARGET.Arch == "X86_64"
  [1]           1  TARGET.OpSys == "LINUX"
  [3]           1  TARGET.Disk >= RequestDisk
  [5]           0  TARGET.Memory >= RequestMemory
  [7]           1  TARGET.FileSystemDomain == MY.FileSystemDomain

  No successful match recorded.
  Last failed match: Sat Jan  2 13:40:31 2027

  Reason for last match failure: no match found

  001.000:  Run analysis summary ignoring user priority.  Of 1 machines,
        1 are rejected by your job's requirements
        0 reject your job because of their own requirements
        0 match and are already running your jobs
        0 match but are serving other users
        0 are able to run your job

  WARNING:  Be advised:
     No machines matched the jobs's constraints

...
