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
  01/02/27 13:39:09 DAG status: 2 (DAG_STATUS_NODE_FAILED)\n01/02/27 13:39:09 Of 1\
  \ nodes total:\n01/02/27 13:39:09  Done     Pre   Queued    Post   Ready   Un-Ready\
  \   Failed   Futile\n01/02/27 13:39:09   ===     ===      ===     ===     ===  \
  \      ===      ===      ===\n01/02/27 13:39:09     0       0        0       0 \
  \      0          0        1        0\n01/02/27 13:39:09 0 job proc(s) currently\
  \ held\n01/02/27 13:39:09 DAGMan Runtime Statistics: [EventCycleTimeAvg = 0.009145975112915039;\
  \ EventCycleTimeCount = 1.0; EventCycleTimeMax = 0.009145975112915039; EventCycleTimeMin\
  \ = 0.009145975112915039; EventCycleTimeStd = 0.009145975112915039; EventCycleTimeSum\
  \ = 0.009145975112915039; LogProcessCycleTimeAvg = 0.0002269744873046875; LogProcessCycleTimeCount\
  \ = 1.0; LogProcessCycleTimeMax = 0.0002269744873046875; LogProcessCycleTimeMin\
  \ = 0.0002269744873046875; LogProcessCycleTimeStd = 0.0002269744873046875; LogProcessCycleTimeSum\
  \ = 0.0002269744873046875; SleepCycleTimeAvg = 1.001049041748047; SleepCycleTimeCount\
  \ = 1.0; SleepCycleTimeMax = 1.001049041748047; SleepCycleTimeMin = 1.001049041748047;\
  \ SleepCycleTimeStd = 1.001049041748047; SleepCycleTimeSum = 1.001049041748047;\
  \ SubmitCycleTimeAvg = 0.004521012306213379; SubmitCycleTimeCount = 2.0; SubmitCycleTimeMax\
  \ = 0.009038925170898438; SubmitCycleTimeMin = 3.099441528320312E-06; SubmitCycleTimeStd\
  \ = 0.006389293646857492; SubmitCycleTimeSum = 0.009042024612426758; ]\n01/02/27\
  \ 13:39:09 ERROR: the following job(s) failed:\n01/02/27 13:39:09 ----------------------\
  \ Job ----------------------\n01/02/27 13:39:09       Node Name: fit\n01/02/27 13:39:09\
  \            Noop: false\n01/02/27 13:39:09          NodeID: 0\n01/02/27 13:39:09\
  \     Node Status: STATUS_ERROR\n01/02/27 13:39:09 Node return val: 1\n01/02/27\
  \ 13:39:09           Error: Job proc (2.0.0) failed with status 1\n01/02/27 13:39:09\
  \ Job Submit File: job.sub\n01/02/27 13:39:09  HTCondor Job ID: (2.0.0)\n01/02/27\
  \ 13:39:09 PARENTS:  WAITING: 0 CHILDREN:\n01/02/27 13:39:09 ---------------------------------------\t\
  <END>\n01/02/27 13:39:09 Aborting DAG...\n01/02/27 13:39:09 Writing Rescue DAG to\
  \ fit.dag.rescue001...\n01/02/27 13:39:09 Removing submitted jobs...\n01/02/27 13:39:09\
  \ Removing any/all submitted HTCondor jobs...\n01/02/27 13:39:09 Running: /usr/bin/condor_rm\
  \ -const DAGManJobId==1 -reason DAG' 'Abort:' 'DAG' 'is' 'exiting' 'and' 'writing'\
  \ 'rescue' 'file.\n01/02/27 13:39:09 Note: 0 total job deferrals because of -MaxJobs\
  \ limit (0)\n01/02/27 13:39:09 Note: 0 total job deferrals because of -MaxIdle limit\
  \ (1000)\n01/02/27 13:39:09 Note: 0 total job deferrals because of node category\
  \ throttles\n01/02/27 13:39:09 Note: 0 total PRE script deferrals because of -MaxPre\
  \ limit (20) or DEFER\n01/02/27 13:39:09 Note: 0 total POST script deferrals because\
  \ of -MaxPost limit (20) or DEFER\n01/02/27 13:39:09 Note: 0 total HOLD script deferrals\
  \ because of -MaxHold limit (20) or DEFER\n01/02/27 13:39:09 DAG status: 2 (DAG_STATUS_NODE_FAILED)\n\
  01/02/27 13:39:09 Of 1 nodes total:\n01/02/27 13:39:09  Done     Pre   Queued  \
  \  Post   Ready   Un-Ready   Failed   Futile\n01/02/27 13:39:09   ===     ===  \
  \    ===     ===     ===        ===      ===      ===\n01/02/27 13:39:09     0 \
  \      0        0       0       0          0        1        0\n01/02/27 13:39:09\
  \ 0 job proc(s) currently held\n01/02/27 13:39:09 DAGMan Runtime Statistics: [EventCycleTimeAvg\
  \ = 0.009145975112915039; EventCycleTimeCount = 1.0; EventCycleTimeMax = 0.009145975112915039;\
  \ EventCycleTimeMin = 0.009145975112915039; EventCycleTimeStd = 0.009145975112915039;\
  \ EventCycleTimeSum = 0.009145975112915039; LogProcessCycleTimeAvg = 0.0002269744873046875;\
  \ LogProcessCycleTimeCount = 1.0; LogProcessCycleTimeMax = 0.0002269744873046875;\
  \ LogProcessCycleTimeMin = 0.0002269744873046875; LogProcessCycleTimeStd = 0.0002269744873046875;\
  \ LogProcessCycleTimeSum = 0.0002269744873046875; SleepCycleTimeAvg = 1.001049041748047;\
  \ SleepCycleTimeCount = 1.0; SleepCycleTimeMax = 1.001049041748047; SleepCycleTimeMin\
  \ = 1.001049041748047; SleepCycleTimeStd = 1.001049041748047; SleepCycleTimeSum\
  \ = 1.001049041748047; SubmitCycleTimeAvg = 0.004521012306213379; SubmitCycleTimeCount\
  \ = 2.0; SubmitCycleTimeMax = 0.009038925170898438; SubmitCycleTimeMin = 3.099441528320312E-06;\
  \ SubmitCycleTimeStd = 0.006389293646857492; SubmitCycleTimeSum = 0.009042024612426758;\
  \ ]\n01/02/27 13:39:09 Wrote metrics file fit.dag.metrics.\n01/02/27 13:39:09 DAGMan\
  \ Runtime Statistics: [EventCycleTimeAvg = 0.009145975112915039; EventCycleTimeCount\
  \ = 1.0; EventCycleTimeMax = 0.009145975112915039; EventCycleTimeMin = 0.009145975112915039;\
  \ EventCycleTimeStd = 0.009145975112915039; EventCycleTimeSum = 0.009145975112915039;\
  \ LogProcessCycleTimeAvg = 0.0002269744873046875; LogProcessCycleTimeCount = 1.0;\
  \ LogProcessCycleTimeMax = 0.0002269744873046875; LogProcessCycleTimeMin = 0.0002269744873046875;\
  \ LogProcessCycleTimeStd = 0.0002269744873046875; LogProcessCycleTimeSum = 0.0002269744873046875;\
  \ SleepCycleTimeAvg = 1.001049041748047; SleepCycleTimeCount = 1.0; SleepCycleTimeMax\
  \ = 1.001049041748047; SleepCycleTimeMin = 1.001049041748047; SleepCycleTimeStd\
  \ = 1.001049041748047; SleepCycleTimeSum = 1.001049041748047; SubmitCycleTimeAvg\
  \ = 0.004521012306213379; SubmitCycleTimeCount = 2.0; SubmitCycleTimeMax = 0.009038925170898438;\
  \ SubmitCycleTimeMin = 3.099441528320312E-06; SubmitCycleTimeStd = 0.006389293646857492;\
  \ SubmitCycleTimeSum = 0.009042024612426758; ]\n01/02/27 13:39:09 **** condor_scheduniv_exec.1.0\
  \ (condor_DAGMAN) pid 175 EXITING WITH STATUS 1\n"
