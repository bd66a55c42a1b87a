user: export CONDOR_CONFIG=/opt/condor/etc/condor_config
job: condor_q
values: {path: /etc/condor/condor_config}
