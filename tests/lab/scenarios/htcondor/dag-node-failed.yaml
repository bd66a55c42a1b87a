config: DAGMAN_USER_LOG_SCAN_INTERVAL = 1
script: test -e tried || { touch tried; exit 1; }; rm tried
submit: |
  executable = job.sh
  queue
files: {fit.dag: "JOB fit job.sub\n"}
job: |
  rm -f tried fit.dag.*; condor_submit_dag fit.dag
  await 50 'grep "EXITING WITH STATUS" fit.dag.dagman.out' > /dev/null
  tail -n 40 fit.dag.dagman.out; grep -q 'EXITING WITH STATUS 0' fit.dag.dagman.out
check: |
  rm -f tried fit.dag.*; condor_submit_dag fit.dag
  await 50 'grep "EXITING WITH STATUS" fit.dag.dagman.out' | grep 'STATUS 0'
values: {dag_file: fit.dag}
paths: {DAG file: fit.dag}
change: RETRY
