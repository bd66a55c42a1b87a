submit: |
  executable = job.sh
  queue
files: {fit.dag: "JOB fit job.sub\n"}
user: condor_submit_dag -no_submit fit.dag
job: condor_submit_dag fit.dag
values: {dag_file: fit.dag}
instead: true
