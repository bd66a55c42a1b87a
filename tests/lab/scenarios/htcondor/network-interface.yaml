root: systemctl stop condor; echo 'NETWORK_INTERFACE = eth1' >> /etc/condor/condor_config.local
by: root
job: systemctl start condor && await condor_q
values: {address: 127.0.0.1}
