script: |
  #$ -o logs/job.out
  hostname
# A cleared job waits a minute or two for the clean-up of its failed run.
check: "! qstat | grep Eqw && PATIENCE=150 sge-wait"
seconds: 180
values: {directory: logs}
