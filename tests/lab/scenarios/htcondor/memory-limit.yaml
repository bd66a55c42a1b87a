config: "use POLICY: Hold_If_Memory_Exceeded"
script: |
  python3 -c 'import time; table = b"x" * 300_000_000; time.sleep(12)'
submit: |
  executable = job.sh
  request_memory = 128M
  queue
job: PATIENCE=40 condor-job
values: {size: 512M}
