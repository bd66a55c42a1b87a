root: systemctl stop condor; chown -R root:root /var/log/condor
by: root
job: systemctl start condor && await condor_q
