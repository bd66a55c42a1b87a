config: |
  NUM_CPUS = 2
  use FEATURE: StaticSlots
  START = (LoadAvg - CondorLoadAvg) <= 0.3
  IS_OWNER = (START =?= False)
submit: |
  executable = job.sh
  queue
root: |
  for _ in 1 2; do nice -n 19 yes > /dev/null & done
  await 100 '[ $(condor_status -const "LoadAvg > 0.3" -af State | grep -c Owner) = 2 ]'
job: PATIENCE=12 condor-job
paste: condor_status; condor_config_val -verbose START
