entry: htcondor/dag-node-failed
tested_on: HTCondor 23.9
scenario: e3279072429d
remedy: 1dbd7b60aed8
verdict: diagnosed
output: "Submitting job(s).\n1 job(s) submitted to cluster 1.\n\n-----------------------------------------------------------------------\n\
  File for submitting this DAG to HTCondor           : fit.dag.condor.sub\nLog of\
  \ DAGMan debugging messages                   : fit.dag.dagman.out\nLog of HTCondor\
  \ library output                     : fit.dag.lib.out\nLog of HTCondor library\
  \ error messages             : fit.dag.lib.err\nLog of the life of condor_dagman\
  \ itself            : fit.dag.dagman.log\n\n-----------------------------------------------------------------------\n\
  01/02/27 13:19:36 DAG status: 2 (DAG_STATUS_NODE_FAILED)\n01/02/27 13:19:36 Of 1\
  \ nodes total:\n01/02/27 13:19:36  Done     Pre   Queued    Post   Ready   Un-Ready\
  \   Failed   Futile\n01/02/27 13:19:36   ===     ===      ===     ===     ===  \
  \      ===      ===      ===\n01/02/27 13:19:36     0       0        0       0 \
  \      0          0        1        0\n01/02/27 13:19:36 0 job proc(s) currently\
  \ held\n01/02/27 13:19:36 DAGMan Runtime Statistics: [EventCycleTimeAvg = 0.006829500198364258;\
  \ EventCycleTimeCount = 2.0; EventCycleTimeMax = 0.01354813575744629; EventCycleTimeMin\
  \ = 0.0001108646392822266; EventCycleTimeStd = 0.00950158552829595; EventCycleTimeSum\
  \ = 0.01365900039672852; LogProcessCycleTimeAvg = 0.000132441520690918; LogProcessCycleTimeCount\
  \ = 2.0; LogProcessCycleTimeMax = 0.0001740455627441406; LogProcessCycleTimeMin\
  \ = 9.083747863769531E-05; LogProcessCycleTimeStd = 5.883700052120807E-05; LogProcessCycleTimeSum\
  \ = 0.0002648830413818359; SleepCycleTimeAvg = 1.002747058868408; SleepCycleTimeCount\
  \ = 2.0; SleepCycleTimeMax = 1.004441022872925; SleepCycleTimeMin = 1.001053094863892;\
  \ SleepCycleTimeStd = 0.002395626869359217; SleepCycleTimeSum = 2.005494117736816;\
  \ SubmitCycleTimeAvg = 0.004479010899861653; SubmitCycleTimeCount = 3.0; SubmitCycleTimeMax\
  \ = 0.01342988014221191; SubmitCycleTimeMin = 3.099441528320312E-06; SubmitCycleTimeStd\
  \ = 0.007751680164494187; SubmitCycleTimeSum = 0.01343703269958496; ]\n01/02/27\
  \ 13:19:36 ERROR: the following job(s) failed:\n01/02/27 13:19:36 ----------------------\
  \ Job ----------------------\n01/02/27 13:19:36       Node Name: fit\n01/02/27 13:19:36\
  \            Noop: false\n01/02/27 13:19:36          NodeID: 0\n01/02/27 13:19:36\
  \     Node Status: STATUS_ERROR\n01/02/27 13:19:36 Node return val: 1\n01/02/27\
  \ 13:19:36           Error: Job proc (2.0.0) failed with status 1\n01/02/27 13:19:36\
  \ Job Submit File: job.sub\n01/02/27 13:19:36  HTCondor Job ID: (2.0.0)\n01/02/27\
  \ 13:19:36 PARENTS:  WAITING: 0 CHILDREN:\n01/02/27 13:19:36 ---------------------------------------\t\
  <END>\n01/02/27 13:19:36 Aborting DAG...\n01/02/27 13:19:36 Writing Rescue DAG to\
  \ fit.dag.rescue001...\n01/02/27 13:19:36 Removing submitted jobs...\n01/02/27 13:19:36\
  \ Removing any/all submitted HTCondor jobs...\n01/02/27 13:19:36 Running: /usr/bin/condor_rm\
  \ -const DAGManJobId==1 -reason DAG' 'Abort:' 'DAG' 'is' 'exiting' 'and' 'writing'\
  \ 'rescue' 'file.\n01/02/27 13:19:36 Note: 0 total job deferrals because of -MaxJobs\
  \ limit (0)\n01/02/27 13:19:36 Note: 0 total job deferrals because of -MaxIdle limit\
  \ (1000)\n01/02/27 13:19:36 Note: 0 total job deferrals because of node category\
  \ throttles\n01/02/27 13:19:36 Note: 0 total PRE script deferrals because of -MaxPre\
  \ limit (20) or DEFER\n01/02/27 13:19:36 Note: 0 total POST script deferrals because\
  \ of -MaxPost limit (20) or DEFER\n01/02/27 13:19:36 Note: 0 total HOLD script deferrals\
  \ because of -MaxHold limit (20) or DEFER\n01/02/27 13:19:36 DAG status: 2 (DAG_STATUS_NODE_FAILED)\n\
  01/02/27 13:19:36 Of 1 nodes total:\n01/02/27 13:19:36  Done     Pre   Queued  \
  \  Post   Ready   Un-Ready   Failed   Futile\n01/02/27 13:19:36   ===     ===  \
  \    ===     ===     ===        ===      ===      ===\n01/02/27 13:19:36     0 \
  \      0        0       0       0          0        1        0\n01/02/27 13:19:36\
  \ 0 job proc(s) currently held\n01/02/27 13:19:36 DAGMan Runtime Statistics: [EventCycleTimeAvg\
  \ = 0.006829500198364258; EventCycleTimeCount = 2.0; EventCycleTimeMax = 0.01354813575744629;\
  \ EventCycleTimeMin = 0.0001108646392822266; EventCycleTimeStd = 0.00950158552829595;\
  \ EventCycleTimeSum = 0.01365900039672852; LogProcessCycleTimeAvg = 0.000132441520690918;\
  \ LogProcessCycleTimeCount = 2.0; LogProcessCycleTimeMax = 0.0001740455627441406;\
  \ LogProcessCycleTimeMin = 9.083747863769531E-05; LogProcessCycleTimeStd = 5.883700052120807E-05;\
  \ LogProcessCycleTimeSum = 0.0002648830413818359; SleepCycleTimeAvg = 1.002747058868408;\
  \ SleepCycleTimeCount = 2.0; SleepCycleTimeMax = 1.004441022872925; SleepCycleTimeMin\
  \ = 1.001053094863892; SleepCycleTimeStd = 0.002395626869359217; SleepCycleTimeSum\
  \ = 2.005494117736816; SubmitCycleTimeAvg = 0.004479010899861653; SubmitCycleTimeCount\
  \ = 3.0; SubmitCycleTimeMax = 0.01342988014221191; SubmitCycleTimeMin = 3.099441528320312E-06;\
  \ SubmitCycleTimeStd = 0.007751680164494187; SubmitCycleTimeSum = 0.01343703269958496;\
  \ ]\n01/02/27 13:19:36 Wrote metrics file fit.dag.metrics.\n01/02/27 13:19:36 DAGMan\
  \ Runtime Statistics: [EventCycleTimeAvg = 0.006829500198364258; EventCycleTimeCount\
  \ = 2.0; EventCycleTimeMax = 0.01354813575744629; EventCycleTimeMin = 0.0001108646392822266;\
  \ EventCycleTimeStd = 0.00950158552829595; EventCycleTimeSum = 0.01365900039672852;\
  \ LogProcessCycleTimeAvg = 0.000132441520690918; LogProcessCycleTimeCount = 2.0;\
  \ LogProcessCycleTimeMax = 0.0001740455627441406; LogProcessCycleTimeMin = 9.083747863769531E-05;\
  \ LogProcessCycleTimeStd = 5.883700052120807E-05; LogProcessCycleTimeSum = 0.0002648830413818359;\
  \ SleepCycleTimeAvg = 1.002747058868408; SleepCycleTimeCount = 2.0; SleepCycleTimeMax\
  \ = 1.004441022872925; SleepCycleTimeMin = 1.001053094863892; SleepCycleTimeStd\
  \ = 0.002395626869359217; SleepCycleTimeSum = 2.005494117736816; SubmitCycleTimeAvg\
  \ = 0.004479010899861653; SubmitCycleTimeCount = 3.0; SubmitCycleTimeMax = 0.01342988014221191;\
  \ SubmitCycleTimeMin = 3.099441528320312E-06; SubmitCycleTimeStd = 0.007751680164494187;\
  \ SubmitCycleTimeSum = 0.01343703269958496; ]\n01/02/27 13:19:36 **** condor_scheduniv_exec.1.0\
  \ (condor_DAGMAN) pid 222 EXITING WITH STATUS 1\n"
