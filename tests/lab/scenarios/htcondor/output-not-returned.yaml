script: mkdir results; date > results/fit.txt
submit: |
  executable = job.sh
  should_transfer_files = YES
  queue
job: condor-job && test -f results/fit.txt
says: My condor job finished but the output files in a subdirectory were not transferred back.
values: {names: results}
