root: systemctl stop condor; echo 'EXECUTE = /scratch/condor' >> /etc/condor/condor_config.local; systemctl start condor || true
job: await 10 'condor_status -af Name | grep node01'
paste: tail -n 20 /var/log/condor/StartLog
