script: |
  #$ -l h_rt=2
  sleep 6
job: PATIENCE=20 sge-job
paste: tail /var/spool/gridengine/execd/node01/messages
values: {time: "0:10:00"}
