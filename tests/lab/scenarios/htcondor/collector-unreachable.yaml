root: systemctl stop condor
job: condor_status
values: {central_manager: 127.0.0.1}
check: await 10 condor_status
change: systemctl start
