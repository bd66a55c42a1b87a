title: Slurm cannot send job data to InfluxDB or Elasticsearch
weight: warning
match:
  - curl_easy_perform failed to send data
  - in your acct_gather.conf file. This is required
  - enqueued jobs in memory waiting to be indexed
  - JobCompLoc parameter not configured
cause: The profiling or job completion plugin lacks a setting or cannot reach its server. Jobs still run, but their records are lost once the buffer fills.
steps:
  - do: See which plugin and address are configured.
    run: scontrol show config | grep -iE 'JobComp|Influx.*Host|ProfileType'
changes:
  - by: admin
    do: Correct `ProfileInfluxDBHost` in acct_gather.conf or `JobCompLoc` in slurm.conf, and check that the server is up.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/acct_gather_profile/influxdb/acct_gather_profile_influxdb.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/jobcomp/elasticsearch/jobcomp_elasticsearch.c
examples:
  - "slurmstepd: error: acct_gather_profile/influxdb _send_data: curl_easy_perform failed to send data (discarded). Reason: Couldn't connect to server"
