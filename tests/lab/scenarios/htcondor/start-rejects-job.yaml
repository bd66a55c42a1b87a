config: START = TARGET.ProjectName =?= "physics"
submit: |
  executable = job.sh
  queue
job: PATIENCE=10 condor-job || { condor_q -better-analyze $(cat job.id); false; }
values: {attribute: ProjectName, value: '"physics"'}
